import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, ELEMENT, glide, sleep, usePage } from '../harness/page.js';
import { ROOT } from '../harness/server.js';

describe('on any page', () => {
  const page = usePage();
  const openUnder = (policy) =>
    page.open('<center><pull-cord theme></pull-cord></center>', {
      head: `<script src="/dist/theme-init.js"></script>${ELEMENT}`,
      headers: { 'Content-Security-Policy': policy },
    });

  async function assertStillCordWorks(cause) {
    assert.equal(await page.run(() => $().offsetHeight), 188);
    await page.pull();
    await page.mouse(await page.pendant(), 'down', 'up');
    await page.driver.actions().sendKeys(Key.SPACE).perform();
    await page.pull(undefined, 0, 15);
    const { frames, warnings } = await page.run(() => seen);
    assert.deepEqual([await page.switchings(), frames, warnings.length], [3, 0, 1]);
    assert.match(warnings[0], cause);
  }

  test('with wasm forbidden it is a styled, still cord that switches', async () => {
    await openUnder("default-src 'self'");
    await assertStillCordWorks(/'wasm-unsafe-eval'/);
  });

  test('with wasm absent it is the same', async () => {
    await page.openCord('', '<script>delete window.WebAssembly</script>');
    await assertStillCordWorks(/: this browser has no WebAssembly\.$/);
  });

  test('with its wasm damaged it is the same', async () => {
    const module = readFileSync(`${ROOT}dist/pull-cord.js`, 'utf8').replace("='", "='damage");
    const source = page.server.add(module, { extension: '.js' });
    await page.open('<center><pull-cord></pull-cord></center>', {
      head: `<script type="module" src="${source}"></script>`,
    });
    await assertStillCordWorks(/damaged/);
  });

  test('it works in an iframe, and when it is moved back', async () => {
    await page.open('');
    await page.run(() => localStorage.clear());
    await page.openCord(
      'theme',
      '<iframe style="position:fixed;inset:0;border:0;width:600px;height:400px"></iframe>',
    );
    const describe = () => {
      const { offsetHeight, checked, ownerDocument } = cord;
      return [offsetHeight, checked, ownerDocument.documentElement.dataset.theme];
    };
    await page.run(() => {
      window.cord = $();
      $('iframe').contentDocument.body.append(cord);
    });
    const from = { x: 400, y: 234 };
    await page.mouse(from, 'down', ...glide(from, 30, 30), 300);
    assertNear(await page.run(() => cord.getPoints().at(-1)), { x: 430, y: 250 }, 3);
    await page.mouse('up');
    assert.deepEqual(await page.run(describe), [188, true, 'dark']);
    await page.run(() => {
      document.body.append(cord);
      $('iframe').remove();
    });
    await page.pull();
    assert.deepEqual(await page.run(describe), [188, false, 'light']);
    await page.untilStill();
  });

  test('it causes no violation under a strict style policy and Trusted Types', async () => {
    await openUnder(
      "script-src 'self' 'wasm-unsafe-eval'; style-src 'none'; require-trusted-types-for 'script'",
    );
    await page.pull();
    const { violations, warnings, frames } = await page.run(() => seen);
    assert.deepEqual(
      [violations, warnings, frames > 0, await page.switchings()],
      [[], [], true, 1],
    );
  });

  test('it makes no scrollbar, even drawn past the edge of the page', async () => {
    await page.open('<pull-cord style="position:absolute;right:0;bottom:0"></pull-cord>');
    const overflows = () => {
      const root = document.documentElement;
      return root.scrollWidth > root.clientWidth || root.scrollHeight > root.clientHeight;
    };
    assert.equal(await page.run(overflows), false);
    const from = { ...(await page.points()).at(-1) };
    await page.mouse(from, 'down', ...glide(from, 18, 22), 100);
    assert.equal(await page.run(overflows), false);
  });

  test('two copies of the module can share a page', async () => {
    await page.openCord('', ELEMENT.replace('.js', '.js?again'));
    await page.pull();
    assert.equal(await page.switchings(), 1);
  });

  test('all cords share one frame loop, which does not run before they move', async () => {
    await page.open('<pull-cord></pull-cord>'.repeat(10));
    await sleep(200);
    assert.equal(await page.run(() => seen.frames), 0);
    const requests = await page.run(async () => {
      for (const cord of document.querySelectorAll('pull-cord')) cord.pull();
      for (let i = 0; i < 5; i++) await nextFrame();
      return seen.frames;
    });
    assert.equal(requests, 6);
  });

  test('off screen it stops in mid-swing, and goes on when it is back', async () => {
    await page.openCord('', '<div style="height:4000px"></div>');
    await page.pull(undefined, 150, -100);
    await page.run(() => scrollTo(0, 2000));
    await page.untilStill();
    const stopped = (await page.points()).at(-1);
    assert.ok(Math.hypot(stopped.x - 400, stopped.y + 2000 - 220) > 1);
    await page.run(() => scrollTo(0, 0));
    await sleep(200);
    await page.untilStill();
    assertNear(await page.pendant(), { x: 400, y: 234 }, 1);
  });

  test('a swinging cord forces no layout from script', CHROMIUM_ONLY, async () => {
    await page.openCord('cord="braid"');
    await page.cdp('Performance.enable');
    const layouts = async () =>
      (await page.cdp('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount')
        .value;
    const before = await layouts();
    // The page dirties its layout ahead of the cord in each frame, so a read would add a second.
    await page.run(async () => {
      let frames = 0;
      const dirty = () => {
        document.body.style.width = `${300 + frames}px`;
        if (++frames < 60) requestAnimationFrame(dirty);
      };
      requestAnimationFrame(dirty);
      $().pull();
      while (frames < 60) await nextFrame();
    });
    assert.ok((await layouts()) - before <= 64);
  });

  test('removed cords leave no element, listener or frame request', CHROMIUM_ONLY, async () => {
    await page.open('');
    const listeners = async () => {
      await page.cdp('HeapProfiler.collectGarbage');
      await page.untilStill();
      await page.cdp('HeapProfiler.collectGarbage');
      return (await page.cdp('Memory.getDOMCounters')).jsEventListeners;
    };
    const before = await listeners();
    await page.run(async () => {
      document.body.innerHTML = '<pull-cord theme></pull-cord>'.repeat(50);
      window.cords = [...document.body.children].map((cord) => new WeakRef(cord));
      for (const cord of document.body.children) cord.pull();
      await nextFrame();
      document.body.replaceChildren();
      seen.frames = 0;
    });
    assert.ok((await listeners()) <= before);
    assert.deepEqual(
      await page.run(() => [cords.filter((cord) => cord.deref()).length, seen.frames]),
      [0, 0],
    );
  });
});

describe('with reduced motion', () => {
  const page = usePage({ reducedMotion: true });

  test('it can be pulled, and does not swing on', async () => {
    await page.openCord();
    await page.pull(undefined, 60, 40);
    await page.run(() => nextFrame().then(nextFrame).then(nextFrame));
    assertNear(await page.pendant(), { x: 400, y: 234 }, 0);
    await page.run(() => $().pull());
    await page.run(() => nextFrame().then(nextFrame).then(nextFrame));
    assertNear(await page.pendant(), { x: 400, y: 234 }, 0);
    assert.equal(await page.switchings(), 2);
  });
});
