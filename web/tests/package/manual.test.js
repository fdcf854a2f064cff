/** The snippets of the README, the manual and the home page, run as they stand. */

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { By, Key } from 'selenium-webdriver';
import { APP, checksOf } from '../harness/apps.js';
import { assertNear, glide, luminances } from '../harness/page.js';
import { run, useProject } from '../harness/project.js';
import { ROOT, serve } from '../harness/server.js';
import { fileOf, snippets } from '../harness/snippets.js';

const project = useProject('apps');
const { page, folder, create, visitFiles } = project;
const { openViteApp, assertSwitches, assertGoesDark } = checksOf(project);
const HEAD = '<script src="node_modules/tugline/dist/theme-init.js"></script>';
const ELEMENT = '<script type="module" src="node_modules/tugline/dist/pull-cord.js"></script>';
let pages = 0;

/** Opens a page that lies beside `node_modules` and the site's downloads. */
function openPage(t, html) {
  const app = create(`page-${pages++}`, [], { 'index.html': html });
  cpSync(join(ROOT, 'target/site/downloads'), app, { recursive: true });
  return visitFiles(t, app);
}

async function assertLampLights() {
  await page.pull('pull-lamp');
  assert.deepEqual(await page.run(() => [$('pull-lamp').checked, seen.warnings]), [true, []]);
}

const node = (code) => run(folder, process.execPath, '--input-type=module', '--eval', code);

for (const section of [
  'docs/install.md#With npm',
  'docs/start-web.md#2. Write a page',
  'docs/sites.md#Bootstrap',
]) {
  test(`${section} goes dark`, async (t) => {
    await openPage(t, snippets(section).at(-1).code);
    await assertGoesDark();
  });
}

test('the README’s lamp, and the one in a nav bar, put the light out', async (t) => {
  const [{ code }] = snippets('README.md#On your page');
  const [bar] = snippets('docs/lamp.md#From a nav bar');
  for (const html of [code, code.replace(/<pull-lamp.*/, bar.code)]) {
    await openPage(t, html);
    await page.pull('pull-lamp');
    assert.equal(await page.run(() => document.documentElement.dataset.theme), 'dark');
  }
  assert.ok(await page.run(() => $('nav').offsetHeight < 30));
});

const TWO_FILES =
  '<script src="theme-init.js"></script><script src="pull-cord.classic.js" defer></script>';
const openFragment = (t, section) => openPage(t, TWO_FILES + snippets(section)[0].code);

test('the theme menu and its cord keep in step', async (t) => {
  await openFragment(t, 'docs/theme-menu.md#Add a theme menu');
  await page.pull();
  assert.equal(await page.run(() => $('select').value), 'Dark');
  await page.driver.findElement(By.css('option:nth-child(2)')).click();
  await page.refresh();
  assert.deepEqual(await page.run(() => [$().checked, $('select').value]), [false, 'Light']);
});

test('a plain cord opens the shop', async (t) => {
  await openFragment(t, 'docs/start-web.md#3. Switch something else');
  await page.pull();
  assert.equal(await page.run(() => $('output').value), 'open');
});

test('each pull takes the fan to its next speed, and the fourth stops it', async (t) => {
  await openFragment(t, 'docs/fan.md#Make a three-speed fan');
  const seen = [];
  for (let pull = 0; pull < 4; pull++) {
    await page.untilStill();
    await page.pull();
    seen.push(
      await page.run(() => `${$('output').value} ${blades.getAnimations()[0].playbackRate}`),
    );
  }
  assert.deepEqual(seen, ['Low 1', 'Medium 2', 'High 3', 'Off 0']);
});

test('the login form can be used only while the lamp is lit, by keyboard too', async (t) => {
  await openPage(t, snippets('docs/login-form.md#Light a login form')[0].code);
  const type = async (...keys) => {
    await page.run(() => $('pull-lamp').focus());
    await page.driver
      .actions()
      .sendKeys(...keys, Key.TAB, 'ada')
      .perform();
    return page.run(() => $('[name=email]').value);
  };
  assert.equal(await type(), '');
  assert.equal(await type(Key.SPACE), 'ada');
  await page.until(() => getComputedStyle($('form')).opacity === '1');
});

test('the element’s first page switches by its label', async (t) => {
  await openPage(t, snippets('docs/element.md#<pull-cord>')[0].code);
  await assertSwitches();
  await page.driver.findElement(By.css('label')).click();
  assert.equal(await page.run(() => $().checked), false);
});

test('it hangs from a nav bar, and leaves the bar its height', async (t) => {
  await openPage(t, ELEMENT + snippets('docs/placing.md#From a nav bar')[0].code);
  const bar = await page.run(() => $('nav').getBoundingClientRect().toJSON());
  assertNear((await page.points())[0], { x: bar.right - 38, y: bar.bottom }, 0.1);
  assert.ok(bar.height < 30);
  await assertGoesDark();
});

test('on a low screen it hangs out of a dialog, in view, and rings', async (t) => {
  const { width, height } = await page.driver.manage().window().getRect();
  const chrome = height - (await page.run(() => innerHeight));
  t.after(() => page.driver.manage().window().setRect({ width, height }));
  await page.driver
    .manage()
    .window()
    .setRect({ width: 844, height: 340 + chrome });
  await openPage(t, ELEMENT + snippets('docs/placing.md#In a dialog')[0].code);
  assert.ok((await page.pendant()).y + 45 < 340);
  await page.run(() => addEventListener('click', ({ target }) => seen.events.push(target.id)));
  await page.pull();
  assert.deepEqual(await page.run(() => seen.events), ['bell']);
});

test('the rule for before it loads gives it the place that it will take', async (t) => {
  const [{ code }] = snippets('docs/placing.md#Before it loads');
  await openPage(
    t,
    `<!doctype html><style>${code}</style><pull-cord>Lamp</pull-cord><b>beside</b>`,
  );
  const place = () => [$('b').offsetLeft, $('b').offsetTop];
  const before = await page.run(place);
  await page.run(() => import('/node_modules/tugline/dist/pull-cord.js').then(() => {}));
  assert.deepEqual(await page.run(place), before);
});

test('a pendant of one’s own', async (t) => {
  await openPage(t, ELEMENT + snippets('docs/placing.md#Change its look')[0].code);
  await assertSwitches();
});

test('a cord that the page answers tilts its sign', async (t) => {
  await openPage(t, ELEMENT + snippets('docs/placing.md#Follow the pull')[0].code);
  const from = await page.pendant();
  await page.mouse(from, 'down', ...glide(from, 0, 40), 200);
  assert.equal(await page.run(() => $('#sign').style.rotate), '4deg');
});

test('the lamp’s first page lights, and its styled one keeps its place', async (t) => {
  await openPage(t, snippets('docs/lamp.md#<pull-lamp>')[0].code);
  await assertLampLights();
  await openPage(
    t,
    snippets('docs/lamp.md#<pull-lamp>')[0].code.replace(
      /<pull-lamp.*/,
      snippets('docs/README.md#What Tugline is')[0].code,
    ),
  );
  await page.until(() => $('pull-lamp').checked && $('pull-lamp').offsetWidth === 220);
  await openPage(t, `<!doctype html>${snippets('docs/lamp.md#CSS')[0].code}<b>beside</b>`);
  const place = () => [$('b').offsetLeft, $('b').offsetTop];
  const before = await page.run(place);
  await page.run(() => import('/node_modules/tugline/dist/pull-lamp.js').then(() => {}));
  assert.deepEqual(await page.run(place), before);
});

test('the inline script is the installed one, and theme-color follows it', async (t) => {
  const [inline] = snippets('docs/theming.md#Inline');
  const [tint] = snippets('docs/theming.md#React to a change');
  const installed = readFileSync(join(folder, 'node_modules/tugline/dist/theme-init.js'), 'utf8');
  assert.ok(inline.code.includes(installed.trim()));
  await openPage(t, `${inline.code}${tint.code}${ELEMENT}<pull-cord theme></pull-cord>`);
  const color = () => page.run(() => document.querySelector('[name=theme-color]').content);
  assert.equal(await color(), '#fff');
  await page.pull();
  assert.equal(await color(), '#111');
  await page.refresh();
  assert.equal(await color(), '#111');
});

test('what each Copy button of the home page gives runs', async (t) => {
  await page.visit(`${page.server.origin}/`);
  const copies = await page.run(() => {
    const copied = [];
    navigator.clipboard.writeText = async (text) => copied.push(text);
    $('#use .copy').click();
    for (const cord of document.querySelectorAll('#looks pull-cord')) {
      cord.click();
      $('#look + .copy').click();
    }
    return copied;
  });
  const [first, ...looks] = copies;
  assert.equal(fileOf(first), 'index.html');
  await openPage(t, first);
  await assertGoesDark();
  assert.equal(new Set(looks).size, 6);
  for (const look of looks) {
    await openPage(t, HEAD + ELEMENT + look);
    assert.ok(await page.driver.findElement(By.css('pull-cord')).getAccessibleName());
    await assertSwitches();
  }
});

test('the examples of Rope and World run in Node', async () => {
  assert.match(await node(snippets('README.md#In your program')[0].code), /^Float64Array\(82\)/);
  assert.equal(await node(snippets('docs/javascript.md#Rope')[0].code), '31 10\n');
  assert.equal(await node(snippets('docs/world.md#World')[0].code), '245000\n280\n');
  assert.equal(await node(snippets('docs/games.md#Add game mechanics')[0].code), '160\n');
});

test('the figures for substeps are those that their program prints', async () => {
  const [{ code }] = snippets('docs/tuning.md#Substeps keep the energy');
  assert.equal(await node(code), `${code.split('// ').at(-1)}`);
});

test('the ropes of 4, 12 and 40 links show their points', async (t) => {
  const canvas = '<canvas width="390" height="220"></canvas>';
  const manual = snippets('docs/tuning.md#Links set the shape');
  await openViteApp(t, create('links', manual, { 'index.html': canvas + APP }));
  await page.untilStill();
  const [few, some, many] = await page.run(() => {
    const { width, height } = $('canvas');
    return [0, 1, 2].map((third) => {
      const { data } = $('canvas')
        .getContext('2d')
        .getImageData((third * width) / 3, 0, width / 3, height);
      return data.filter((red, i) => i % 4 === 0 && red === 220 && data[i + 1] === 20).length;
    });
  });
  assert.ok(few > 0 && some > 1.5 * few && many > 1.5 * some, `${[few, some, many]}`);
});

test('a crate of planck.js swings up to the height that it fell from', async () => {
  assert.equal(await node(snippets('docs/recipes.md#planck.js')[0].code), '-2.00\n');
});

test('PixiJS draws a striped rope, which is paid out until it all hangs', async (t) => {
  const stripes = new PNG({ width: 16, height: 8 });
  stripes.data = Buffer.from(
    stripes.data.map((_, i) => (i % 4 === 3 || (i % 4 === 0 && i % 64 < 32) ? 255 : 0)),
  );
  const files = {
    'index.html': `<body style="margin:0">${APP}`,
    'public/rope.png': PNG.sync.write(stripes),
  };
  await openViteApp(t, create('pixi', snippets('docs/recipes.md#PixiJS'), files));
  const isStripedAt = async (y) => {
    const seen = luminances(await page.screenshot(), 200, y, 1, 16);
    return Math.min(...seen) < 0.02 && Math.max(...seen) > 0.1 && Math.max(...seen) < 0.4;
  };
  // At first it reaches only half as far.
  for (let tries = 0; !(await isStripedAt(395)); tries++) {
    assert.ok(tries < 120);
    await page.driver.sleep(500);
  }
  assert.deepEqual(await page.run(() => seen.warnings.filter((it) => !/GL|GPU/.test(it))), []);
});

test('CanvasRope’s example can be dragged', async (t) => {
  const canvas = '<body style="margin:0"><canvas width="400" height="300"></canvas>';
  await openViteApp(
    t,
    create('canvas', snippets('docs/canvas.md#CanvasRope'), { 'index.html': canvas + APP }),
  );
  await page.mouse({ x: 200, y: 60 }, 'down', ...glide({ x: 200, y: 60 }, 60, 0), 100);
  assert.ok(Math.min(...luminances(await page.screenshot(), 255, 55, 10, 10)) < 0.5);
});

test('so can CanvasWorld’s', async (t) => {
  const canvas = '<body style="margin:0"><canvas width="400" height="300"></canvas>';
  const manual = snippets('docs/canvas.md#CanvasWorld');
  await openViteApp(t, create('canvas-world', manual, { 'index.html': canvas + APP }));
  await page.mouse({ x: 200, y: 180 }, 'down', ...glide({ x: 200, y: 180 }, 90, -60), 400);
  assert.ok(Math.max(...luminances(await page.screenshot(), 290, 120, 6, 6)) < 0.7);
});

test('with Vite, the head script is served and the element is bundled', async (t) => {
  const manual = snippets('docs/install.md#With a bundler');
  const app = create('bundled', manual, { 'public/robots.txt': '' });
  await run(app, 'sh', '-ec', manual[0].code);
  await openViteApp(t, app);
  assert.equal(await page.run(() => fetch($('script[src*=init]').src).then(({ ok }) => ok)), true);
  await assertGoesDark();
});

test('Tailwind’s dark variant and daisyUI’s named themes follow it', async (t) => {
  const app = create('daisy', snippets('docs/sites.md#Tailwind and daisyUI'), {
    'public/robots.txt': '',
    'vite.config.js':
      "import tailwind from '@tailwindcss/vite'; export default { plugins: [tailwind()] }",
  });
  await run(app, 'sh', '-ec', snippets('docs/install.md#With a bundler')[0].code);
  await openViteApp(t, app);
  await assertGoesDark();
  const colors = () =>
    [document.body, document.querySelector('pull-cord')].map(
      (each) => getComputedStyle(each).color,
    );
  const [text, cord] = await page.run(colors);
  assert.notEqual(cord, text);
  assert.equal(await page.run(() => document.documentElement.dataset.theme), 'dracula');
});

test('bundled by webpack, it swings on a page with no charset, or in Shift_JIS', async (t) => {
  const app = create('webpack', [], {
    'main.js': `import 'tugline'; import { Rope } from 'tugline/rope';
      window.rope = new Rope({ from: [0, 0], to: [3, 4], links: 1 });`,
  });
  await node(`import webpack from 'webpack';
    webpack({ mode: 'production', context: '${app}', entry: './main.js', output: { path: '${app}' + '/dist' } },
      (error, stats) => { if (error || stats.hasErrors()) throw error ?? new Error(stats) });`);
  const server = await serve({ '/': join(app, 'dist') });
  t.after(() => server.close());
  for (const charset of ['', ';charset=Shift_JIS', ';charset=GBK']) {
    const headers = { 'Content-Type': `text/html${charset}` };
    await page.visit(
      server.add('<pull-cord></pull-cord><script src="/main.js"></script>', { headers }),
    );
    assert.notEqual(await page.run(() => document.characterSet), 'UTF-8');
    await assertSwitches();
    assert.equal(await page.run(() => rope.points.join()), '0,0,3,4');
  }
});
