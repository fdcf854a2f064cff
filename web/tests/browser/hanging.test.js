/** How a cord hangs on a page that turns, moves and scrolls; and what it costs until then. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, ELEMENT, glide, sleep, usePage } from '../harness/page.js';

const page = usePage();
const TALL = '<div style="height:4000px"></div>';
const LAMP = '<script type="module" src="/dist/pull-lamp.js"></script>';

function openIn(style, attributes = '') {
  const place = 'position:absolute;left:378px;top:260px;transform-origin:22px 0';
  return page.open(
    `<div style="${place};${style}"><pull-cord ${attributes}></pull-cord></div>${TALL}`,
  );
}

/** Where the pendant is drawn. Unlike `getPoints()`, this prompts the cord to nothing. */
function drawn() {
  const box = $().shadowRoot.querySelector('[part=pendant]').getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

const untilPlumb = () =>
  page.until(`() => { const { x, y } = (${drawn})(); return Math.hypot(x - 400, y - 434) < 1 }`);

for (const style of ['rotate:30deg', 'transform:rotate(-100deg)', 'rotate:180deg', 'scale:1 -1']) {
  test(`in a parent with ${style} it hangs plumb, and a pull down switches it`, async () => {
    await openIn(style);
    assertNear(await page.run(drawn), { x: 400, y: 434 }, 0.5);
    await page.pull();
    await page.untilStill();
    assertNear(await page.pendant(), { x: 400, y: 434 }, 1);
    assert.equal(await page.switchings(), 1);
  });
}

test('it stays plumb as its parent is turned later, with no frames of its own', async () => {
  await openIn('transition:rotate 0.3s');
  for (const angle of [30, -30, 3, 0]) {
    await page.run((to) => ($('div').style.rotate = `${to}deg`), angle);
    await sleep(400);
    await untilPlumb();
  }
  assert.equal(await page.run(() => seen.frames), 0);
});

/** Runs in the page. The farthest that the pendant swings aside while `move(frame)` is called. */
async function widestSwing(move) {
  let widest = 0;
  const act = new Function('frame', move);
  for (let frame = 1; frame <= 40; frame++) {
    if (frame <= 15) act(frame);
    await nextFrame();
    const points = $().getPoints();
    widest = Math.max(widest, Math.abs(points.at(-1).x - points[0].x));
  }
  return widest;
}

for (const [what, style, move] of [
  ['the page scrolls', '', 'scrollTo(0, 12 * frame)'],
  ['the page scrolls under its fixed bar', 'position:fixed', 'scrollTo(0, 12 * frame)'],
  ['its parent moves', '', "$('div').style.translate = 8 * frame + 'px'"],
]) {
  test(`with sway, and only then, it swings a little when ${what}`, async () => {
    await openIn(style);
    assert.ok((await page.run(widestSwing, move)) < 0.01);
    await openIn(style, 'sway');
    const widest = await page.run(widestSwing, move);
    assert.ok(widest > 4 && widest < 60, `${widest} px`);
    await page.untilStill();
    assert.equal(await page.switchings(), 0);
  });
}

test('with reduced motion it does not sway', CHROMIUM_ONLY, async (t) => {
  t.after(() => page.cdp('Emulation.setEmulatedMedia', { features: [] }));
  const features = [{ name: 'prefers-reduced-motion', value: 'reduce' }];
  await page.cdp('Emulation.setEmulatedMedia', { features });
  await openIn('', 'sway');
  assert.ok((await page.run(widestSwing, 'scrollTo(0, 12 * frame)')) < 0.01);
  assert.equal(await page.run(() => seen.frames), 0);
});

test('no wasm is compiled until the first touch, which shows by the next frame', async () => {
  const count = `<script>window.compiled = 0; WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, bytes) => (compiled++, new Module(...bytes)) })</script>`;
  await page.open(
    // In one line, whichever loaded second would move the other, and so sway it.
    `<style>pull-lamp { position: absolute; left: 300px; top: 0 }</style>
    <pull-cord theme sway style="--pull-cord-length:9rem"></pull-cord><pull-lamp sway></pull-lamp>`,
    { head: count + ELEMENT + LAMP },
  );
  const [from, still] = [await page.pendant(), await page.points()];
  await sleep(200);
  assert.equal(await page.run(() => compiled), 0);
  await page.run(() => {
    const note = async ({ buttons }) => {
      if (!buttons) return;
      await nextFrame().then(nextFrame);
      window.answered ??= $().getPoints();
    };
    addEventListener('pointermove', note);
  });
  await page.mouse(from, 'down', ...glide(from, 0, 15, 1), 300);
  const answered = await page.until(() => window.answered);
  assert.ok(answered.at(-1).y > still.at(-1).y + 5);
  assert.deepEqual([await page.run(() => compiled), answered.length], [1, still.length]);
});

test('changes elsewhere on the page make nothing search it', async () => {
  const head = `<script src="/dist/theme-init.js"></script>${ELEMENT}`;
  await page.open('<pull-cord theme id="a"></pull-cord><label for="b">0</label><p>0</p>', { head });
  const searches = await page.run(async () => {
    const [found, changing] = [[], [$('p'), $('label')]];
    const { querySelectorAll } = Document.prototype;
    Document.prototype.querySelectorAll = function search(css) {
      found.push(css);
      return querySelectorAll.call(this, css);
    };
    Object.defineProperty(ElementInternals.prototype, 'labels', {
      get: () => [found.push('labels')],
    });
    for (const each of changing) each.textContent++;
    document.body.append(document.createElement('div'));
    await nextFrame();
    return found;
  });
  assert.deepEqual(searches, []);
});
