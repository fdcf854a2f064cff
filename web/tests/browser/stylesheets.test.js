/** The cord under other people's CSS. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, glide, luminances, usePage } from '../harness/page.js';

const page = usePage();

const RULES = [
  'nav * { pointer-events: auto }',
  'nav, nav * { pointer-events: all !important }',
  'nav * { all: unset }',
  'nav * { all: initial }',
  'nav * { all: unset; display: revert; pointer-events: auto }',
];

function openUnder(css, cord = '<pull-cord></pull-cord>') {
  return page.open(`<style>body { margin: 0; height: 3000px } nav { margin-left: 378px } ${css}</style>
    <nav>${cord}<b>beside</b></nav><p>below</p>`);
}

/** The places on a grid over the window at which the cord takes the pointer. */
function hits() {
  const found = [];
  for (let x = 2; x < innerWidth; x += 9) {
    for (let y = 2; y < innerHeight; y += 9) {
      if (document.elementFromPoint(x, y)?.closest('pull-cord')) found.push({ x, y });
    }
  }
  return found;
}

const neighbours = () => [
  $('b').offsetLeft,
  $('nav').offsetHeight >= 188,
  $('nav').offsetHeight < 196,
];

for (const rule of RULES) {
  test(`under ${rule} it keeps its place, and takes only its own clicks`, async () => {
    await openUnder(rule);
    assert.deepEqual(await page.run(neighbours), [422, true, true]);
    assertNear(await page.pendant(), { x: 400, y: 174 }, 0);
    const isOwn = ({ x, y }) => y <= 198 && Math.abs(x - 400) <= (y < 154 ? 10 : 22);
    const found = await page.run(hits);
    assert.ok(found.length > 40);
    assert.deepEqual(
      found.filter((place) => !isOwn(place)),
      [],
    );
    await page.pull();
    assert.equal(await page.switchings(), 1);
  });
}

test('a disabled cord takes no clicks, even on a pendant that the page styles', async () => {
  await openUnder(RULES[1], '<pull-cord disabled><u slot="pendant">pendant</u></pull-cord>');
  assert.deepEqual(await page.run(hits), []);
});

test('a finger beside it scrolls the page', CHROMIUM_ONLY, async () => {
  await openUnder(RULES[0]);
  await page.touch({ x: 460, y: 300 }, ...glide({ x: 460, y: 300 }, 0, -120), []);
  await page.until(() => scrollY > 50);
});

test('the page can still hide it, and centre it in a wider box', async () => {
  await openUnder('pull-cord { display: none }');
  assert.equal(await page.run(() => $().getClientRects().length), 0);
  for (const display of ['', 'display: block', 'display: inline-block', 'position: absolute']) {
    await openUnder(`pull-cord { width: 200px; ${display} }`);
    assertNear(await page.pendant(), { x: 478, y: 174 }, 0);
    assert.equal(await page.run(() => $().offsetHeight), 188);
  }
});

test('styles that are meant for icons and text do not change its look', async () => {
  const picture = async (css) => {
    await openUnder(`${css} b { display: none }`);
    return luminances(await page.screenshot(), 370, 0, 60, 200).join();
  };
  const icons = 'stroke: red; stroke-width: 5; stroke-dasharray: 3; fill: none';
  const text = 'writing-mode: vertical-rl; direction: rtl; font-size: 40px';
  assert.ok((await picture(`nav * { ${icons}; ${text} }`)) === (await picture('')));
});
