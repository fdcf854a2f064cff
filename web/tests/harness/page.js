/** A page in a real browser, and a user's hands on it. */

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { launch } from './browser.js';
import { ROOT, serve } from './server.js';

export { sleep };

/** Runs first in each test page, or after any other has loaded, and records what the page does. */
function spy() {
  window.seen = { events: [], errors: [], warnings: [], violations: [], frames: 0 };
  window.$ = (selector = 'pull-cord') => document.querySelector(selector);
  for (const type of ['input', 'change']) addEventListener(type, () => seen.events.push(type));
  addEventListener('error', (event) => seen.errors.push(event.message));
  addEventListener('unhandledrejection', (event) => seen.errors.push(`${event.reason}`));
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.blockedURI));
  console.warn = (message) => seen.warnings.push(message);
  const request = requestAnimationFrame;
  window.nextFrame = () => new Promise((resolve) => request(resolve));
  window.requestAnimationFrame = (callback) => {
    seen.frames++;
    return request(callback);
  };
}

export const ELEMENT = '<script type="module" src="/dist/pull-cord.js"></script>';

export class Page {
  async start(system) {
    const mounts = { '/dist/': join(ROOT, 'dist'), '/': join(ROOT, 'target/site') };
    this.server = await serve(mounts);
    this.spy = this.server.add(`(${spy})()`, { extension: '.js' });
    Object.assign(this, await launch(system));
    return this;
  }

  async stop() {
    this.server.close();
    await this.close?.();
  }

  /** Opens a page with `body` in it, and returns its address. */
  async open(body, { head = ELEMENT, headers } = {}) {
    const start = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">`;
    const html = `${start}<script src="${this.spy}"></script>${head}<body>${body}`;
    const url = this.server.add(html, { headers });
    await this.visit(url);
    return url;
  }

  /** Opens a page with one cord, well clear of the edges. */
  openCord(attributes = '', more = '') {
    const style = 'position:absolute;left:378px;top:60px';
    return this.open(`<pull-cord ${attributes} style="${style}"></pull-cord>${more}`);
  }

  async visit(url) {
    await this.driver.get(url);
    await this.#untilShown(url);
  }

  async refresh() {
    const url = await this.driver.getCurrentUrl();
    await this.driver.navigate().refresh();
    await this.#untilShown(url);
  }

  /** WebKit's driver may hand a page back before its modules have run, or before it is painted. */
  async #untilShown(url) {
    // A page may rewrite its own fragment.
    const isLoaded = (href) =>
      location.href.split('#')[0] === href && document.readyState === 'complete';
    await this.until(isLoaded, url.split('#')[0]);
    await this.run(`() => void (window.seen ?? (${spy})())`);
    await this.run(() => document.hidden || nextFrame().then(nextFrame));
  }

  run(script, ...values) {
    return this.driver.executeScript(`return (${script})(...arguments)`, ...values);
  }

  /** Waits for `script` to give something truthy in the page, and returns that. */
  until(script, ...values) {
    return this.driver.wait(() => this.run(script, ...values), 60_000, `waited for ${script}`, 40);
  }

  /** Waits until the page has stopped asking for frames. */
  untilStill() {
    return this.until(async () => {
      const before = seen.frames;
      for (let i = 0; i < 8; i++) await nextFrame();
      return seen.frames === before;
    });
  }

  /** Gives the page a phone's screen until the test `t` ends, in Chromium. */
  asPhone(t, width = 360, height = 640) {
    t.after(() => this.cdp('Emulation.clearDeviceMetricsOverride'));
    const screen = { width, height, deviceScaleFactor: 1, mobile: true };
    return this.cdp('Emulation.setDeviceMetricsOverride', screen);
  }

  points(selector) {
    return this.run((css) => $(css ?? undefined).getPoints(), selector);
  }

  /** The middle of a cord's pendant. */
  async pendant(selector) {
    const { x, y } = (await this.points(selector)).at(-1);
    return { x: Math.round(x), y: Math.round(y) + 14 };
  }

  switchings() {
    return this.run(() => seen.events.filter((type) => type === 'change').length);
  }

  /** Works the mouse. A step is `'down'`, `'up'`, a place, or a pause in ms. */
  async mouse(...steps) {
    const actions = this.driver.actions({ async: true });
    for (const step of steps) {
      if (step === 'down') actions.press();
      else if (step === 'up') actions.release();
      else if (typeof step === 'number') actions.pause(step, actions.mouse());
      else actions.move({ x: Math.round(step.x), y: Math.round(step.y), duration: 0 });
    }
    await actions.perform();
  }

  /** Works fingers, in Chromium. A step lists where each finger is, or is a pause in ms. */
  async touch(...steps) {
    for (const step of steps) {
      if (typeof step === 'number') {
        await sleep(step);
        continue;
      }
      const touchPoints = [step].flat().map((place, id) => ({ ...place, id }));
      const grew = touchPoints.length > (this.fingers ?? 0);
      const type = touchPoints.length ? (grew ? 'touchStart' : 'touchMove') : 'touchEnd';
      this.fingers = touchPoints.length;
      await this.cdp('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  /** Pulls a cord's pendant with the mouse, and lets go. */
  async pull(selector, dx = 0, dy = 45) {
    const from = await this.pendant(selector);
    await this.mouse(from, 'down', ...glide(from, dx, dy), 'up', { x: 5, y: 5 });
  }

  async screenshot() {
    return PNG.sync.read(Buffer.from(await this.driver.takeScreenshot(), 'base64'));
  }
}

/** Steps that move from a place by `(dx, dy)`. */
export function glide({ x, y }, dx, dy, count = 6) {
  return Array.from({ length: count }, (_, i) => [
    { x: x + (dx * (i + 1)) / count, y: y + (dy * (i + 1)) / count },
    20,
  ]).flat();
}

export function assertNear(actual, expected, within) {
  const off = Math.hypot(actual.x - expected.x, actual.y - expected.y);
  assert.ok(off <= within, `${JSON.stringify(actual)} is ${off} from ${JSON.stringify(expected)}`);
}

/** The relative luminance of each pixel in a box of a screenshot, from 0 to 1. */
export function luminances(image, left, top, width, height) {
  const linear = (byte) => (byte < 10.3 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return Array.from({ length: width * height }, (_, i) => {
    const at = 4 * ((top + Math.floor(i / width)) * image.width + left + (i % width));
    const [r, g, b] = [...image.data.subarray(at, at + 3)].map(linear);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  });
}

/** The WCAG contrast between the lightest and the darkest of some luminances. */
export function contrast(values) {
  return (Math.max(...values) + 0.05) / (Math.min(...values) + 0.05);
}

/** A page for the tests of one file or suite. Any uncaught error in it fails the test. */
export function usePage(system) {
  const page = new Page();
  before(() => page.start(system));
  afterEach(async () => {
    await page.driver.actions().clear();
    assert.deepEqual(await page.run(() => window.seen?.errors.splice(0) ?? []), []);
  });
  after(() => page.stop());
  return page;
}

/** Runs in the page. A WebGL canvas has its picture only in the frame that draws it. */
export function pictureOfCanvas() {
  return new Promise((resolve) => requestAnimationFrame(() => resolve($('canvas')?.toDataURL())));
}

/** Runs in the page. */
export function hasWebGl() {
  return !!document.createElement('canvas').getContext('webgl2');
}
