/** The package as its users get it: installed outside the checkout. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { By } from 'selenium-webdriver';
import { pictureOfCanvas } from '../harness/page.js';
import { run, tool, useProject } from '../harness/project.js';
import { ROOT } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const { page, folder: apps, tarball, create, visitFiles, visitServer } = useProject('apps');

function untilOutput(text) {
  return page.until((expected) => $('output')?.textContent === expected, text);
}

async function assertReactAppWorks() {
  await untilOutput('off, 6');
  await page.pull();
  await untilOutput('on, 6');
  assert.equal(await page.run(() => new FormData($('form')).get('lamp')), 'lit');
  await page.driver.findElement(By.css('button')).click();
  await page.until(() => !$().checked && document.documentElement.dataset.theme === 'light');
  await page.pull('#locked');
  assert.deepEqual(await page.run(() => [$('#locked').checked, seen.warnings]), [true, []]);
  assert.equal(await page.switchings(), 2);
}

test('publint and attw find nothing, and it has no dependencies', async () => {
  assert.match(await run(ROOT, tool(ROOT, 'publint'), 'run', tarball, '--strict'), /All good/);
  await run(ROOT, tool(ROOT, 'attw'), tarball, '--profile', 'esm-only');
  const manifest = JSON.parse(readFileSync(join(apps, 'node_modules/tugline/package.json')));
  assert.equal(manifest.dependencies, undefined);
});

test("the manual's program for Rapier runs, and has types", async () => {
  const [{ code }] = snippets('docs/rapier.md#In JavaScript');
  const [rollback] = snippets('docs/rapier.md#Rolling back');
  const app = create('rapier', [], { 'main.ts': code + rollback.code });
  await run(
    app,
    tool(ROOT, 'tsc'),
    ...'--strict --skipLibCheck --module preserve --target es2022 main.ts'.split(' '),
  );
  assert.equal(await run(app, process.execPath, 'main.js'), '2.00\ntrue\n');
});

test("each of the playground's scenes, copied into an empty project, moves", async (t) => {
  const folder = join(ROOT, 'site/playground/scenes');
  const files = readdirSync(folder).flatMap((file) => [
    [file, readFileSync(join(folder, file))],
    [`${file}.html`, `<!doctype html><body><script type="module" src="./${file}"></script>`],
  ]);
  const pages = files.map(([file]) => file).filter((file) => file.endsWith('.html'));
  const app = create('scenes', [], {
    ...Object.fromEntries(files),
    'vite.config.js': `export default { build: { rolldownOptions: { input: ${JSON.stringify(pages)} } } }`,
  });
  await run(app, tool(apps, 'vite'), 'build');
  const server = await visitFiles(t, join(app, 'dist'), pages[0]);
  for (const path of pages) {
    await page.visit(`${server.origin}/${path}`);
    const pictures = new Set();
    await page.driver.wait(
      async () => pictures.add(await page.run(pictureOfCanvas)).size > 3,
      20_000,
      `waited for ${path} to move`,
    );
    assert.deepEqual(await page.run(() => seen.errors), [], path);
  }
});

test('plain HTML', async (t) => {
  await visitFiles(t, apps, 'html/');
  await page.pull();
  assert.equal(await page.run(() => document.documentElement.dataset.theme), 'dark');
});

test('Vite with React: types, build and dev', async (t) => {
  const app = join(apps, 'react');
  const strict = '--noEmit --strict --jsx react-jsx --module nodenext main.tsx'.split(' ');
  await run(app, tool(ROOT, 'tsc'), ...strict);
  await run(app, tool(apps, 'vite'), 'build');
  await visitFiles(t, join(app, 'dist'));
  await assertReactAppWorks();
  await visitServer(t, 'react', 'vite', '--host', '127.0.0.1');
  await assertReactAppWorks();
});

test('Vite with Vue', async (t) => {
  await run(join(apps, 'vue'), tool(apps, 'vite'), 'build');
  await visitFiles(t, join(apps, 'vue/dist'));
  await untilOutput('off');
  await page.pull();
  await untilOutput('on');
  assert.deepEqual(await page.run(() => [$().elastic, seen.frames > 0]), [true, true]);
});

test('a prerendered Next.js page, beside next-themes', async (t) => {
  await run(join(apps, 'next'), tool(apps, 'next'), 'build');
  assert.match(readFileSync(join(apps, 'next/.next/server/app/index.html'), 'utf8'), /<pull-cord/);
  await visitServer(t, 'next', 'next', 'start', '--hostname', '127.0.0.1');
  await untilOutput('light');
  await page.pull();
  await untilOutput('dark');
  assert.ok(await page.run(() => $().checked && seen.frames > 0));
});
