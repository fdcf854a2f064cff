/** A user's project outside the checkout, with Tugline installed as the manual says. */

import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before } from 'node:test';
import { promisify } from 'node:util';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { usePage } from './page.js';
import { ROOT, serve } from './server.js';
import { snippets } from './snippets.js';

const env = () => ({
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  // Another test runner would take this as meant for itself.
  NODE_TEST_CONTEXT: undefined,
});

export const tool = (folder, name) => join(folder, 'node_modules/.bin', name);

/** Returns what the command printed. */
export async function run(cwd, command, ...words) {
  try {
    const running = promisify(execFile)(command, words, { cwd, env: env() });
    // A tool that asks a question gets no answer, and does not wait for one.
    running.child.stdin.end();
    return (await running).stdout;
  } catch ({ message, stdout }) {
    throw new Error(`${message}\n${stdout}`);
  }
}

/** Starts a server on a free port until the test `t` ends, and opens its page. */
export async function visitServed(t, page, cwd, command, ...words) {
  const port = await findFreePort('127.0.0.1');
  const options = { cwd, env: env(), stdio: 'ignore', detached: true };
  const server = spawn(command, [...words, '--port', port], options);
  t.after(() => process.kill(-server.pid));
  const url = `http://127.0.0.1:${port}/`;
  const ask = () => fetch(url, { signal: AbortSignal.timeout(30_000) }).catch(() => false);
  await page.driver.wait(ask, 60_000);
  await page.visit(url);
}

/** A folder outside the checkout, which is removed after the tests. */
export function useScratch() {
  const scratch = mkdtempSync(join(tmpdir(), 'tugline-package-'));
  after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  return scratch;
}

/** `name` is a folder of `web/tests/package`, with the project's other dependencies locked. */
export function useProject(name) {
  const page = usePage();
  const scratch = useScratch();
  const folder = join(scratch, name);

  before(async () => {
    cpSync(join(ROOT, 'web/tests/package', name), folder, { recursive: true });
    cpSync(join(ROOT, 'target/site/downloads'), folder, { recursive: true });
    await run(folder, 'npm', 'ci', '--ignore-scripts');
    await run(folder, 'sh', '-ec', snippets('docs/install.md#With npm')[0].code);
  });

  return {
    page,
    folder,
    tarball: join(folder, 'tugline-0.1.0.tgz'),

    /** Makes an app of `files`, and of the `manual`'s snippets that name a file. */
    create(app, manual, files = {}) {
      const named = manual.filter(({ file }) => file).map(({ file, code }) => [file, code]);
      const root = join(folder, app);
      mkdirSync(root, { recursive: true });
      symlinkSync(join(folder, 'node_modules'), join(root, 'node_modules'));
      for (const [file, text] of [...named, ...Object.entries(files)]) {
        mkdirSync(dirname(join(root, file)), { recursive: true });
        writeFileSync(join(root, file), text);
      }
      return root;
    },

    /** Opens a fresh page of an app that is built into `built`. */
    async visitFiles(t, built, path = '') {
      const server = await serve({ '/': built });
      t.after(() => server.close());
      await page.visit(`${server.origin}/${path}`);
      return server;
    },

    /** Opens an app that its own tool serves. */
    visitServer: (t, app, program, ...words) =>
      visitServed(t, page, join(folder, app), tool(folder, program), ...words),
  };
}
