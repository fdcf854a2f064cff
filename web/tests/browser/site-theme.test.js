/** The theme among a site's own scripts, marks and storage. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, test } from 'node:test';
import { BROWSER, CHROMIUM_ONLY } from '../harness/browser.js';
import { ELEMENT, glide, luminances, sleep, usePage } from '../harness/page.js';

import { ROOT } from '../harness/server.js';

const CORD = '<pull-cord theme style="margin:60px 378px"></pull-cord>';
const RECORD = `<script>window.changes = [];
  document.addEventListener('themechange', ({ detail }) => changes.push(detail.dark))</script>`;
const init = (attributes = '') => `<script src="/dist/theme-init.js" ${attributes}></script>`;

const marks = () =>
  [...document.documentElement.attributes]
    .map(({ name, value }) => name !== 'lang' && value && `${name}=${value}`)
    .filter(Boolean)
    .sort()
    .join(' ');
const DARK = 'class=dark data-theme=dark style=color-scheme: dark;';
const LIGHT = 'data-theme=light style=color-scheme: light;';

/** Runs in the page. Stops the next spread after so many ms, so that it can be seen. */
function stopSpread(time) {
  const start = document.startViewTransition;
  document.startViewTransition = (change) => {
    const transition = start.call(document, change);
    transition.ready.then(() => {
      window.spread = document.getAnimations().find((each) => each.animationName === 'pull-cord');
      spread.pause();
      spread.currentTime = time;
    });
    return transition;
  };
}

function useSite(system) {
  const page = usePage(system);
  page.store = (value, key = 'theme') => page.run((k, v) => localStorage.setItem(k, v), key, value);
  page.stored = () => page.run(() => ({ ...localStorage }));
  beforeEach(async () => {
    await page.open('');
    await page.run(() => localStorage.clear());
  });
  return page;
}

describe('on a light system', () => {
  const page = useSite();

  test('the script’s attributes choose the key and the marks, and the cord follows', async () => {
    const fit = 'data-key="mode" data-attribute=" data-skin " data-light="day" data-dark="night"';
    const inline = `<script ${fit}>${readFileSync(`${ROOT}dist/theme-init.js`)}</script>`;
    for (const script of [init(fit), inline]) {
      await page.open(CORD, { head: script + ELEMENT });
      assert.equal(await page.run(marks), 'data-skin=day style=color-scheme: light;');
      await page.pull();
      await page.refresh();
      assert.equal(await page.run(marks), 'class=dark data-skin=night style=color-scheme: dark;');
      assert.deepEqual(
        [await page.stored(), await page.run(() => $().checked)],
        [{ mode: 'dark' }, true],
      );
      await page.pull();
    }
  });

  test('with class as the attribute, the page keeps its other classes', async () => {
    const own = '<script>document.documentElement.className = "own"</script>';
    await page.open(CORD, { head: own + init('data-attribute="class" data-dark="dim"') + ELEMENT });
    assert.equal(await page.run(() => document.documentElement.className), 'own light');
    await page.pull();
    assert.equal(await page.run(() => document.documentElement.className), 'own dim dark');
  });

  test('a script that comes after the element takes over', async () => {
    await page.store('dark', 'mode');
    await page.open(CORD);
    await page.run(() => {
      const script = Object.assign(document.createElement('script'), {
        src: '/dist/theme-init.js',
      });
      script.dataset.key = 'mode';
      document.head.append(script);
    });
    await page.until(() => $().checked);
    await page.pull();
    assert.deepEqual([await page.run(marks), await page.stored()], [LIGHT, {}]);
  });

  test('themechange follows each change once, with every cord up to date', async () => {
    for (const script of [init(), '']) {
      await page.open(CORD + CORD, { head: RECORD + script + ELEMENT });
      await page.run(() =>
        document.addEventListener('themechange', () =>
          changes.push(`${$('body > :last-child').checked}`),
        ),
      );
      await page.pull();
      for (const on of [true, false]) await page.run((value) => ($().checked = value), on);
      await page.store('dark');
      await page.run(() => document.documentElement.classList.add('dark'));
      assert.deepEqual(await page.run(() => changes), [true, 'true', false, 'false', true, 'true']);
      await page.run(() => localStorage.clear());
    }
  });

  test('what a router wipes is back before the next paint, however often', async () => {
    await page.store('dark');
    for (const [body, head] of [
      ['', init()],
      [CORD, ELEMENT],
    ]) {
      await page.open(body, { head });
      const shown = await page.run(`async () => {
        const [root, shown] = [document.documentElement, new Set()];
        for (let i = 0; i < 30; i++) {
          await new Promise((done) => setTimeout(done, 5));
          for (const name of root.getAttributeNames()) root.removeAttribute(name);
          root.dataset.theme = 'light';
          await nextFrame();
          shown.add((${marks})());
        }
        return [...shown];
      }`);
      assert.deepEqual(shown, [DARK]);
    }
  });

  test('it gives way to a script that fights back, at once or a frame later', async () => {
    await page.store('dark');
    for (const later of ['(undo) => undo()', 'requestAnimationFrame']) {
      await page.open(CORD, { head: init() + ELEMENT });
      await page.run(`() => {
        const { dataset } = document.documentElement;
        const undo = () => { window.fights++; dataset.theme = 'sepia' };
        new MutationObserver(() => dataset.theme !== 'sepia' && fights < 500 && (${later})(undo))
          .observe(document.documentElement, { attributes: true });
        window.fights = 0;
        undo();
      }`);
      await sleep(1500);
      assert.deepEqual(await page.run(() => [fights, document.documentElement.dataset.theme]), [
        10,
        'sepia',
      ]);
    }
  });

  test('a page with no cord follows a choice that was made while it was behind Back', async () => {
    const first = await page.open('', { head: init() });
    await page.open(CORD, { head: init() + ELEMENT });
    await page.pull();
    await page.driver.navigate().back();
    await page.until(`(url) => location.href === url && (${marks})() === '${DARK}'`, first);
  });

  test('a stored choice is understood in any case, spacing and quotes, and left as it is', async () => {
    for (const theme of ['"dark"', 'Dark', ' DARK\n', "'dark'"]) {
      await page.store(theme);
      await page.open(CORD, { head: init() + ELEMENT });
      assert.deepEqual([await page.run(marks), await page.stored()], [DARK, { theme }]);
    }
  });

  test('a dark page prints light, and is dark again afterwards', CHROMIUM_ONLY, async (t) => {
    await page.store('dark');
    await page.open('words', { head: RECORD + init() });
    await page.run(`() => addEventListener('beforeprint', () => (window.printed = (${marks})()))`);
    await page.cdp('Page.printToPDF');
    assert.deepEqual(await page.run(() => [printed, changes]), [LIGHT, [false, true]]);
    assert.deepEqual([await page.run(marks), await page.stored()], [DARK, { theme: 'dark' }]);
    t.after(() => page.cdp('Emulation.setEmulatedMedia'));
    await page.cdp('Emulation.setEmulatedMedia', { media: 'print' });
    await page.until(`() => (${marks})() === '${LIGHT}'`);
  });

  test('the script keeps a cord’s place at any length, however that is written', async () => {
    const lengths = ['100px', ' 90 PX ', '250', '12em', '5000'];
    const cords = lengths.map(
      (length) => `<pull-cord length="${length}"></pull-cord><b>beside</b><br>`,
    );
    await page.open(cords.join(''), { head: init() });
    const layout = () =>
      [...document.querySelectorAll('b')].map((b) => [b.offsetLeft, b.offsetTop]);
    const before = await page.run(layout);
    await page.run(() => import('/dist/pull-cord.js').then(() => {}));
    assert.deepEqual(await page.run(layout), before);
  });

  test('a page that was written for the first release works unchanged', async () => {
    const released = readFileSync(new URL('first-release.html', import.meta.url), 'utf8');
    for (const [stored, shown] of [
      ['dark', DARK],
      ['light', LIGHT],
    ]) {
      await page.store(stored);
      await page.visit(page.server.add(released));
      assert.deepEqual([await page.run(marks), await page.stored()], [shown, { theme: stored }]);
      await page.pull();
      assert.equal(await page.run(marks), shown === DARK ? LIGHT : DARK);
      await page.pull('#lamp');
      assert.equal(await page.run(() => $('output').value), 'lamp,on');
    }
  });

  test('reveal spreads the theme from the pendant, while the cord stays in the hand', async () => {
    await page.open(CORD.replace('theme', 'theme reveal'), { head: init() + ELEMENT });
    await page.run(stopSpread, 150);
    const from = await page.pendant();
    await page.mouse(from, 'down', ...glide(from, 0, 30), 200, { x: 440, y: 255 });
    await page.until(() => window.spread && Math.abs($().getPoints().at(-1).x - 437) < 2);
    const image = await page.screenshot();
    const isDark = ([x, y]) => luminances(image, x, y, 1, 1)[0] < 0.1;
    assert.deepEqual(
      [
        [250, 260],
        [550, 260],
        [400, 410],
        [1000, 600],
      ].map(isDark),
      // Firefox leaves a view transition out of a screenshot.
      [true, true, true, BROWSER === 'firefox'],
    );
    await page.mouse('up', { x: 5, y: 5 });
    await page.untilStill();
    await page.pull();
    await page.until(`() => (${marks})() === '${LIGHT}'`);
    await page.run(() =>
      nextFrame()
        .then(nextFrame)
        .then(() => spread.finish()),
    );
    await page.until(() => document.adoptedStyleSheets.length === 0);
  });

  test('under a zoom, reveal still spreads from the pendant', async () => {
    const zoom = '<style>html { zoom: 1.25 }</style>';
    await page.open(CORD.replace('theme', 'theme reveal'), { head: zoom + init() + ELEMENT });
    const { x, y } = await page.pendant();
    await page.run(stopSpread, 70);
    await page.run(() => $().click());
    await page.until(() => window.spread);
    const image = await page.screenshot();
    const isDark = (dx) => luminances(image, x + dx, y + 35, 1, 1)[0] < 0.1;
    assert.deepEqual([-30, 30].map(isDark), [true, true]);
    if (BROWSER !== 'firefox') assert.deepEqual([-250, 250].map(isDark), [false, false]);
  });

  test('with reveal, both clicks of a quick double click count', async () => {
    for (const pause of [0, 15, 40]) {
      await page.open(CORD.replace('theme', 'theme reveal'), { head: init() + ELEMENT });
      await page.mouse(await page.pendant(), 'down', 'up', pause, 'down', 'up');
      await page.untilStill();
      assert.deepEqual([await page.switchings(), await page.run(marks)], [2, LIGHT], `${pause} ms`);
    }
  });

  test('without view transitions, reveal just changes the theme', async () => {
    await page.open(CORD.replace('theme', 'theme reveal'));
    await page.run(() => {
      document.startViewTransition = undefined;
      $().pull();
    });
    assert.equal(await page.run(marks), DARK);
  });
});

describe('on a dark system, with reduced motion', () => {
  const page = useSite({ dark: true, reducedMotion: true });

  test('a choice of light with its JSON quotes is understood', async () => {
    await page.store('"light"');
    await page.open('', { head: init() });
    assert.deepEqual([await page.run(marks), await page.stored()], [LIGHT, { theme: '"light"' }]);
  });

  test('reveal just changes the theme', async () => {
    await page.open(CORD.replace('theme', 'theme reveal'));
    assert.equal(await page.run(`() => { $().pull(); return (${marks})() }`), LIGHT);
  });
});
