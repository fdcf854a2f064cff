/** What is done to most of the apps that are made from the manual's snippets. */

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { luminances } from './page.js';
import { run, tool } from './project.js';

export const APP = '<div id="app"></div><script type="module" src="./main.js"></script>';

export function checksOf({ page, folder, visitFiles }) {
  async function openViteApp(t, app) {
    await run(app, tool(folder, 'vite'), 'build');
    await visitFiles(t, join(app, 'dist'));
  }

  async function assertSwitches() {
    await page.until(() => $()?.getPoints?.().length && !$().checked);
    await page.pull();
    assert.deepEqual(await page.run(() => [$().checked, seen.frames > 0, seen.warnings]), [
      true,
      true,
      [],
    ]);
  }

  async function assertGoesDark() {
    const paper = async () => luminances(await page.screenshot(), 500, 500, 1, 1)[0];
    assert.ok((await paper()) > 0.8);
    await assertSwitches();
    assert.ok((await paper()) < 0.05);
    await page.refresh();
    assert.ok((await paper()) < 0.05);
  }

  return { openViteApp, assertSwitches, assertGoesDark };
}
