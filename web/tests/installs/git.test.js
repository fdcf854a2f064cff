/** Installs of the last commit from git. They follow a build, and leave it alone. */

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { run, tool, useScratch } from '../harness/project.js';
import { ROOT } from '../harness/server.js';
import { snippets } from '../harness/snippets.js';

const TARGET = join(ROOT, 'target/installs');

// The installs start from the checkout's build, and so compile only Tugline's own crates.
process.env.CARGO_TARGET_DIR = TARGET;
for (const built of ['wasm-fast', 'wasm-small', 'wasm-opt']) {
  const options = { recursive: true, preserveTimestamps: true };
  cpSync(join(ROOT, 'target', built), join(TARGET, built), options);
}

const scratch = useScratch();

test('installed from a git URL, it runs, and its types need no React', async () => {
  const app = join(scratch, 'from-git');
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(app, 'main.ts'),
    `import { PullCordElement } from 'tugline';
    import { World } from 'tugline/3d';
    import { CanvasRope } from 'tugline/canvas';
    import { Rope } from 'tugline/rope';
    const rope = new Rope({ from: [0, 0], to: [3, 4], links: 1 });
    console.log(typeof PullCordElement.prototype.pull, typeof CanvasRope, rope.points.join());
    console.log(new World().gravity[2].toFixed());`,
  );
  await run(app, 'npm', 'install', '--allow-git=root', `git+${pathToFileURL(ROOT)}`);
  await run(app, tool(ROOT, 'tsc'), '--strict', '--module', 'nodenext', 'main.ts');
  assert.equal(await run(app, process.execPath, 'main.js'), 'function function 0,0,3,4\n0\n');
});

test('pnpm 10 and npm 12 install it from git, with the manual’s settings', async () => {
  const folder = join(scratch, 'managers');
  cpSync(join(ROOT, 'web/tests/installs/managers'), folder, { recursive: true });
  await run(folder, 'npm', 'ci', '--ignore-scripts');
  const commit = (await run(ROOT, 'git', 'rev-parse', 'HEAD')).trim();
  const url = `git+${pathToFileURL(ROOT.slice(0, -1))}#${commit}`;
  for (const [manager, ...words] of [
    ['pnpm', 'add'],
    ['npm', 'install', '--allow-git=root'],
  ]) {
    const app = join(scratch, manager);
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{}');
    writeFileSync(join(app, 'pnpm-workspace.yaml'), `onlyBuiltDependencies: ["tugline@${url}"]`);
    await run(app, tool(folder, manager), ...words, url);
    const script = "import('tugline/rope').then(({ Rope }) => console.log(typeof Rope))";
    assert.equal(await run(app, process.execPath, '--eval', script), 'function\n');
  }
});

/** Runs the Rust program of a `section` of the manual, with some of our `crates` from git. */
function runRust(section, crates, others = '') {
  const app = join(scratch, `with-${crates.join('-')}`);
  mkdirSync(join(app, 'src'), { recursive: true });
  writeFileSync(
    join(app, 'Cargo.toml'),
    `[package]
      name = "swing"
      edition = "2024"
      [dependencies]
      ${others}
      ${crates.map((name) => `${name} = { git = "${pathToFileURL(ROOT)}" }`).join('\n')}
      [profile.dev]
      debug = false`,
  );
  writeFileSync(join(app, 'src/main.rs'), snippets(section)[0].code);
  return run(app, 'cargo', 'run', '--quiet');
}

test("the manual's Rust program for Rapier runs, on a git dependency", async () => {
  const crates = ['tugline', 'tugline-rapier'];
  assert.equal(await runRust('docs/rapier.md#In Rust', crates, 'rapier2d = "0.36"'), '2.00\n');
});

test("the manual's first Rust program runs, on a git dependency", async () => {
  assert.equal(await runRust('docs/rust.md#A first rope', ['tugline']), '200.0\n');
});

test("the manual's Rust program in 3D runs, on a git dependency", async () => {
  assert.equal(
    await runRust('docs/3d.md#In Rust', ['tugline3d']),
    'It hangs at a height of 0.9 m\n',
  );
});

test('packed from a clone, it is the package that the site offers', async () => {
  await run(scratch, 'git', 'clone', '--quiet', ROOT, 'tugline');
  const app = join(scratch, 'packed');
  mkdirSync(app);
  await run(app, 'sh', '-ec', snippets('docs/install.md#From a clone')[0].code);
  const list = async (folder) =>
    (await run(folder, 'tar', '-tzf', 'tugline-0.1.0.tgz')).split('\n').sort();
  assert.deepEqual(await list(app), await list(join(ROOT, 'target/site/downloads')));
});
