import assert from 'node:assert/strict';
import { test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { violations } from '../harness/axe.js';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { contrast, glide, luminances, usePage } from '../harness/page.js';

const page = usePage();
const visit = (path = '') => page.visit(`${page.server.origin}/${path}`);

/** Waits until the wall behind the cord looks lit, or dark. */
function untilLamp(lit) {
  return page.driver.wait(
    async () => {
      const { x, y } = (await page.points('#lamp'))[0];
      const wall = luminances(
        await page.screenshot(),
        Math.round(x) - 110,
        Math.round(y) + 100,
        10,
        10,
      );
      return lit ? Math.min(...wall) > 0.12 : Math.max(...wall) < 0.03;
    },
    20_000,
    `waited for the lamp to be ${lit ? 'lit' : 'dark'}`,
  );
}

test('the mouse lights the lamp, and puts it out with the elastic cord', async () => {
  await visit();
  await untilLamp(false);
  await page.pull('#lamp');
  await untilLamp(true);
  await page.driver.findElement(By.css('[value=elastic]')).click();
  assert.ok(await page.run(() => $('#lamp').elastic && $('#lamp').checked));
  await page.pull('#lamp');
  await untilLamp(false);
  await page.untilStill();
});

test('on a 360 px phone the site fits, and a finger works the lamp', CHROMIUM_ONLY, async (t) => {
  await page.asPhone(t);
  for (const path of ['playground/', '']) {
    await visit(path);
    assert.deepEqual(
      await page.run(() => [innerWidth, document.documentElement.scrollWidth]),
      [360, 360],
    );
  }
  for (const lit of [true, false]) {
    const from = await page.pendant('#lamp');
    await page.touch(from, ...glide(from, 0, 45), []);
    await untilLamp(lit);
    await page.untilStill();
  }
});

test('on a phone on its side, the pendant and the hint are in view', CHROMIUM_ONLY, async (t) => {
  for (const [width, height] of [
    [750, 342],
    [667, 331],
    [568, 270],
  ]) {
    await page.asPhone(t, width, height);
    await visit();
    const from = await page.pendant('#lamp');
    const hint = await page.run(() => $('.hint').getBoundingClientRect().toJSON());
    assert.ok(from.y + 80 < height && hint.bottom < height && hint.left > 0);
    await page.touch(from, ...glide(from, 0, 45), []);
    assert.equal(await page.run(() => $('#lamp').checked), true);
  }
});

test(
  'the first screen says what it is, and shows that the page goes on',
  CHROMIUM_ONLY,
  async (t) => {
    for (const [width, height] of [
      [320, 568],
      [390, 750],
      [768, 950],
      [1366, 650],
      [2560, 1300],
    ]) {
      await page.asPhone(t, width, height);
      await visit();
      const [headline, door] = await page.run(() =>
        ['h1', '.doors b'].map((css) => $(css).getBoundingClientRect().toJSON()),
      );
      assert.ok(headline.bottom < height && door.top + 15 < height, `${width} by ${height}`);
    }
  },
);

test('the rope is fetched when it comes into view, and the mouse drags its ball', async () => {
  await visit();
  const hasRope = () =>
    performance.getEntriesByType('resource').some((it) => it.name.includes('toy'));
  assert.equal(await page.run(hasRope), false);
  await page.run(() => $('#toy').scrollIntoView({ block: 'center' }));
  await page.until(hasRope);
  const box = await page.run(() => $('#toy').getBoundingClientRect().toJSON());
  const at = (x, y) => ({ x: box.x + (x * box.width) / 600, y: box.y + (y * box.height) / 400 });
  const isBallAt = (x, y) => {
    const [context, scale] = [$('#toy').getContext('2d'), $('#toy').width / 600];
    return [-18, 18].every(
      (dx) => context.getImageData((x + dx) * scale, y * scale, 1, 1).data[3] === 255,
    );
  };
  await page.until(() => $('#toy').style.contain);
  const hangsStill = `async () => {
    for (let frame = 0; frame < 60; frame++) if (!(await nextFrame()) || !(${isBallAt})(245, 340)) return false;
    return true;
  }`;
  await page.until(hangsStill);
  await page.mouse(
    at(245, 340),
    'down',
    ...glide(at(245, 340), (200 * box.width) / 600, -box.height / 2),
  );
  await page.until(isBallAt, 445, 140);
  await page.mouse('up');
});

for (const path of ['', 'playground/']) {
  test(`/${path} loads only its own files, and axe finds nothing in either theme`, async () => {
    await visit(path);
    const loaded = await page.run(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(
      loaded.filter((url) => !url.startsWith(`${page.server.origin}/`)),
      [],
    );
    assert.deepEqual(await violations(page), []);
  });
}

test('on the lit wall, the elastic cord and the focus ring have 3:1', async () => {
  await visit();
  await page.driver.findElement(By.css('[value=elastic]')).click();
  await page.driver.actions().keyDown(Key.SHIFT).sendKeys(Key.TAB).keyUp(Key.SHIFT).perform();
  await page.driver.actions().sendKeys(Key.SPACE).perform();
  await untilLamp(true);
  await page.untilStill();
  const [image, { x, y }] = [await page.screenshot(), await page.pendant('#lamp')];
  for (const [left, top] of [
    [x - 6, y - 70],
    [x + 20, y],
  ]) {
    const [wall] = luminances(image, left + 17, top, 1, 1);
    const best = luminances(image, left, top, 14, 1).map((each) => contrast([each, wall]));
    assert.ok(Math.max(...best) >= 3, `${Math.max(...best)} at ${left}, ${top}`);
  }
});

test('after Back the lamp is as it was left', async () => {
  await visit();
  // This keeps the page out of the back-forward cache, so that it must be restored.
  await page.run(() => addEventListener('unload', () => {}));
  await page.driver.findElement(By.css('[value=elastic]')).click();
  await page.untilStill();
  await page.pull('#lamp');
  await untilLamp(true);
  await page.open('Another page');
  await page.driver.navigate().back();
  await page.until(() => document.querySelector('#lamp')?.checked);
  await page.run(() => {
    window.$ = (css) => document.querySelector(css);
  });
  await page.until(() => $('#lamp').elastic && $('[value=elastic]').checked);
  await page.until(() => getComputedStyle($('.hint')).visibility === 'hidden');
});

test('at any width, nothing lies over a Copy button', CHROMIUM_ONLY, async (t) => {
  await visit();
  for (let width = 320; width <= 800; width += 20) {
    await page.asPhone(t, width, 800);
    const covered = await page.run(() =>
      [...document.querySelectorAll('.copy, [download]')].filter((button) => {
        button.scrollIntoView({ block: 'center' });
        const { left, right, top, bottom } = button.getBoundingClientRect();
        const isOwn = ([x, y]) => button.contains(document.elementFromPoint(x, y));
        return ![left + 5, right - 5].every((x) => isOwn([x, top + 5]) && isOwn([x, bottom - 5]));
      }),
    );
    assert.equal(covered.length, 0, `${width} px`);
  }
});
