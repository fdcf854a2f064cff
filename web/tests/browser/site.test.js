import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { By } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { glide, luminances, sleep, usePage } from '../harness/page.js';

const page = usePage();
const visit = (path = '') => page.visit(`${page.server.origin}/any/prefix/${path}`);

/** Waits until the wall behind the cord looks lit, or dark. */
function untilLamp(lit) {
  return page.driver.wait(
    async () => {
      const { x, y } = (await page.points())[0];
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
  await page.pull();
  await untilLamp(true);
  await page.driver.findElement(By.css('[value=elastic]')).click();
  assert.ok(await page.run(() => $().elastic && $().checked));
  await page.pull();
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
  for (const path of ['playground/', '']) {
    await visit(path);
    assert.deepEqual(
      await page.run(() => [innerWidth, document.documentElement.scrollWidth]),
      [360, 360],
    );
  }
  for (const lit of [true, false]) {
    const from = await page.pendant();
    await page.touch(from, ...glide(from, 0, 45), []);
    await untilLamp(lit);
    await page.untilStill();
  }
});

for (const path of ['', 'playground/']) {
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

test('each scene of the playground draws, shows its source, and answers a drag and a slider', async () => {
  await visit('playground/');
  const picture = () => page.run(() => $('canvas').toDataURL());
  const tabs = await page.driver.findElements(By.css('[name=scene]'));
  assert.equal(tabs.length, 7);
  for (const tab of tabs) {
    await tab.click();
    const name = await tab.getAttribute('value');
    await page.until((start) => $('#source').textContent.includes(start), `function ${name}(`);
    const { x, y, width, height } = await page.run(() =>
      $('canvas').getBoundingClientRect().toJSON(),
    );
    const [before, from] = [await picture(), { x: x + width * 0.3, y: y + height * 0.4 }];
    await page.mouse(from, 'down', ...glide(from, width * 0.4, 30), 'up');
    assert.notEqual(await picture(), before);
    await page.run(() => {
      for (const slider of document.querySelectorAll('[type=range]')) {
        for (const end of [slider.min, slider.max]) {
          slider.value = end;
          slider.dispatchEvent(new Event('input', { bubbles: true }));
        }
      }
    });
    await sleep(200);
  }
});

test('side by side, only the elastic rope stretches', async () => {
  await visit('playground/#solvers');
  const stretches = () =>
    [...$('#readout').textContent.matchAll(/([\d.]+)%/g)].map((match) => +match[1]);
  await page.until(`() => (${stretches})()[1] > 20`);
  assert.ok((await page.run(stretches))[0] < 0.05);
});
