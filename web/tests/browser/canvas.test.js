import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, glide, usePage } from '../harness/page.js';

const page = usePage();

/** A canvas at the page's corner, unless `css` says otherwise, with its rope at rest. */
async function openCanvas(options = {}, css = '') {
  await page.open(
    `<style>body{margin:0;height:3000px}canvas{display:block;${css}}</style>
    <canvas width="400" height="400"></canvas><p>${'words to select '.repeat(200)}</p>
    <script type="module">import { CanvasRope } from '/dist/canvas.js';
    window.CanvasRope = CanvasRope;
    window.cord = new CanvasRope($('canvas'), ${JSON.stringify({ x: 200, y: 20, ...options })});
    window.end = () => { const [x, y] = cord.rope.points.slice(-2); return { x, y } };
    window.pixel = (x, y) => $('canvas').getContext('2d').getImageData(x, y, 1, 1).data.join();
    </script>`,
    { head: '' },
  );
  await page.untilStill();
  return page.run(() => end());
}

test('it draws links, beads and a pendant in the colours that it is given', async () => {
  const colours = { color: '#f00', beadColor: '#0f0', pendantColor: '#00f' };
  const { y } = await openCanvas({ length: 100, gap: 50, thickness: 4, beadRadius: 5, ...colours });
  const pixels = await page.run(
    (bottom) => [pixel(200, 45), pixel(203, 20), pixel(202, bottom + 8), pixel(206, bottom + 8)],
    y,
  );
  assert.deepEqual(pixels, ['255,0,0,255', '0,255,0,255', '0,0,255,255', '0,0,0,0']);
});

test('the rope follows a drag off the canvas, selects no text, and springs back', async () => {
  const from = await openCanvas();
  // Much farther, and a jerk between two slow frames would make it slip from the hand.
  await page.mouse(from, 'down', ...glide(from, 100, 125), 100);
  assertNear(await page.run(() => end()), { x: from.x + 100, y: from.y + 125 }, 1.5);
  await page.mouse('up');
  await page.untilStill();
  assertNear(await page.run(() => end()), from, 1);
  assert.equal(await page.run(() => getSelection().toString()), '');
});

test('it stays under the pointer in a scrolled, padded and transformed box', async () => {
  const box =
    'margin-top:200px;padding:20px;border:5px solid;transform:scale(1.5);transform-origin:0 0';
  const from = await openCanvas({}, box);
  await page.run(() => scrollTo(0, 150));
  const onScreen = { x: (from.x + 25) * 1.5, y: 50 + (from.y + 25) * 1.5 };
  await page.mouse(onScreen, 'down', ...glide(onScreen, 90, -60), 100);
  assertNear(await page.run(() => end()), { x: from.x + 60, y: from.y - 40 }, 1.5);
});

test('a change to its rope wakes it, and destroy() stops it', async () => {
  await openCanvas({ solver: 'direct', thickness: 4 });
  await page.run(() => cord.rope.pin(0, 180, 20));
  await page.untilStill();
  assert.equal(await page.run(() => pixel(180, 100)), '153,153,153,255');
  await page.run(() => {
    cord.destroy();
    cord.destroy();
    cord.rope.pin(0, 0, 0);
    seen.frames = 0;
  });
  await page.mouse({ x: 180, y: 100 }, 100);
  assert.deepEqual(await page.run(() => [seen.frames, pixel(180, 100)]), [0, '0,0,0,0']);
});

test('a length of 4 with a gap of 5 is one link, and bad options are named', async () => {
  await openCanvas();
  const [short, ...errors] = await page.run(() =>
    [
      { length: 4 },
      { length: 0 },
      { length: -5 },
      { length: Number.NaN },
      { color: 'blurple' },
      { size: 1 },
      { at: [0, 0] },
    ].map((options) => {
      try {
        return [
          ...new CanvasRope(document.createElement('canvas'), { x: 0, ...options }).rope.points,
        ];
      } catch (error) {
        return `${error.name} ${error.message.split(' ')[0]}`;
      }
    }),
  );
  assert.deepEqual(short, [0, 0, 0, 4]);
  assert.deepEqual(errors, [
    ...Array(3).fill('RangeError length'),
    'TypeError color',
    'TypeError size',
    'TypeError at',
  ]);
});

test(
  'a finger drags the rope, a second is ignored, and one beside it scrolls',
  CHROMIUM_ONLY,
  async () => {
    const from = await openCanvas();
    const [moved, other] = [
      { x: 260, y: 150 },
      { x: 200, y: 60 },
    ];
    await page.touch(
      from,
      ...glide(from, 60, 150 - from.y),
      [moved, other],
      [moved, { x: 90, y: 60 }],
      100,
    );
    assertNear(await page.run(() => end()), moved, 1);
    await page.touch([]);
    await page.untilStill();
    assert.equal(await page.run(() => scrollY), 0);
    await page.touch({ x: 240, y: 200 }, ...glide({ x: 240, y: 200 }, 0, -120), []);
    await page.until(() => scrollY > 50);
  },
);

test('it stays sharp when the screen changes while it sleeps', CHROMIUM_ONLY, async (t) => {
  await openCanvas();
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  // Under emulation, Chromium looks at its media queries again only when the window next resizes.
  for (const width of [900, 901]) {
    const screen = { width, height: 700, deviceScaleFactor: 2, mobile: false };
    await page.cdp('Emulation.setDeviceMetricsOverride', screen);
    await page.untilStill();
  }
  await page.until(() => $('canvas').width === 800);
  const found = await page.run(() => [
    $('canvas').clientWidth,
    $('canvas').clientHeight,
    pixel(400, 200),
    pixel(402, 200),
  ]);
  assert.deepEqual(found, [400, 400, '153,153,153,255', '0,0,0,0']);
});

test('a default anchor stays in the middle, though the canvas is made hidden and then narrowed', async () => {
  await openCanvas({ x: undefined, thickness: 4 }, 'width:100%;height:400px;display:none');
  for (const width of [700, 200]) {
    await page.run(
      (px) => Object.assign($('canvas').style, { display: 'block', maxWidth: `${px}px` }),
      width,
    );
    await page.until((middle) => pixel(middle, 100) === '153,153,153,255', width / 2);
  }
});

async function assertKeepsItsSize(density) {
  const untilSize = (...size) =>
    page.until(
      (width, height, scale) =>
        `${[$('canvas').clientWidth, $('canvas').clientHeight, $('canvas').width / scale]}` ===
          `${[width, height, width]}` && pixel(50 * scale, 60 * scale) === '153,153,153,255',
      ...size,
      density,
    );
  await openCanvas({ x: 50, thickness: 4 }, 'max-width:100%');
  await untilSize(400, 400);
  await page.run(() => Object.assign($('canvas'), { width: 600, height: 300 }));
  await untilSize(600, 300);
  await page.run(() => Object.assign(document.body.style, { width: '240px' }));
  await untilSize(240, 120);
  await page.run(() => Object.assign(document.body.style, { width: '' }));
  await untilSize(600, 300);
  await page.run(() => cord.destroy());
  assert.deepEqual(await page.run(() => [$('canvas').width, $('canvas').style.cssText]), [600, '']);
}

test("the programmer's size wins, and is redrawn", () => assertKeepsItsSize(1));

test('so it does on a dense screen', CHROMIUM_ONLY, async (t) => {
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  await page.cdp('Emulation.setDeviceMetricsOverride', {
    width: 900,
    height: 700,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await assertKeepsItsSize(2);
});

test('under a zoom it is taken where it is drawn, and is sharp', async () => {
  const from = await openCanvas({}, 'zoom:1.5;margin-left:20px;border:4px solid');
  const onScreen = { x: (from.x + 24) * 1.5, y: (from.y + 4) * 1.5 };
  await page.mouse(onScreen, 'down', ...glide(onScreen, 90, -60), 100);
  assertNear(await page.run(() => end()), { x: from.x + 60, y: from.y - 40 }, 1.5);
  assert.equal(await page.run(() => $('canvas').width), 600);
});

test("the pendant shows on white, and colours follow the page's", async () => {
  const { y } = await openCanvas({ color: 'var(--ink)', thickness: 4 }, '--ink:#00f');
  const [red, , blue] = (await page.run((top) => pixel(200, top + 10), Math.floor(y))).split(',');
  assert.ok(red < 200 && blue > 250, 'the pendant has an outline');
  assert.equal(await page.run(() => pixel(200, 100)), '0,0,255,255');
  await page.run(() => {
    $('canvas').style.setProperty('--ink', 'currentColor');
    document.dispatchEvent(new Event('themechange'));
  });
  assert.equal(await page.run(() => pixel(200, 100)), '0,0,0,255');
});

test("a finger has a finger's reach", CHROMIUM_ONLY, async () => {
  const from = await openCanvas();
  const beside = { x: from.x + 14, y: from.y };
  await page.touch(beside, ...glide(beside, 60, -40), 100);
  assertNear(await page.run(() => end()), { x: beside.x + 60, y: beside.y - 40 }, 6);
  await page.touch([]);
});

test('a second view on one canvas neither hangs the page nor changes its size', async () => {
  await openCanvas();
  await page.run(() => {
    window.second = new CanvasRope($('canvas'));
    $('canvas').width = 300;
  });
  await page.untilStill();
  await page.run(() => second.destroy());
  await page.untilStill();
  assert.deepEqual(
    await page.run(() => [$('canvas').clientWidth, $('canvas').clientHeight]),
    [300, 400],
  );
});
