import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { ELEMENT, usePage } from '../harness/page.js';
import { ROOT } from '../harness/server.js';

const INIT = '<script src="/dist/theme-init.js"></script>';
const CORDS =
  '<pull-cord theme style="margin:0 200px"></pull-cord><pull-cord id="b" theme></pull-cord>';
const DARK = 'dark true dark true true';
const LIGHT = 'light false light false false';

function themeShown() {
  const { dataset, classList, style } = document.documentElement;
  return [
    dataset.theme,
    classList.contains('dark'),
    style.colorScheme,
    $().checked,
    $('#b').checked,
  ].join(' ');
}

function useThemedPage(system) {
  const page = usePage(system);
  page.openThemed = (more = '') => page.open(CORDS, { head: more + INIT + ELEMENT });
  page.store = (theme) => page.run((value) => localStorage.setItem('theme', value), theme);
  page.stored = () => page.run(() => localStorage.getItem('theme'));
  beforeEach(async () => {
    await page.open('');
    await page.run(() => localStorage.clear());
  });
  return page;
}

describe('on a light system', () => {
  const page = useThemedPage();

  test('a pull is remembered, and a pull back to the system is forgotten', async () => {
    await page.openThemed();
    assert.deepEqual([await page.run(themeShown), await page.stored()], [LIGHT, null]);
    await page.pull();
    assert.deepEqual(
      [await page.run(themeShown), await page.stored(), await page.switchings()],
      [DARK, 'dark', 1],
    );
    await page.openThemed();
    assert.equal(await page.run(themeShown), DARK);
    await page.pull('#b');
    assert.deepEqual([await page.run(themeShown), await page.stored()], [LIGHT, null]);
  });

  test('with modules delayed there is no light frame and no layout shift', async () => {
    await page.store('dark');
    const watch = `<script>window.shown = new Set(); (async () => {
      for (;;) {
        shown.add([getComputedStyle(document.documentElement).colorScheme, ...['p', 'b'].map(
          (tag) => JSON.stringify($(tag).getBoundingClientRect()))].join());
        await nextFrame();
      } })()</script>`;
    await page.open(`<pull-cord theme></pull-cord><b>beside</b><p>below</p>${watch}`, {
      head: INIT + ELEMENT.replace('.js', '.js?delay=300'),
    });
    await page.until(() => $().checked);
    await page.untilStill();
    const shown = await page.run(() => [...window.shown]);
    assert.equal(shown.length, 1, shown.join('\n'));
    assert.match(shown[0], /^dark,/);
  });

  test('the inline snippet runs under its hash', async () => {
    await page.store('dark');
    const manual = readFileSync(`${ROOT}docs/theming.md`, 'utf8');
    const headers = {
      'Content-Security-Policy': `default-src 'self' ${manual.match(/'sha256-.*?'/)}`,
    };
    await page.open('', { head: manual.match(/<script>.*<\/script>/)[0], headers });
    assert.equal(await page.run(() => document.documentElement.className), 'dark');
  });

  test('it switches when storage throws', async () => {
    const block =
      "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })";
    await page.openThemed(`<script>${block}</script>`);
    await page.pull();
    assert.equal(await page.run(themeShown), DARK);
  });

  test('a choice in another tab shows in this one', async () => {
    await page.openThemed();
    const first = await page.driver.getWindowHandle();
    await page.driver.switchTo().newWindow('tab');
    await page.openThemed();
    await page.run(() => $().pull());
    await page.driver.close();
    await page.driver.switchTo().window(first);
    await page.until(() => $().checked);
    assert.deepEqual([await page.run(themeShown), await page.switchings()], [DARK, 0]);
  });

  test('a choice on another page shows after the back button', async () => {
    const first = await page.openThemed();
    await page.openThemed();
    await page.pull();
    await page.driver.navigate().back();
    await page.until((url) => location.href === url && $().checked, first);
    assert.equal(await page.run(themeShown), DARK);
  });

  test('it follows another library that shares its storage', async () => {
    await page.openThemed();
    await page.store('dark');
    await page.run(() => document.documentElement.classList.add('dark'));
    assert.equal(await page.run(themeShown), DARK);
  });

  test('it follows the system until the user pulls', CHROMIUM_ONLY, async (t) => {
    const setSystem = (value) =>
      page.cdp('Emulation.setEmulatedMedia', {
        features: [{ name: 'prefers-color-scheme', value }],
      });
    t.after(() => setSystem(''));
    await page.openThemed();
    await setSystem('dark');
    await page.until(() => $().checked);
    await page.pull();
    await setSystem('light');
    await setSystem('dark');
    await page.untilStill();
    assert.deepEqual([await page.run(themeShown), await page.stored()], [LIGHT, 'light']);
  });
});

describe('on a dark system', () => {
  const page = useThemedPage({ dark: true });

  test('odd stored values mean no choice, and are left alone', async () => {
    for (const odd of ['system', 'auto', '', 'a b <c>']) {
      await page.store(odd);
      await page.openThemed();
      assert.deepEqual([await page.run(themeShown), await page.stored()], [DARK, odd]);
    }
  });

  test('setting checked chooses the theme, and fires nothing', async () => {
    await page.openThemed();
    await page.run(() => ($().checked = false));
    assert.deepEqual(
      [await page.run(themeShown), await page.stored(), await page.switchings()],
      [LIGHT, 'light', 0],
    );
  });
});
