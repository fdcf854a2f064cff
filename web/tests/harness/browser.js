/** Starts the browser that `TUGLINE_BROWSER` names, through the driver at `TUGLINE_DRIVER`. */

import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

export const BROWSER = process.env.TUGLINE_BROWSER ?? 'chromium';

/** Test options for what only Chromium's protocol can do: touch, media emulation, collection. */
export const CHROMIUM_ONLY = { skip: BROWSER !== 'chromium' && 'needs Chromium' };

const LAUNCHERS = {
  chromium: ({ driver = 'chromedriver', port, dark, reducedMotion }) => ({
    command: [driver, `--port=${port}`],
    capabilities: {
      'goog:chromeOptions': {
        args: [
          '--headless',
          '--disable-background-networking',
          '--disable-component-update',
          '--disable-dev-shm-usage',
          process.getuid?.() === 0 && '--no-sandbox',
          dark && '--force-dark-mode',
          reducedMotion && '--force-prefers-reduced-motion',
        ].filter(Boolean),
      },
    },
  }),

  firefox: ({ driver = 'geckodriver', port, dark, reducedMotion }) => ({
    command: [driver, '--host=127.0.0.1', `--port=${port}`],
    capabilities: {
      'moz:firefoxOptions': {
        args: ['-headless'],
        prefs: {
          'network.dns.disabled': true,
          'layout.css.prefers-color-scheme.content-override': dark ? 0 : 1,
          'ui.prefersReducedMotion': reducedMotion ? 1 : 0,
        },
      },
    },
  }),

  webkit: ({ driver = 'WebKitWebDriver', port, dark, reducedMotion, scratch }) => {
    for (const gtk of ['gtk-3.0', 'gtk-4.0']) {
      mkdirSync(join(scratch, gtk));
      const settings = `[Settings]\ngtk-enable-animations=${reducedMotion ? 0 : 1}\n`;
      writeFileSync(join(scratch, gtk, 'settings.ini'), settings);
    }
    const screen = ['-a', '-s', '-screen 0 1600x1200x24'];
    return {
      command: ['xvfb-run', ...screen, driver, '--host=127.0.0.1', `--port=${port}`],
      env: { XDG_CONFIG_HOME: scratch, GTK_THEME: dark ? 'Adwaita:dark' : 'Adwaita' },
      capabilities: { browserName: 'MiniBrowser' },
    };
  },
};

/** A driver that hangs fails the test that is waiting for it. */
function inTime(answer, question) {
  const late = sleep(120_000, undefined, { ref: false }).then(() => {
    throw new Error(`the ${BROWSER} driver has not answered ${question} in 2 minutes`);
  });
  return Promise.race([answer, late]);
}

class ImpatientExecutor extends Executor {
  execute(command) {
    return inTime(super.execute(command), command.getName());
  }
}

/** Starts a driver and its browser. If either does not come up, nothing is left running. */
async function start(system) {
  const scratch = mkdtempSync(join(tmpdir(), 'tugline-browser-'));
  const port = await findFreePort('127.0.0.1');
  const settings = { ...system, driver: process.env.TUGLINE_DRIVER, port, scratch };
  const { command, env, capabilities } = LAUNCHERS[BROWSER](settings);
  // In a group of its own, so that the driver, the browser and any display end together.
  const options = {
    env: { ...process.env, TMPDIR: scratch, ...env },
    stdio: 'ignore',
    detached: true,
  };
  const child = spawn(command[0], command.slice(1), options);
  child.unref();
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  };
  process.once('exit', kill);
  const stop = () => {
    process.off('exit', kill);
    kill();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    const url = `http://127.0.0.1:${port}`;
    await inTime(waitForServer(url, 60_000), 'status');
    const executor = new ImpatientExecutor(new HttpClient(url));
    const driver = WebDriver.createSession(executor, capabilities);
    const session = `${url}/session/${(await driver.getSession()).getId()}`;
    await driver.manage().window().setRect({ width: 1100, height: 900 });
    return { driver, session, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

/** `system` may ask for a `dark` scheme or `reducedMotion`. */
export async function launch(system = {}) {
  // Two test files that start together may pick the same port or display.
  const { driver, session, stop } = await start(system).catch(() => start(system));
  return {
    driver,
    /** Sends a command of the Chrome DevTools Protocol. */
    async cdp(cmd, params = {}) {
      const request = { method: 'POST', body: JSON.stringify({ cmd, params }) };
      const response = await inTime(fetch(`${session}/goog/cdp/execute`, request), cmd);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${cmd}: ${value.message}`);
      return value;
    },
    close: () => driver.quit().finally(stop),
  };
}
