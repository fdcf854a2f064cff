import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { contrast, glide, luminances, usePage } from '../harness/page.js';

const page = usePage();

/** The contrast across the cord, across the pendant, and across the focus ring. */
async function contrasts() {
  await page.driver.actions().sendKeys(Key.TAB).perform();
  await page.until(() => $().matches(':focus-visible'));
  await page.untilStill();
  const image = await page.screenshot();
  const boxes = [
    [390, 140, 20, 8],
    [384, 236, 12, 4],
    [372, 230, 9, 4],
  ];
  return boxes.map((box) => contrast(luminances(image, ...box)));
}

test('attributes change live, and forgive case, spaces and px', async () => {
  await page.openCord('length=" 90PX " cord=" Chain" pendant="RING "');
  const read = () => page.run(() => [$().length, $().cord, $().pendant, $().offsetHeight]);
  assert.deepEqual(await read(), [90, 'chain', 'ring', 118]);
  await page.run(
    () => void Object.assign($(), { length: 300, cord: 'braid', pendant: 'none', elastic: true }),
  );
  assert.deepEqual(await read(), [300, 'braid', 'none', 300]);
  assert.ok(Math.abs((await page.points()).at(-1).y - 360) < 0.01);
  assert.deepEqual(await page.run(() => seen.warnings), []);
});

test('a bad value falls back to the default, with one warning that names it', async () => {
  for (const [name, text, fallback] of [
    ['length', '0', 160],
    ['length', '5000', 160],
    ['length', '12em', 160],
    ['cord', 'wire', 'string'],
    ['pendant', 'constructor', 'bell'],
  ]) {
    await page.openCord(`${name}="${text}"`);
    const [value, warnings] = await page.run((key) => [$()[key], seen.warnings], name);
    assert.deepEqual([value, warnings.length], [fallback, 1]);
    assert.ok(warnings[0].includes(`${name}="${text}"`));
  }
});

test('each look is drawn differently', async () => {
  const pictures = new Set();
  const looks = ['', 'cord=chain', 'cord=braid', 'pendant=ball', 'pendant=ring', 'pendant=none'];
  for (const look of looks) {
    await page.openCord(look);
    pictures.add(luminances(await page.screenshot(), 380, 60, 40, 190).join());
  }
  assert.equal(pictures.size, looks.length);
});

test('a slotted pendant sizes the box, can be pulled, and turns with the cord', async () => {
  await page.open(`<pull-cord style="margin-left:300px">
    <b slot="pendant" style="width:80px;height:100px;background:red"></b></pull-cord>`);
  assert.deepEqual(await page.run(() => [$().offsetWidth, $().offsetHeight]), [80, 260]);
  const top = await page.pendant();
  const corner = { x: top.x + 35, y: top.y + 80 };
  await page.mouse(corner, 'down', ...glide(corner, 0, 30), ...glide(corner, 190, -160), 400);
  const { width, height } = await page.run(() => $('b').getBoundingClientRect().toJSON());
  assert.ok(width > height && (await page.switchings()) === 1);
});

test('cord, pendant and focus ring have 3:1 contrast on white and on black', async () => {
  for (const colours of ['background:#fff;color:#000', 'background:#000;color:#fff']) {
    await page.openCord('', `<style>html{${colours}}</style>`);
    for (const ratio of await contrasts()) assert.ok(ratio >= 3, `${ratio} with ${colours}`);
  }
});

test('parts and custom properties colour it, under a shine that can be hidden', async () => {
  const css = 'pull-cord{--pull-cord-pendant-color:#fff}pull-cord::part(cord){stroke:#fff}';
  await page.openCord('', `<style>${css}</style>`);
  assert.ok((await contrasts()).slice(0, 2).every((ratio) => ratio > 1 && ratio < 3));
  await page.openCord('', `<style>${css}pull-cord::part(shine){display:none}</style>`);
  assert.deepEqual((await contrasts()).slice(0, 2), [1, 1]);
});

test('with forced colours it is visible, whatever the page chose', CHROMIUM_ONLY, async (t) => {
  await page.openCord(
    '',
    '<style>pull-cord{--pull-cord-color:#fff;--pull-cord-pendant-color:#fff}</style>',
  );
  t.after(() => page.cdp('Emulation.setEmulatedMedia'));
  await page.cdp('Emulation.setEmulatedMedia', {
    features: [{ name: 'forced-colors', value: 'active' }],
  });
  for (const ratio of await contrasts()) assert.ok(ratio >= 3);
});

test('it is not printed', CHROMIUM_ONLY, async (t) => {
  await page.openCord();
  t.after(() => page.cdp('Emulation.setEmulatedMedia'));
  await page.cdp('Emulation.setEmulatedMedia', { media: 'print' });
  assert.equal(await page.run(() => $().getClientRects().length), 0);
});

test('with sound it clicks going down, and more softly coming up', async () => {
  const record = () => {
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function start() {
      peaks.push(Math.max(...this.buffer.getChannelData(0)));
    };
  };
  for (const attributes of ['', 'sound']) {
    await page.openCord(attributes);
    await page.run(record);
    await page.pull();
    const peaks = await page.run(() => window.peaks);
    assert.equal(peaks.length, attributes ? 2 : 0);
    assert.ok(!attributes || (peaks[0] < 1 && peaks[0] > peaks[1] && peaks[1] > 0.02));
  }
});

test('a slack cord is drawn as a curve that rounds each corner', async () => {
  await page.openCord('length="600"');
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 200, -400));
  const { farthest, sharpest } = await page.run(() => {
    const drawn = $().shadowRoot.querySelector('[part=cord]');
    const points = $().getPoints();
    const samples = Array.from({ length: 3001 }, (_, i) => {
      const { x, y } = drawn.getPointAtLength((drawn.getTotalLength() * i) / 3000);
      return { x: x + points[0].x, y: y + points[0].y };
    });
    const off = (x, y) => Math.min(...samples.map((at) => Math.hypot(at.x - x, at.y - y)));
    const corners = points.slice(1, -1).map((b, i) => [points[i], b, points[i + 2]]);
    return {
      // The middle of a parabola between the middles of two links.
      farthest: Math.max(
        ...corners.map(([a, b, c]) => off((a.x + 6 * b.x + c.x) / 8, (a.y + 6 * b.y + c.y) / 8)),
      ),
      sharpest: Math.max(...corners.map(([, b]) => off(b.x, b.y))),
    };
  });
  assert.ok(sharpest > 0.5, `no corner is cut by more than ${sharpest} px`);
  assert.ok(farthest < 0.2, `${farthest} px from the curve`);
});

test('where it is hidden, the page under it takes the pointer', async () => {
  await page.openCord();
  const hits = () =>
    page.run(() => [140, 234].map((y) => document.elementFromPoint(400, y) === $()));
  assert.deepEqual(await hits(), [true, true]);
  await page.run(() => $().style.setProperty('visibility', 'hidden'));
  assert.deepEqual(await hits(), [false, false]);
});

test('a cord that is on has rays, whatever its pendant, and a theme cord has none', async () => {
  const ink = async (attributes) => {
    await page.openCord(attributes);
    return luminances(await page.screenshot(), 370, 200, 60, 60).filter((it) => it < 0.5).length;
  };
  for (const pendant of ['bell', 'ring', 'none']) {
    const off = await ink(`pendant=${pendant}`);
    assert.ok((await ink(`pendant=${pendant} checked`)) > off + 50, pendant);
  }
  await page.openCord('theme');
  const shown = await page.run(() => {
    $().checked = true;
    const { display } = getComputedStyle($().shadowRoot.querySelector('[part=rays]'));
    $().checked = false;
    return display;
  });
  assert.equal(shown, 'none');
});
