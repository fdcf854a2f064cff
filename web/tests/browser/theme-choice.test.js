/** A site's default theme, a page's forced one, and a menu of one's own. */

import assert from 'node:assert/strict';
import { beforeEach, describe, test } from 'node:test';
import { usePage } from '../harness/page.js';

const CORD = '<pull-cord theme style="margin:60px 378px"></pull-cord>';
const MENU = `<script type="module">
  import * as exported from '/dist/pull-cord.js'; Object.assign(window, exported)</script>`;
const init = (attributes = '') => `<script src="/dist/theme-init.js" ${attributes}></script>`;

/** What the page shows, what is stored, and what `getTheme` gives. */
const state = () =>
  [document.documentElement.dataset.theme, localStorage.theme ?? '-', getTheme()].join(' ');

for (const [system, other] of [
  ['light', 'dark'],
  ['dark', 'light'],
]) {
  describe(`on a ${system} system`, () => {
    const page = usePage({ dark: system === 'dark' });
    beforeEach(async () => {
      await page.open('');
      await page.run(() => localStorage.clear());
    });

    test('data-default is the theme until a pull, and each pull is remembered', async () => {
      await page.open(CORD, { head: init(`data-default=" ${other.toUpperCase()}"`) + MENU });
      assert.equal(await page.run(state), `${other} - ${other}`);
      for (const theme of [system, other, system]) {
        await page.pull();
        await page.refresh();
        assert.equal(await page.run(state), `${theme} ${theme} ${theme}`);
      }
      await page.run(() => setTheme('system'));
      await page.refresh();
      assert.equal(await page.run(state), `${system} system system`);
    });

    test('data-force wins, leaves the choice alone, and disables theme cords', async () => {
      await page.run((theme) => localStorage.setItem('theme', theme), system);
      const cords = `${CORD}<pull-cord id="plain"></pull-cord>`;
      await page.open(cords, { head: init(`data-force="${other}"`) + MENU });
      await page.pull();
      const found = await page.run(async () => {
        $().disabled = false;
        $().checked = !$().checked;
        await nextFrame();
        $().pull();
        return [$().checked, $().matches(':disabled'), $('#plain').disabled, seen.events];
      });
      assert.deepEqual(found, [other === 'dark', true, false, []]);
      assert.equal(await page.run(state), `${other} ${system} ${system}`);
      assert.equal(await page.run(() => Object.assign($(), { theme: false }).disabled), false);
    });

    test('a bad default or force is ignored, with a warning that names it', async () => {
      await page.open('', { head: init('data-default="dim" data-force="system"') + MENU });
      assert.equal(await page.run(state), `${system} - system`);
      const warnings = await page.run(() => seen.warnings);
      assert.match(warnings.join(), /^data-default must be .*data-force must be/);
    });

    test('setTheme serves a menu, with or without the head script and a cord', async () => {
      for (const [head, body] of [
        [init(), CORD],
        ['', CORD],
        ['', ''],
      ]) {
        await page.open(body, { head: head + MENU });
        for (const [word, expected] of [
          [other, `${other} ${other} ${other}`],
          [` ${system.toUpperCase()}`, `${system} ${system} ${system}`],
          ['system', `${system} - system`],
        ]) {
          await page.run((theme) => setTheme(theme), word);
          assert.equal(await page.run(state), expected);
          if (body) assert.equal(await page.run(() => $().checked), expected.startsWith('dark'));
        }
        await assert.rejects(
          page.run(() => setTheme('dim')),
          /theme must be 'light', 'dark' or 'system'/,
        );
        assert.deepEqual(
          [await page.run(state), await page.switchings()],
          [`${system} - system`, 0],
        );
      }
    });

    test('without the head script, the theme that a library shows is the default', async () => {
      const show = `document.documentElement.style.colorScheme = '${other}'`;
      for (const library of [show, `onload = () => setTimeout(() => ${show})`]) {
        await page.run(() => localStorage.clear());
        await page.open(`<script>${library}</script>${CORD}`, { head: MENU });
        await page.until(`() => (${state})() === '${other} - ${other}'`);
        await page.pull();
        assert.equal(await page.run(state), `${system} ${system} ${system}`);
      }
    });
  });
}
