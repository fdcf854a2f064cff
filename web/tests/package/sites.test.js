/** Real sites, built from the manual's recipes as they stand. */

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { By } from 'selenium-webdriver';
import { BROWSER } from '../harness/browser.js';
import { glide, luminances } from '../harness/page.js';
import { run, tool, useProject } from '../harness/project.js';
import { ROOT } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const { page, folder, create, visitFiles } = useProject('sites');

const SENTENCE = 'A cord hangs from the bar, and the page goes on beneath it. ';
const CHAPTERS = ['One', 'Two', 'Three', 'Four', 'Five', 'Six'];
const markdown = (title, next) =>
  `---\ntitle: ${title}\n---\n[Next page](${next})\n${CHAPTERS.map((name) => `\n## ${name}\n\n${SENTENCE.repeat(12)}\n`).join('')}`;

/** The links and buttons in view whose middle the cord covers. */
function covered() {
  return [...document.querySelectorAll('a, button, select, summary')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === $();
    })
    .map((control) => control.outerHTML);
}

/** With `TUGLINE_SHOTS` set to a folder, saves a picture there. */
async function photograph(name) {
  const { TUGLINE_SHOTS } = process.env;
  if (!TUGLINE_SHOTS) return;
  writeFileSync(join(TUGLINE_SHOTS, `${name}.png`), await page.driver.takeScreenshot(), 'base64');
}

/** `hostIsDark` runs in the page, and reads the host's own idea of the theme. */
async function assertAgree(dark, hostIsDark) {
  await page.until(`(dark) => (${hostIsDark})() === dark && ($()?.checked ?? dark) === dark`, dark);
  const image = await page.screenshot();
  const brightness = luminances(image, 300, 300, 300, 300);
  assert.equal(brightness.reduce((sum, each) => sum + each) / brightness.length < 0.5, dark);
}

async function assertHangsFrom(bar) {
  await page.until(() => $()?.getPoints?.().length);
  const bottom = await page.run((css) => $(css).getBoundingClientRect().bottom, bar);
  assert.ok(Math.abs((await page.points())[0].y - bottom) <= 1);
  assert.deepEqual(await page.run(covered), []);
}

async function follow(text) {
  const before = await page.run(() => location.pathname);
  await page.driver.findElement(By.linkText(text)).click();
  await page.until((path) => location.pathname !== path && !document.activeViewTransition, before);
  // A link that loads a new page leaves the harness's helpers behind.
  if (await page.run(() => !window.seen)) await page.refresh();
}

async function assertFits(t, name, bar, hostIsDark) {
  await assertHangsFrom(bar);
  await assertAgree(false, hostIsDark);
  await page.pull();
  await assertAgree(true, hostIsDark);
  await photograph(name);
  await follow('Next page');
  await assertAgree(true, hostIsDark);
  await page.refresh();
  await assertAgree(true, hostIsDark);
  await page.pull();
  await assertAgree(false, hostIsDark);

  if (BROWSER !== 'chromium') return;
  const phone = { width: 375, height: 667, deviceScaleFactor: 1, mobile: true };
  await page.cdp('Emulation.setDeviceMetricsOverride', phone);
  t.after(() => page.cdp('Emulation.clearDeviceMetricsOverride'));
  await page.refresh();
  await assertHangsFrom(bar);
  await photograph(`${name}-phone`);
  const beside = { x: (await page.pendant()).x - 50, y: 320 };
  await page.touch(beside, ...glide(beside, 0, -150), []);
  await page.until(() => scrollY > 50);
  await page.cdp('Emulation.clearDeviceMetricsOverride');
  await page.refresh();
  // A router may have put back the phone's scroll.
  await page.run(() => scrollTo({ top: 0, behavior: 'instant' }));
}

test('VitePress', async (t) => {
  const app = create('vitepress', snippets('docs/sites.md#VitePress'), {
    'index.md': markdown('Home', './guide'),
    'guide.md': markdown('Guide', './'),
  });
  await run(app, tool(folder, 'vitepress'), 'build');
  await visitFiles(t, join(app, '.vitepress/dist'));
  const hostIsDark = () => $('.VPNavBarAppearance button').title === 'Switch to light theme';
  await assertFits(t, 'vitepress', '.VPNavBar', hostIsDark);
  await page.run(() => $('.VPNavBarAppearance button').click());
  await assertAgree(true, hostIsDark);
});

test('Astro, with ClientRouter', async (t) => {
  const manual = snippets('docs/sites.md#Astro');
  const chapters = CHAPTERS.map((name) => `<h2>${name}</h2><p>${SENTENCE.repeat(12)}</p>`).join('');
  const astro = (layout, next) => `---\nimport Layout from '../layouts/${layout}.astro';\n---
    <Layout><span slot="links"><a href="${next}">Next page</a> <a href="/bare/">Bare page</a></span>${chapters}</Layout>`;
  const app = create('astro', manual, {
    'src/layouts/Bare.astro': manual[0].code.replace(/.*(<pull-cord|import 'tugline').*\n/g, ''),
    'src/pages/index.astro': astro('Layout', '/guide/'),
    'src/pages/guide.astro': astro('Layout', '/'),
    'src/pages/bare.astro': astro('Bare', '/'),
  });
  await run(app, tool(folder, 'astro'), 'build');
  await visitFiles(t, join(app, 'dist'));
  const hostIsDark = () => document.documentElement.dataset.theme === 'dark';
  await assertFits(t, 'astro', 'nav', hostIsDark);
  await page.pull();
  for (const link of ['Bare page', 'Next page']) {
    await follow(link);
    await assertAgree(true, hostIsDark);
  }
  assert.equal(await page.switchings(), 1, 'the router should have kept the page');
});

test('Starlight', async (t) => {
  const app = create('starlight', snippets('docs/sites.md#Starlight'), {
    'package.json': '{ "type": "module" }',
    'src/content.config.ts': `import { defineCollection } from 'astro:content';
      import { docsLoader } from '@astrojs/starlight/loaders';
      import { docsSchema } from '@astrojs/starlight/schema';
      export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
    'src/content/docs/index.md': markdown('Home', '/guide/'),
    'src/content/docs/guide.md': markdown('Guide', '/'),
  });
  await run(app, tool(folder, 'astro'), 'build');
  await visitFiles(t, join(app, 'dist'));
  const hostIsDark = () => document.querySelector('starlight-theme-select select').value === 'dark';
  await assertFits(t, 'starlight', 'header', hostIsDark);
  await page.driver.findElement(By.css('header option[value=dark]')).click();
  await assertAgree(true, hostIsDark);
});

test('React 18 starts it off, hears it, and sets it', async (t) => {
  const manual = snippets('docs/frameworks.md#React 18');
  const app = create('react', manual, {
    'index.html': '<div id="app"></div><script src="bundle.js"></script>',
    'main.jsx': `import { version } from 'react'; import { createRoot } from 'react-dom/client';
      import { Lamp } from './Lamp.jsx'; const root = createRoot(app);
      window.render = () => root.render(<Lamp />); window.version = version; render();`,
  });
  await run(
    app,
    tool(ROOT, 'esbuild'),
    'main.jsx',
    '--bundle',
    '--jsx=automatic',
    '--outfile=bundle.js',
  );
  await visitFiles(t, app);
  await page.until(() => version.startsWith('18.') && $()?.checked === false);
  await page.pull();
  await page.run(() => {
    $().checked = false;
    render();
  });
  await page.until(() => $().checked);
});
