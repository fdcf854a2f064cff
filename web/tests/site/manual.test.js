/** The manual, as a site. Its snippets are run against the installed package in `../package/`. */

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { By, Key } from 'selenium-webdriver';
import { violations } from '../harness/axe.js';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { glide, usePage } from '../harness/page.js';
import { ROOT } from '../harness/server.js';

const page = usePage();
const SITE = `${ROOT}target/site`;
const PAGES = readdirSync(`${SITE}/manual`, { recursive: true }).filter(
  (file) => file.endsWith('.html') && file !== '404.html',
);

async function visit(path) {
  await page.visit(`${page.server.origin}/manual/${path}`);
  await page.until(() => $('#app').__vue_app__ && $('pull-cord')?.getPoints?.().length);
}

test('from the home page, every link and picture leads somewhere, and every page is reached', async () => {
  await page.visit(`${page.server.origin}/`);
  const scenes = readdirSync(`${SITE}/playground/scenes`).map((file) => file.replace('.js', ''));
  const { reached, broken } = await page.run(async (scenes) => {
    const [links, pages, broken] = [new Set([location.href]), new Map(), []];
    for (const link of links) {
      const { pathname, hash } = new URL(link);
      if (!pages.has(pathname)) {
        const response = await fetch(pathname);
        const isPage = /html|svg/.test(response.headers.get('Content-Type'));
        const text = isPage ? await response.text() : '';
        const found = response.ok && new DOMParser().parseFromString(text, 'text/html');
        pages.set(pathname, found);
        for (const each of found ? found.querySelectorAll('[href], [src]') : []) {
          const to = new URL(each.getAttribute('href') ?? each.getAttribute('src'), link);
          if (to.origin === location.origin) links.add(to.href);
        }
      }
      const [found, id] = [pages.get(pathname), decodeURIComponent(hash.slice(1))];
      const isScene = pathname === '/playground/' && scenes.includes(id);
      if (!found || (id && !isScene && !found.getElementById(id))) broken.push(link);
    }
    return { reached: [...pages.keys()], broken };
  }, scenes);
  assert.deepEqual(broken, []);
  const paths = PAGES.map((file) => `/manual/${file.replace('index.html', '')}`);
  assert.deepEqual(
    paths.filter((path) => !reached.includes(path)),
    [],
  );
});

test('our cord switches the theme of the manual, and of the rest of the site', async (t) => {
  t.after(() => page.run(() => localStorage.clear()));
  const isDark = () => getComputedStyle(document.body).backgroundColor === 'rgb(11, 13, 24)';
  await visit('fan.html');
  assert.equal(await page.run(isDark), false);
  await page.pull();
  await page.until(isDark);
  await page.until(() => frames[0].document.documentElement.dataset.theme === 'dark');
  await page.driver.findElement(By.linkText('Playground')).click();
  await page.until(() => document.querySelector('#scenes input'));
  assert.equal(await page.run(isDark), true);
});

test('a search finds a page by its words, and puts guides before the API', async () => {
  await visit('');
  await page.driver.findElement(By.css('#local-search button')).click();
  await page.until(() => $('#localsearch-input'));
  await page.driver.findElement(By.css('#localsearch-input')).sendKeys('winch');
  await page.until(() => $('.result.selected')?.href.endsWith('games.html#winches-and-sliders'));
  await page.run(() => $('#localsearch-input').select());
  await page.driver.actions().sendKeys('three-speed fan').perform();
  await page.until(() => $('.result.selected')?.textContent.includes('three-speed'));
  await page.driver.actions().sendKeys(Key.ENTER).perform();
  await page.until(() => location.pathname.endsWith('fan.html') && !!frames[0]?.blades);
});

test('a live example answers the mouse', async () => {
  await visit('fan.html');
  await page.until(() => frames[0].document.querySelector('pull-cord')?.getPoints?.().length);
  const from = await page.run(() => {
    const [frame, cord] = [
      $('.live').getBoundingClientRect(),
      frames[0].document.querySelector('pull-cord'),
    ];
    const { x, y } = cord.getPoints().at(-1);
    return { x: frame.x + x, y: frame.y + y + 14 };
  });
  await page.mouse(from, 'down', ...glide(from, 0, 45), 'up');
  await page.until(() => frames[0].document.querySelector('output').value === 'Low');
});

test('on a phone, the menu leads to every page', CHROMIUM_ONLY, async (t) => {
  await page.asPhone(t);
  await visit('');
  await page.driver.findElement(By.css('.VPLocalNav .menu')).click();
  await page.until(() => $('.VPSidebar').getBoundingClientRect().left === 0);
  const hidden = await page.run(() =>
    [...document.querySelectorAll('.VPSidebar a')].filter((link) => {
      link.scrollIntoView({ block: 'center' });
      const { x, y, height } = link.getBoundingClientRect();
      return !link.contains(document.elementFromPoint(x + 5, y + height / 2));
    }),
  );
  assert.equal(hidden.length, 0);
  assert.equal((await page.driver.findElements(By.css('.VPSidebar a'))).length, PAGES.length);
});

/** Runs in the page. Whether each example has started, and fits its frame. */
function areExamplesShown() {
  return [...document.querySelectorAll('.live')].every(({ contentDocument, clientHeight }) => {
    const { scrollWidth, clientWidth, offsetHeight } = contentDocument.documentElement;
    const shown = contentDocument.querySelector('canvas, pull-cord, pull-lamp');
    const hasStarted =
      shown?.getPoints?.().length || shown?.getAttribute('style')?.match(/contain|touch-action/);
    return hasStarted && scrollWidth <= clientWidth && offsetHeight === clientHeight;
  });
}

for (const file of PAGES) {
  test(
    `${file} fits a phone, runs its examples, and axe finds nothing`,
    CHROMIUM_ONLY,
    async (t) => {
      await visit(file);
      assert.deepEqual(await violations(page), []);
      await page.asPhone(t);
      await page.until(areExamplesShown);
      await page.until(() => document.documentElement.scrollWidth === 360);
      const loaded = await page.run(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      assert.deepEqual(
        loaded.filter((url) => !url.startsWith(page.server.origin)),
        [],
      );
    },
  );
}
