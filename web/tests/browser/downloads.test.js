/** A blog with no toolchain: a page made from the site's downloads and the README's lines. */

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { usePage } from '../harness/page.js';
import { run, useScratch } from '../harness/project.js';
import { serve } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const page = usePage();
const blog = useScratch();

test('each Download link of the home page gives its file', async () => {
  await page.visit(`${page.server.origin}/`);
  const links = await page.run(() =>
    [...document.querySelectorAll('[download]')].map((a) => a.href),
  );
  assert.equal(links.length, 4);
  for (const link of links) {
    const response = await fetch(link);
    assert.ok(response.ok, link);
    writeFileSync(join(blog, link.split('/').at(-1)), Buffer.from(await response.arrayBuffer()));
  }
});

test('the tarball is the package, with no script to run', async () => {
  const files = await run(blog, 'tar', '-tzf', 'tugline-0.1.0.tgz');
  for (const file of ['dist/pull-cord.js', 'dist/types/lamp/index.d.ts', 'LICENSE-MIT']) {
    assert.ok(files.includes(`package/${file}\n`), file);
  }
  const manifest = await run(blog, 'tar', '-xzOf', 'tugline-0.1.0.tgz', 'package/package.json');
  assert.equal(JSON.parse(manifest).scripts, undefined);
});

test('the README’s lines work from file:// and from a static server', async (t) => {
  const cord = '<script src="pull-cord.classic.js"></script><pull-cord theme></pull-cord>';
  writeFileSync(join(blog, 'index.html'), snippets('README.md#On your page')[0].code + cord);
  const server = await serve({ '/': blog });
  t.after(() => server.close());
  for (const url of [pathToFileURL(join(blog, 'index.html')).href, `${server.origin}/`]) {
    await page.visit(url);
    await page.pull('pull-lamp');
    assert.ok(await page.run(() => seen.frames > 0));
    await page.refresh();
    assert.deepEqual(
      await page.run(() => [Tugline.getTheme(), $().checked, Object.keys(Tugline).sort()]),
      ['dark', true, ['PullCordElement', 'PullLampElement', 'getTheme', 'setTheme']],
    );
  }
});

/** Runs in the page, from before its first paint. Notes each different look of it. */
async function watch() {
  window.looks = new Set();
  for (;;) {
    const places = [...document.querySelectorAll('p, b')].map((it) => it.getBoundingClientRect());
    const scheme = getComputedStyle(document.documentElement).colorScheme;
    looks.add(`${scheme} ${places.map(({ x, y }) => [Math.round(x), Math.round(y)])}`);
    await new Promise(requestAnimationFrame);
  }
}

async function assertSteady(t) {
  const server = await serve({ '/': blog });
  t.after(() => server.close());
  const tags = [
    '<pull-lamp theme>Light</pull-lamp>',
    ...[120, 280, 420].map((width) => `<pull-lamp theme style="width:${width}px"></pull-lamp>`),
    '<pull-lamp theme kind="ceiling" class="layered"></pull-lamp>',
    '<pull-lamp hidden></pull-lamp>',
    '<pull-cord theme style="--pull-cord-length:5em">Dark mode</pull-cord>',
    '<pull-cord pendant="none" length="70"></pull-cord>',
    '<pull-cord><i slot="pendant" style="width:70px;height:50px"></i></pull-cord>',
  ];
  const html = `<!doctype html><meta name="viewport" content="width=device-width">
    <style>@layer site { .layered { width: 50% } }</style>
    <script>localStorage.theme = 'dark'</script><script src="theme-init.js"></script>
    <script src="pull-lamp.classic.js?delay=400" defer></script>
    <script src="pull-cord.classic.js?delay=500" defer></script>
    ${tags.map((tag) => `${tag}<b>beside</b><p>below</p>`).join('')}<script>(${watch})()</script>`;
  await page.visit(server.add(html));
  const looks = await page.run(() => [...window.looks]);
  assert.equal(looks.length, 1, looks.join('\n'));
  assert.match(looks[0], /^dark /);
  assert.equal(await page.run(() => $('pull-lamp').shadowRoot.getAnimations().length), 0);
}

test('while the scripts load there is no flash, and nothing shifts', assertSteady);

test('nor on a phone', CHROMIUM_ONLY, async (t) => {
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  const phone = { width: 360, height: 640, deviceScaleFactor: 2, mobile: true };
  await page.cdp('Emulation.setDeviceMetricsOverride', phone);
  await assertSteady(t);
});
