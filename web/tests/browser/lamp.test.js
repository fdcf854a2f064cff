import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { Key } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, contrast, ELEMENT, glide, luminances, usePage } from '../harness/page.js';

const page = usePage();
const TAG = 'pull-lamp';
const LAMP = '<script type="module" src="/dist/pull-lamp.js"></script>';

/** Opens a lamp at the page's corner. At the default width a unit of its drawing is 0.8 px. */
function openLamp(attributes = '', { style = 'width:448px', paper = '#000', ...options } = {}) {
  const lamp = `<pull-lamp aria-label="Lamp" ${attributes} style="${style}"></pull-lamp>`;
  const sheet = `<style>body { margin: 0; background: ${paper} }</style>`;
  return page.open(lamp, { head: LAMP + sheet, ...options });
}

const socket = async () => (await page.points(TAG))[0];
const SOCKET = { x: 248, y: 216 };
const isLit = () => page.run(() => $('pull-lamp').checked);

/** Waits until the air under the shade looks lit, or dark. */
function untilBeam(lit) {
  const shows = async () => {
    const [air] = luminances(await page.screenshot(), 100, 250, 1, 1);
    return lit ? air > 0.07 : air < 0.002;
  };
  return page.driver.wait(shows, 20_000, `waited for the beam to be ${lit ? 'lit' : 'dark'}`);
}

async function emulate(t, ...features) {
  t.after(() => page.cdp('Emulation.setEmulatedMedia', { features: [] }));
  await page.cdp('Emulation.setEmulatedMedia', { features });
}

test('a pull lights it and a key puts it out, and then it asks for no frame', async () => {
  await openLamp();
  await untilBeam(false);
  await page.pull(TAG);
  await untilBeam(true);
  await page.run(() => $('pull-lamp').focus());
  await page.driver.actions().sendKeys(Key.SPACE).perform();
  await untilBeam(false);
  await page.untilStill();
  assert.deepEqual(await page.run(() => seen.events), ['input', 'change', 'input', 'change']);
});

test('the shade dips as the cord is drawn, which is no pull, and sways back', async () => {
  await openLamp();
  assertNear(await socket(), SOCKET, 0.1);
  const from = await page.pendant(TAG);
  const top = (await page.points(TAG)).at(-1);
  const beam = () =>
    $('pull-lamp').shadowRoot.querySelector('[part=beam]').getBoundingClientRect().x;
  const beamAtRest = await page.run(beam);
  await page.mouse(from, 'down', ...glide(from, 0, 23), 1200);
  assert.ok((await socket()).y > SOCKET.y + 8 && (await page.run(beam)) < beamAtRest - 8);
  assertNear((await page.points(TAG)).at(-1), { x: top.x, y: top.y + 23 }, 1.5);
  await page.run(async () => {
    window.highest = Infinity;
    const watch = () => {
      highest = Math.min(highest, $('pull-lamp').getPoints()[0].y);
      nextFrame().then(watch);
    };
    watch();
  });
  await page.mouse('up', { x: 5, y: 5 });
  await page.untilStill();
  assert.ok((await page.run(() => highest)) < SOCKET.y - 0.5, 'it swings past its rest');
  assertNear(await socket(), SOCKET, 0.1);
  assert.equal(await isLit(), false);
});

test('at any width it keeps its shape, and switches at 24 px', async () => {
  for (const width of [120, 560]) {
    await openLamp('', { style: `width:${width}px` });
    const points = await page.points(TAG);
    assert.equal(await page.run(() => $('pull-lamp').offsetHeight), 1.2 * width);
    assertNear(points.at(-1), { x: points[0].x, y: points[0].y + 0.3 * width }, 0.1);
    await page.pull(TAG, 0, 25);
    assert.equal(await isLit(), true, `${width} px`);
  }
});

test('only its cord takes the pointer, and it makes no scrollbar', async () => {
  await openLamp('checked', { style: 'float:right' });
  const found = await page.run(() => {
    const { x, y } = $('pull-lamp').getBoundingClientRect();
    const { scrollWidth, clientWidth } = document.documentElement;
    return [document.elementFromPoint(x + 120, y + 100).localName, scrollWidth - clientWidth];
  });
  assert.deepEqual(found, ['html', 0]);
});

test('its colours and parts can be styled', async () => {
  const style = 'width:448px;--pull-lamp-shade-color:#f00;--pull-lamp-light-color:#00f';
  await openLamp('checked', { style });
  const colorAt = async (x, y) => {
    await page.untilStill();
    const { data, width } = await page.screenshot();
    return [...data.subarray(4 * (y * width + x)).subarray(0, 3)];
  };
  await page.driver.wait(async () => (await colorAt(100, 250))[2] > 60, 20_000);
  const [[red, green], [beamRed]] = [await colorAt(270, 160), await colorAt(100, 250)];
  assert.ok(red > 2 * green && beamRed < 10);
  for (const [part, x, y] of [
    ['beam', 60, 300],
    ['stand', 376, 400],
    ['bulb', 192, 262],
    ['shade', 270, 160],
  ]) {
    assert.notDeepEqual(await colorAt(x, y), [0, 0, 0], part);
    await page.run((rule) => $('style').append(rule), `::part(${part}) { display: none }`);
    assert.deepEqual(await colorAt(x, y), [0, 0, 0], part);
  }
});

/** The contrast across the chain where it passes the shade's lining, and lower down. */
async function assertChainShows(what) {
  await page.untilStill();
  const image = await page.screenshot();
  for (const y of [220, 300]) {
    const across = contrast(luminances(image, 243, y, 10, 8));
    assert.ok(across > 3, `${what}, at ${y}: ${across}`);
  }
}

test('its chain is plain to see, lit or not, on white and on black', async () => {
  for (const paper of ['#fff', '#000']) {
    for (const attributes of ['', 'checked']) {
      await openLamp(attributes, { paper });
      await assertChainShows(`${attributes} on ${paper}`);
    }
  }
});

test('in a light high-contrast theme its chain shows on a dark room', CHROMIUM_ONLY, async (t) => {
  const light = { name: 'prefers-color-scheme', value: 'light' };
  await emulate(t, { name: 'forced-colors', value: 'active' }, light);
  await openLamp('', { paper: '#191c2d; forced-color-adjust: none' });
  await assertChainShows('forced colours');
});

test('with reduced motion it only switches', CHROMIUM_ONLY, async (t) => {
  await emulate(t, { name: 'prefers-reduced-motion', value: 'reduce' });
  await openLamp();
  const from = await page.pendant(TAG);
  await page.mouse(from, 'down', ...glide(from, 0, 40));
  assertNear(await socket(), SOCKET, 0.1);
  assert.equal(await page.run(() => $('pull-lamp').shadowRoot.getAnimations().length), 0);
  await untilBeam(true);
});

test('beside a cord, with theme, lit is light and the two agree; axe finds nothing', async () => {
  await page.open(
    '<title>Two</title><main><h1>Two</h1><pull-cord theme></pull-cord><pull-lamp theme></pull-lamp></main>',
    {
      head: `<script>localStorage.theme = 'light'</script>${ELEMENT}${LAMP}`,
    },
  );
  const states = () => [
    $().checked,
    $('pull-lamp').checked,
    document.documentElement.dataset.theme,
  ];
  assert.deepEqual(await page.run(states), [false, true, 'light']);
  await page.pull(TAG);
  assert.deepEqual(await page.run(states), [true, false, 'dark']);
  await page.pull();
  assert.deepEqual(await page.run(states), [false, true, 'light']);
  await page.driver.executeScript(axe.source);
  assert.deepEqual(await page.run(async () => (await window.axe.run()).violations), []);
});

test('it goes in a form, and under a strict policy it breaks no rule', async () => {
  const policy = "default-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  await page.open('<form><pull-lamp name="lamp" value="lit"></pull-lamp></form>', {
    head: LAMP,
    headers: { 'Content-Security-Policy': policy },
  });
  await page.pull(TAG);
  const found = () => [new FormData($('form')).get('lamp'), seen.violations, seen.warnings];
  assert.deepEqual(await page.run(found), ['lit', [], []]);
});

test('a ceiling lamp hangs from the top of its box, follows a hand, and comes to rest', async () => {
  await openLamp('kind=" Ceiling"');
  const rest = { x: 280, y: 267.2 };
  assertNear(await socket(), rest, 0.1);
  assert.ok(luminances(await page.screenshot(), 214, 1, 1, 1)[0] > 0.1);
  const from = await page.pendant(TAG);
  await page.mouse(from, 'down', ...glide(from, 90, -35), 1500);
  assert.ok((await socket()).x > rest.x + 5);
  await page.mouse('up', { x: 5, y: 5 });
  await page.untilStill();
  assertNear(await socket(), rest, 0.1);
  await page.pull(TAG);
  assert.deepEqual([await isLit(), await page.switchings()], [true, 1]);
  await page.run(() => ($('pull-lamp').kind = 'floor'));
  assertNear(await socket(), SOCKET, 0.1);
  assert.match(
    await page.run(() => seen.warnings.join()),
    /kind="floor" is not one of desk, ceiling/,
  );
});

test('the metal’s colour is that of the stand, the fittings and the chain', async () => {
  for (const kind of ['desk', 'ceiling']) {
    const brassy = async (style) => {
      await openLamp(`kind=${kind}`, {
        style: `width:448px;--pull-lamp-shade-color:#00f;${style}`,
      });
      const { data } = await page.screenshot();
      return data.filter((red, i) => i % 4 === 0 && red > data[i + 2] + 25).length;
    };
    assert.ok((await brassy('')) > 2000);
    assert.equal(await brassy('--pull-lamp-metal-color:#89a'), 0, kind);
  }
});

test('a short chain is drawn out in proportion, and stays above the foot', async () => {
  await openLamp('', { style: 'width:120px' });
  const from = await page.pendant(TAG);
  await page.mouse(from, 'down', ...glide(from, 0, 70), 400);
  assert.ok((await page.pendant(TAG)).y < 136);
  assert.equal(await isLit(), true);
});
