import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, glide, sleep, usePage } from '../harness/page.js';

const page = usePage();
const PROSE = `<p style="font-size:40px;margin:0;height:3000px">${'words to select '.repeat(60)}</p>`;

for (const kind of ['', 'elastic']) {
  test(`a pull switches ${kind || 'a rigid cord'} once, in mid-pull, and then it rests`, async () => {
    await page.openCord(kind);
    const from = await page.pendant();
    assertNear(from, { x: 400, y: 234 }, 0);
    await page.mouse(from, 'down', ...glide(from, 0, 20));
    assert.equal(await page.switchings(), 0);
    await page.mouse({ x: 420, y: 268 }, 200);
    assert.deepEqual(await page.run(() => [$().checked, seen.events]), [true, ['input', 'change']]);
    assertNear(await page.pendant(), { x: 420, y: 268 }, 2);
    await page.mouse('up');
    await page.untilStill();
    assertNear(await page.pendant(), from, 1);
    assert.equal(await page.switchings(), 1);
  });
}

test('the cord itself can be pulled', async () => {
  await page.openCord();
  const from = { x: 405, y: 140 };
  await page.mouse(from, 'down', ...glide(from, 0, 40), 'up');
  assert.equal(await page.switchings(), 1);
});

test('a short pull, a level drag and a hover do not switch it', async () => {
  await page.openCord();
  await page.mouse(...glide({ x: 380, y: 150 }, 40, 0, 13));
  await page.until(() =>
    $()
      .getPoints()
      .some(({ x }) => Math.abs(x - 400) > 0.5),
  );
  await page.untilStill();
  await page.pull(undefined, 0, 18);
  await page.untilStill();
  await page.pull(undefined, 150, 0);
  await page.untilStill();
  assert.equal(await page.switchings(), 0);
});

test('a click that wobbles by 8 px switches it once, with one click event', async () => {
  await page.openCord();
  await page.run(() => addEventListener('click', () => seen.events.push('click')));
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 8, 0, 2), 'up');
  await page.untilStill();
  assert.deepEqual(await page.run(() => seen.events), ['click', 'input', 'change']);
});

test('a flick with no pause in it switches once, and the next click counts', async () => {
  await page.openCord();
  const from = await page.pendant();
  await page.mouse(from, 'down', { x: from.x, y: from.y + 200 }, 'up');
  assert.equal(await page.switchings(), 1);
  await page.run(() => $().click());
  assert.equal(await page.switchings(), 2);
});

test('a swinging pendant is taken where it is seen', async () => {
  await page.openCord();
  // Time is stopped in mid-swing, so that the test can aim.
  await page.run(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        if (window.stopped) window.stoppedAt ??= now;
        callback(window.stopped ? window.stoppedAt : now);
      });
    addEventListener('pointerup', () => setTimeout(() => (window.stopped = true), 100));
  });
  await page.pull(undefined, 140, -50);
  await page.until(() => window.stoppedAt);
  const seenAt = (await page.points()).at(-1);
  assert.ok(Math.abs(seenAt.x - 400) > 30);
  await page.mouse(seenAt, 'down', { x: 300, y: 150 });
  await page.run(() => (window.stopped = false));
  await sleep(400);
  assertNear((await page.points()).at(-1), { x: 300, y: 150 }, 2);
});

test('it stays under the pointer in a scrolled, padded and transformed box', async () => {
  await page.open(`<div style="height:300px"></div>
    <div style="height:3000px;margin-left:300px;padding:30px;transform:rotate(10deg) scale(1.5);transform-origin:0 0">
    <pull-cord style="padding:7px"></pull-cord></div>`);
  await page.run(() => scrollTo(0, 250));
  const from = (await page.points()).at(-1);
  await page.mouse(from, 'down', ...glide(from, 90, -60), 300);
  assertNear((await page.points()).at(-1), { x: from.x + 90, y: from.y - 60 }, 2);
});

test('a drag across text selects none of it, and the next drag works', async () => {
  await page.openCord('', PROSE);
  await page.pull(undefined, -130, -20);
  assert.equal(await page.run(() => getSelection().toString()), '');
  await page.untilStill();
  await page.pull();
  assert.equal(await page.switchings(), 1);
});

test('turning the wheel while holding the pendant does not switch it', async () => {
  await page.openCord('', PROSE);
  const from = await page.pendant();
  await page.mouse(from, 'down');
  await page.driver.actions().scroll(from.x, from.y, 0, 100).perform();
  await page.until(() => scrollY >= 40);
  await page.mouse({ x: from.x + 1, y: from.y }, 100, 'up');
  assert.equal(await page.switchings(), 0);
});

test('a minute without frames in mid-swing goes on calmly', async () => {
  await page.openCord();
  await page.pull(undefined, 140, -50);
  await page.run(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => callback(now + 60_000));
  });
  await sleep(100);
  for (const point of await page.points()) assertNear(point, { x: 400, y: 60 }, 161);
  await page.untilStill();
  assert.equal(await page.switchings(), 0);
});

test('only the cord and the pendant take pointer events', async () => {
  await page.openCord();
  const hits = await page.run(() =>
    [
      [400, 150],
      [385, 150],
      [379, 215],
      [421, 256],
      [424, 234],
    ].map(([x, y]) => document.elementFromPoint(x, y) === $()),
  );
  assert.deepEqual(hits, [true, false, true, true, false]);
});

test(
  'let go outside the window, it is free when the pointer comes back',
  CHROMIUM_ONLY,
  async () => {
    await page.openCord('length="300"');
    const send = (type, x, y, buttons) =>
      page.cdp('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        buttons,
        button: buttons ? 'left' : 'none',
      });
    await send('mousePressed', 400, 370, 1);
    await send('mouseMoved', 400, -80, 1);
    await page.until(() => $().getPoints().at(-1).y < -80);
    await send('mouseMoved', 600, 100, 0);
    await page.untilStill();
    assertNear(await page.pendant(), { x: 400, y: 374 }, 1);
  },
);

test('a pen pulls it', CHROMIUM_ONLY, async () => {
  await page.openCord();
  const pen = { pointerType: 'pen', button: 'left', buttons: 1, x: 400 };
  await page.cdp('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', y: 234 });
  await page.cdp('Input.dispatchMouseEvent', { ...pen, type: 'mouseMoved', y: 280 });
  await page.cdp('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased', y: 280, buttons: 0 });
  assert.equal(await page.switchings(), 1);
});

test(
  'a finger pulls and taps it, and scrolls the page 40 px beside it',
  CHROMIUM_ONLY,
  async () => {
    await page.openCord('', PROSE);
    const from = await page.pendant();
    await page.touch(from, ...glide(from, 0, 50), []);
    await page.untilStill();
    await page.touch(from, ...glide(from, 8, 0, 2), []);
    await page.untilStill();
    assert.deepEqual([await page.switchings(), await page.run(() => scrollY)], [2, 0]);
    const beside = { x: from.x + 40, y: from.y };
    await page.touch(beside, ...glide(beside, 0, -120), []);
    await page.until(() => scrollY > 50);
  },
);

test('the first finger keeps the cord when a second comes down', CHROMIUM_ONLY, async () => {
  await page.openCord();
  const [first, second] = [
    { x: 400, y: 234 },
    { x: 400, y: 120 },
  ];
  await page.touch(
    first,
    [first, second],
    [
      { x: 360, y: 214 },
      { x: 460, y: 190 },
    ],
    300,
  );
  assertNear(await page.pendant(), { x: 360, y: 214 }, 2);
  await page.touch([]);
  assert.equal(await page.switchings(), 0);
});

test('the left button lets go, though the right is down', CHROMIUM_ONLY, async () => {
  await page.openCord('oncontextmenu="return false"');
  for (const [type, button, buttons, y] of [
    ['mousePressed', 'left', 1, 234],
    ['mousePressed', 'right', 3, 234],
    ['mouseReleased', 'left', 2, 234],
    ['mouseMoved', 'right', 2, 290],
    ['mouseReleased', 'right', 0, 290],
  ]) {
    await page.cdp('Input.dispatchMouseEvent', { type, button, buttons, x: 400, y });
  }
  await page.untilStill();
  assert.equal(await page.switchings(), 0);
});
