import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { By, Key } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { contrast, glide, luminances, usePage } from '../harness/page.js';
import { ROOT } from '../harness/server.js';

const page = usePage();
const visit = (path = '') => page.visit(`${page.server.origin}/any/prefix/${path}`);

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
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  await page.cdp('Emulation.setDeviceMetricsOverride', {
    width: 360,
    height: 640,
    deviceScaleFactor: 1,
    mobile: true,
  });
  for (const path of ['playground/', 'manual/docs/element.html', '']) {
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
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  for (const [width, height] of [
    [750, 342],
    [667, 331],
    [568, 270],
  ]) {
    const screen = { width, height, deviceScaleFactor: 1, mobile: true };
    await page.cdp('Emulation.setDeviceMetricsOverride', screen);
    await visit();
    const from = await page.pendant('#lamp');
    const hint = await page.run(() => $('.hint').getBoundingClientRect().toJSON());
    assert.ok(from.y + 80 < height && hint.bottom < height && hint.left > 0);
    await page.touch(from, ...glide(from, 0, 45), []);
    assert.equal(await page.run(() => $('#lamp').checked), true);
  }
});

test('the home page leads to the manual, where every link and picture leads somewhere', async () => {
  await visit();
  await page.driver.findElement(By.linkText('Manual')).click();
  await page.until(() => document.querySelector('.manual'));
  const { pages, broken } = await page.run(async () => {
    const [links, broken] = [new Set([location.href]), []];
    for (const link of links) {
      const response = await fetch(link);
      const found = new DOMParser().parseFromString(await response.text(), 'text/html');
      const { hash } = new URL(link);
      if (!response.ok || (hash && !found.getElementById(hash.slice(1)))) broken.push(link);
      for (const each of found.querySelectorAll('.manual :is([href], [src])')) {
        const to = new URL(each.getAttribute('href') ?? each.getAttribute('src'), link);
        if (to.origin === location.origin) links.add(to.href);
      }
    }
    return { pages: [...links], broken };
  });
  assert.deepEqual(broken, []);
  for (const file of readdirSync(`${ROOT}docs`).filter((name) => name.endsWith('.md'))) {
    assert.ok(pages.join().includes(`docs/${file.replace('.md', '.html')}`), file);
  }
});

for (const path of ['', 'playground/', 'manual/docs/element.html']) {
  test(`/${path} loads only its own files, and axe finds nothing in either theme`, async () => {
    await visit(path);
    const loaded = await page.run(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(
      loaded.filter((url) => !url.startsWith(`${page.server.origin}/any/prefix/`)),
      [],
    );
    await page.driver.executeScript(axe.source);
    for (const scheme of ['light', 'dark']) {
      const violations = await page.run(async (value) => {
        document.documentElement.style.colorScheme = value;
        return (await window.axe.run()).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html}`,
        );
      }, scheme);
      assert.deepEqual(violations, []);
    }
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
  await page.pull('#lamp');
  await visit('manual/');
  await page.driver.navigate().back();
  await page.until(() => document.querySelector('#lamp')?.checked);
  await page.run(() => {
    window.$ = (css) => document.querySelector(css);
  });
  await page.until(() => $('#lamp').elastic && $('[value=elastic]').checked);
  await page.until(() => getComputedStyle($('.hint')).visibility === 'hidden');
});

test('at any width, nothing lies over a Copy button', CHROMIUM_ONLY, async (t) => {
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  await visit();
  for (let width = 320; width <= 800; width += 20) {
    const screen = { width, height: 800, deviceScaleFactor: 1, mobile: true };
    await page.cdp('Emulation.setDeviceMetricsOverride', screen);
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
