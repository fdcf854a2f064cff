import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../harness/server.js';

const read = (path) => readFileSync(ROOT + path, 'utf8');

for (const [name, exported] of [
  ['tugline', ['PullCordElement', 'getTheme', 'setTheme']],
  ['tugline/lamp', ['PullLampElement', 'getTheme', 'setTheme']],
  ['tugline/rope', ['Exchange', 'Hand', 'Rope', 'World']],
  ['tugline/rapier', ['couple']],
  ['tugline/canvas', ['CanvasRope', 'CanvasWorld']],
  ['tugline/dist/theme-init.js', []],
]) {
  test(`${name} can be imported on a server, twice`, async () => {
    for (const copy of ['', '?again']) {
      assert.deepEqual(Object.keys(await import(import.meta.resolve(name) + copy)), exported);
    }
  });
}

test('on a server setTheme does nothing, and getTheme gives system', async () => {
  const { getTheme, setTheme } = await import('tugline');
  setTheme('dark');
  assert.equal(getTheme(), 'system');
});

test('forgotten ropes are collected', () => {
  // Without collection these would take over a gigabyte.
  const script = `import { Rope } from 'tugline/rope';
    for (let i = 0; i < 50; i++) {
      new Rope({ from: [0, 0], to: [1, 0], links: 100_000 }).addCircle({ center: [0, 9], radius: 1 });
      for (let wait = 0; wait < 3; wait++) { await new Promise((done) => setTimeout(done)); gc(); }
    }
    console.log(process.memoryUsage().rss);`;
  const flags = ['--expose-gc', '--input-type=module', '--eval', script];
  assert.ok(Number(execFileSync(process.execPath, flags, { cwd: ROOT })) < 5e8);
});

test('the manifest describes the element as it is published', () => {
  const [{ path, declarations }] = JSON.parse(read('dist/custom-elements.json')).modules;
  assert.equal(path, 'dist/pull-cord.js');
  assert.equal(declarations[0].tagName, 'pull-cord');
  const attributes = declarations[0].attributes.map(({ name }) => name).sort();
  const expected =
    'checked cord disabled elastic length momentary name pendant required reveal sound sway theme value';
  assert.equal(attributes.join(' '), expected);
});

test('the manifest gives the lamp all that the cord has, and its own parts', () => {
  const { modules } = JSON.parse(read('dist/custom-elements.json'));
  const [cord, lamp] = modules.map(({ declarations }) => declarations[0]);
  const names = (list) => list.map(({ name }) => name).sort();
  assert.equal(modules[1].path, 'dist/pull-lamp.js');
  for (const field of ['attributes', 'members', 'events']) {
    const shared = names(lamp[field]).filter((name) => name !== 'kind');
    assert.deepEqual(shared, names(cord[field]));
  }
  assert.ok(names(cord.members).includes('nudge') && names(lamp.cssParts).includes('beam'));
});

test('the manifest can be imported by its path', () => {
  assert.match(import.meta.resolve('tugline/dist/custom-elements.json'), /dist\/custom-elements/);
});

test('every module is 7-bit text, which reads the same in any charset and at any indent', () => {
  for (const file of readdirSync(`${ROOT}dist`).filter((name) => name.endsWith('.js'))) {
    assert.ok(
      readFileSync(`${ROOT}dist/${file}`).every((byte) => byte < 128),
      file,
    );
  }
  assert.match(read('dist/pull-cord.js'), /^const CORD_WASM='([^'\\\n]|\\.)+';/m);
});

test('a clone has the same line ends whatever core.autocrlf says', () => {
  const checkOut = ['-c', 'core.autocrlf=true', 'cat-file', '--filters', 'HEAD:package.json'];
  assert.ok(!execFileSync('git', checkOut, { cwd: ROOT }).includes('\r'));
});

test("the manual's inline snippet is the theme script, with its hash", () => {
  const script = read('dist/theme-init.js').trim();
  const hash = `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
  for (const text of [`<script>${script}</script>`, hash]) {
    assert.ok(read('docs/theming.md').includes(text), `docs/theming.md should have ${text}`);
  }
});
