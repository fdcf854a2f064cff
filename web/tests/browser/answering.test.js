/** A cord that the page can answer and move. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, contrast, ELEMENT, glide, luminances, usePage } from '../harness/page.js';

const page = usePage();

/** Records each `pullprogress` that reaches the window, with the frame that it came in. */
function record() {
  window.told = [];
  addEventListener('pullprogress', ({ target }) =>
    told.push({ progress: target.progress, held: target.matches(':state(held)'), at: seen.frames }),
  );
}

const end = async () => (await page.points()).at(-1);

test('progress rises to 1 at the click, is told at most once a frame, and returns to 0', async () => {
  await page.openCord();
  await page.run(record);
  await page.run(() => addEventListener('change', () => (window.atClick = $().progress)));
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 0, 12), 200, ...glide(from, 0, 60, 1), 200, 'up');
  await page.untilStill();
  const told = await page.run(() => told);
  assert.ok(told.some(({ progress, held }) => held && Math.abs(progress - 0.5) < 0.01));
  assert.equal(Math.max(...told.map(({ progress }) => progress)), 1);
  assert.deepEqual([told.at(-1).progress, told.at(-1).held], [0, false]);
  assert.equal(new Set(told.map(({ at }) => at)).size, told.length);
  assert.equal(await page.run(() => atClick), 1);
});

test('where wasm cannot run, progress is still told', async () => {
  const headers = { 'Content-Security-Policy': "script-src 'self'" };
  await page.open('<pull-cord></pull-cord>', { headers });
  await page.run(record);
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 0, 12, 1), 200, 'up');
  await page.until(() => told.length === 2);
  assert.deepEqual(await page.run(() => told.map(({ progress }) => progress)), [0.5, 0]);
});

test('a cord that slips, or is removed, is no longer held', async () => {
  await page.openCord();
  const isHeld = () => (window.cord ?? $()).matches(':state(held)');
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 0, 200), 200);
  assert.equal(await page.run(isHeld), false);
  await page.mouse('up', { x: 5, y: 5 });
  await page.untilStill();
  await page.mouse(from, 'down');
  assert.equal(await page.run(isHeld), true);
  await page.run(() => {
    window.cord = $();
    cord.remove();
  });
  assert.equal(await page.run(isHeld), false);
});

test('--pull-cord-length takes any CSS length, and wins over the attribute', async () => {
  for (const [length, pixels] of [
    ['5rem', 80],
    ['calc(10em + 40px)', 200],
    ['1px', 20],
    ['nonsense', 120],
  ]) {
    await page.open(`<pull-cord length="120" style="--pull-cord-length:${length}"></pull-cord>`);
    const points = await page.points();
    assert.ok(Math.abs(points.at(-1).y - points[0].y - pixels) < 0.01, length);
    assert.equal(await page.run(() => $().offsetHeight), pixels + 28);
  }
});

for (const change of ['$().length = 300', "$().style.setProperty('--pull-cord-length', '300px')"]) {
  test(`${change} reels a swinging cord, and switches nothing`, async () => {
    await page.openCord();
    const ends = await page.run(`async () => {
      $().getPoints();
      $().nudge(400, 0);
      for (let i = 0; i < 5; i++) await nextFrame();
      ${change};
      const ends = [];
      for (let i = 0; i < 3; i++) { ends.push($().getPoints().at(-1)); await nextFrame(); }
      return ends;
    }`);
    assert.ok(ends[0].y < 230 && ends[2].y > ends[0].y && ends[2].y < 358, JSON.stringify(ends));
    assert.ok(ends.every(({ x }) => x > 405));
    await page.untilStill();
    assertNear(await end(), { x: 400, y: 360 }, 0.5);
    assert.equal(await page.switchings(), 0);
  });
}

test('a nudge swings it and never switches, and a bad one is refused by name', async () => {
  await page.openCord();
  await page.run(() => $().nudge(-500, 1e9));
  await page.untilStill();
  await page.run(() => $().nudge(-500, 0));
  await page.until(() => $().getPoints().at(-1).x < 370);
  await page.untilStill();
  assert.equal(await page.switchings(), 0);
  await assert.rejects(
    page.run(() => $().nudge(0, Number.NaN)),
    /vy must be a number/,
  );
});

test('with reduced motion a nudge does nothing', CHROMIUM_ONLY, async (t) => {
  t.after(() => page.cdp('Emulation.setEmulatedMedia', { features: [] }));
  const features = [{ name: 'prefers-reduced-motion', value: 'reduce' }];
  await page.cdp('Emulation.setEmulatedMedia', { features });
  await page.openCord();
  await page.untilStill();
  const frames = await page.run(() => seen.frames);
  await page.run(() => $().nudge(500, 0));
  assert.equal(await page.run(() => seen.frames), frames);
});

test('two clicks, or two pulls, from one spot both count', async () => {
  for (const [attributes, drag] of [
    ['', 0],
    ['', 60],
    ['elastic', 0],
    ['elastic', 90],
  ]) {
    await page.openCord(attributes);
    const from = await page.pendant();
    const once = [from, 'down', ...glide(from, 0, drag, 3), 'up'];
    await page.mouse(...once, 250, ...once);
    assert.equal(await page.switchings(), 2, `${attributes} ${drag}`);
  }
});

test('tilted as it is drawn, it stays under the hand, and the tilt switches nothing', async () => {
  const shade = 'position:absolute;left:100px;top:60px;width:600px;transform-origin:0 0';
  await page.open(`<div style="${shade};text-align:center"><pull-cord></pull-cord></div>`, {
    head: `${ELEMENT}<script>
      addEventListener('pullprogress', () => $().progress && ($('div').style.rotate = '-7deg'));
    </script>`,
  });
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 0, 2, 1), 500);
  const middle = await page.run(() => {
    const { x, y, width, height } = $()
      .shadowRoot.querySelector('[part=pendant]')
      .getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  assertNear(middle, { x: from.x, y: from.y + 2 }, 3);
  assert.equal(await page.switchings(), 0);
});

test('with no pendant, the focus ring is round the cord’s end', async () => {
  await page.openCord('pendant="none"');
  await page.driver.actions().sendKeys(Key.TAB).perform();
  await page.until(() => $().matches(':focus-visible'));
  await page.untilStill();
  const image = await page.screenshot();
  for (const y of [220 - 28, 220 + 18]) assert.ok(contrast(luminances(image, 408, y, 2, 10)) > 3);
});
