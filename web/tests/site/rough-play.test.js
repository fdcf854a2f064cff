/** A real mouse plays roughly with every scene of the playground. `TUGLINE_SEEDS` says how many times. */

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { usePage } from '../harness/page.js';
import { referee } from '../harness/referee.js';
import { ROOT } from '../harness/server.js';

const page = usePage();
const SCENES = readdirSync(`${ROOT}site/playground/scenes`).map((file) => file.replace('.js', ''));

/** Runs in the page. What the 3D scenes draw, from the sizes of their meshes. */
function drawnIn(name) {
  const dome = ([x, y, z]) => Math.hypot(x / 0.175, (y - 0.385) / 0.125, z / 0.175) - 1;
  const isInBadge = (at) => {
    const [x, y, z] = scene.world.bodies[0].toLocal(at).map(Math.abs);
    return x < 0.27 && y < 0.38 && z < 0.012;
  };
  return {
    lamp: {
      stem: (_, [x, y, z]) => y < 0.42 && Math.hypot(x, z) < (y < 0.39 ? 0.009 : 0.018),
      shade: (from, to) => Math.min(from[1], to[1]) > 0.39 && dome(from) * dome(to) < 0,
    },
    lanyard: { badge: (_, to) => isInBadge(to) },
    knot: { floor: (_, [, y]) => y < 0.02 },
  }[name];
}

const call = (name, ...values) => page.run(`(...values) => referee.${name}(...values)`, ...values);

async function open(name, query, seed) {
  await page.run((hash) => {
    window.old = window.scene;
    location.hash = hash;
  }, `${name}?${query}&seed=${seed}`);
  await page.until(() => window.scene !== old && $('#settings input'));
  await page.run(`(name, seed) => referee.begin(seed, (${drawnIn})(name))`, name, seed);
}

/** Presses at one place, moves to another in so many `moves` of three frames each, and holds on. */
async function drag(from, to, moves) {
  const box = await page.run(() => $('canvas').getBoundingClientRect().toJSON());
  const mouse = (type, share) => {
    const [x, y] = from.map((part, axis) => part + (to[axis] - part) * share);
    const at = { x: box.x + box.width * x, y: box.y + box.height * y };
    return page.cdp('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 });
  };
  await mouse('mousePressed', 0);
  const isHeld = await page.run(() => $('canvas').style.cursor === 'grabbing');
  for (let move = 1; move <= moves; move++) {
    await mouse('mouseMoved', move / moves);
    await call('run', 3);
  }
  await call('run', moves && 12);
  await mouse('mouseReleased', 1);
  await call('run', 15);
  return isHeld;
}

async function play(name) {
  const anywhere = () => page.run(() => [0, 1].map(() => 0.02 + 0.96 * referee.random()));
  const isFlat = await page.run(() => !scene.camera);
  let holds = 0;
  await call('run', 20);
  // The panel of the patch cables is a wall behind them.
  if (isFlat && name !== 'cables') await call('checkPaint');
  for (const moves of [6, 2, 3, 9]) {
    const from = (await call('findSomething')).map((it) => Math.min(Math.max(it, 0.01), 0.99));
    // The first drag lifts it into whatever is overhead.
    const to = moves === 6 ? [from[0] + 0.03, 0.02] : await anywhere();
    if (await drag(from, to, moves)) holds++;
    const other = await anywhere();
    // A tap, or a swipe.
    if (isFlat && moves > 2) await drag(other, ...(moves % 2 ? [other, 0] : [await anywhere(), 2]));
  }

  const isWindy = await page.run(() => !!scene.settings.wind);
  const isAtRest = await call('run', isWindy ? 200 : 3600);
  const { strains, places, faults } = await call('report');
  if (!isAtRest && !isWindy) faults.push('it is not at rest after a minute');
  // The weak bridge is elastic.
  if (strains.some((it) => Math.abs(it) > (name === 'breaking' ? 0.1 : 0.01)))
    faults.push(`a rope is off its length: ${strains}`);
  const isInView = ([x, y]) => x > -0.02 && x < 1.02 && y > -0.1 && y <= 1;
  if (isFlat && !places.every(isInView)) faults.push('something has left the stage');
  return { holds, faults };
}

test('there are at most 16 scenes', () => assert.ok(SCENES.length <= 16));

for (const name of SCENES) {
  test(`${name} stands rough play, with each slider at both ends`, CHROMIUM_ONLY, async (t) => {
    const script = await page.cdp('Page.addScriptToEvaluateOnNewDocument', {
      source: `(${referee})()`,
    });
    t.after(() => page.cdp('Page.removeScriptToEvaluateOnNewDocument', script));
    // One script may run a minute of a scene's frames.
    await page.driver.manage().setTimeouts({ script: 110_000 });
    await page.driver.get('about:blank');
    await page.driver.get(`${page.server.origin}/playground/#${name}`);
    await page.until(() => $('#settings input'));
    const ends = await page.run(() =>
      [...document.querySelectorAll('#settings input')].flatMap(({ name, min, max }) =>
        [min, max].map((end) => `${name}=${end}`),
      ),
    );

    const failures = [];
    let holds = 0;
    for (let seed = 0; seed < (process.env.TUGLINE_SEEDS ?? 1); seed++) {
      for (const [i, query] of ends.entries()) {
        await open(name, query, 10 * seed + i);
        const result = await play(name);
        holds += result.holds;
        failures.push(...result.faults.map((fault) => `seed ${seed}, ${query}: ${fault}`));
      }
    }
    assert.deepEqual(failures, []);
    assert.ok(holds >= 2, 'the mouse should have taken hold of things');
  });
}
