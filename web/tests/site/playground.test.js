import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { By } from 'selenium-webdriver';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { assertNear, glide, hasWebGl, pictureOfCanvas, usePage } from '../harness/page.js';
import { ROOT } from '../harness/server.js';

const page = usePage();
const SCENES = `${ROOT}site/playground/scenes/`;

/** Opens the playground afresh. The running scene's exports are `window.scene`. */
async function visit(path) {
  await page.driver.get('about:blank');
  await page.visit(`${page.server.origin}/${path}`);
  await page.until(() => $('#settings input'));
}

/** Where a place in a scene's view is on the screen. */
async function onScreen(x, y) {
  const box = await page.run(() => $('canvas').getBoundingClientRect().toJSON());
  return { x: box.x + (x * box.width) / 600, y: box.y + (y * box.height) / 400 };
}

test('each scene moves, and shows its own file in colour. Only one loads Rapier', async () => {
  await visit('playground/');
  const tabs = await page.driver.findElements(By.css('[name=scene]'));
  assert.equal(tabs.length, readdirSync(SCENES).length);
  const largest = () =>
    Math.max(...performance.getEntriesByType('resource').map((it) => it.decodedBodySize));
  assert.ok((await page.run(largest)) < 1e6);
  const hasThree = () =>
    performance.getEntriesByType('resource').some((it) => it.name.includes('three'));
  assert.equal(await page.run(hasThree), false);
  for (const tab of tabs) {
    const source = readFileSync(`${SCENES}${await tab.getAttribute('value')}.js`, 'utf8');
    if (source.includes('WebGL') && !(await page.run(hasWebGl))) continue;
    await page.run((input) => input.click(), tab);
    await page.until((text) => $('#source').textContent === text && $('#settings input'), source);
    const before = await page.run(pictureOfCanvas);
    await page.driver.wait(async () => (await page.run(pictureOfCanvas)) !== before, 20_000);
    await page.until(() => $('#source .hljs-keyword'));
  }
  assert.ok((await page.run(largest)) > 1e6);
});

test('a slider changes the running scene, and the address holds its value', async () => {
  await visit('playground/#pulley?LEFT=5000&right=abc');
  assert.deepEqual(await page.run(() => scene.settings), { left: 600, right: 320, friction: 0.05 });
  await page.driver.findElement(By.css('[name=right]')).sendKeys('\uE014');
  assert.equal(await page.run(() => scene.world.ropes[0].masses.at(-1)), 290);
  await visit(`playground/${await page.run(() => location.hash)}`);
  assert.deepEqual(await page.run(() => [scene.settings.left, $('[name=right]').value]), [
    600,
    '330',
  ]);
});

test('a scene says that it is loading, can be left, and loads once', CHROMIUM_ONLY, async (t) => {
  const network = (conditions) =>
    page.cdp('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: -1,
      ...conditions,
    });
  const choose = (name) => page.run((value) => $(`[value=${value}]`).click(), name);
  await visit('playground/#pulley');
  await page.cdp('Network.enable');
  t.after(() => network());
  await network({ downloadThroughput: 20_000 });
  await choose('bridge');
  await page.until(() => $('#source').textContent.includes('RAPIER'));
  assert.equal(await page.run(() => $('#status').textContent), 'Loading…');
  await choose('pulley');
  await page.until(() => $('[name=right]') && !$('#status').textContent);

  await network();
  await choose('bridge');
  await page.until(() => $('[name=length]'));
  await network({ offline: true });
  await page.run(() => {
    window.before = scene;
    $('#restart').click();
  });
  await page.until(() => $('[name=length]') && scene !== before);
});

test('the hook flies, and catches on what is in its way', async () => {
  await visit('playground/#hook');
  await page.until(() => scene.world.bodies[1].pinned);
  const [x, y] = await page.run(() => scene.world.bodies[1].position);
  assertNear({ x, y }, { x: 250, y: 26 }, 15);
  await page.until(() => Math.abs(scene.world.winches[0].out - scene.settings.length) < 2);
});

test('on slow frames it catches at the same place', async () => {
  await visit('playground/#pulley');
  await page.run(() => {
    const request = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (callback) =>
      request(() => {
        now += 70;
        callback(now);
      });
    location.hash = 'hook';
  });
  await page.until(() => window.scene?.settings.length && scene.world.bodies[1].pinned);
  const [x, y] = await page.run(() => scene.world.bodies[1].position);
  assertNear({ x, y }, { x: 250, y: 26 }, 8);
});

test('the weak bridge bears two crates, and breaks under more', async () => {
  await visit('playground/#breaking');
  await page.untilStill();
  assert.equal(await page.run(() => scene.world.ropes.length), 1);
  for (const x of [240, 300, 360, 270, 330, 300, 250, 350])
    await page.mouse(await onScreen(x, 40), 'down', 'up', 400);
  await page.until(() => scene.world.ropes.length > 1);
});

test('a fast swipe across both legs of a V cuts both', async () => {
  await visit('playground/#cutting');
  await page.mouse(await onScreen(10, 60), 'down', await onScreen(590, 60), 'up');
  assert.equal(await page.run(() => scene.world.ropes.length), 9);
});

test("the curtain's ball jumps neither to a press on empty stage, nor to one on itself", async () => {
  await visit('playground/#curtain?wind=0');
  const isSolid = (x, y) => {
    const scale = $('canvas').width / 600;
    return (
      $('canvas')
        .getContext('2d')
        .getImageData(x * scale, y * scale, 1, 1).data[3] === 255
    );
  };
  const [empty, ball] = [await onScreen(200, 370), await onScreen(520, 250)];
  await page.mouse(empty, 'down', ...glide(empty, 6, 0), 'up', ball, 'down', 100);
  assert.deepEqual(
    [await page.run(isSolid, 200, 370), await page.run(isSolid, 470, 250)],
    [false, true],
  );
  await page.mouse(await onScreen(220, 370));
  await page.until(isSolid, 200, 370);
});

test("the bridge's crate stops at the cliff that it is dragged into", async () => {
  await visit('playground/#bridge');
  await page.until(() => scene.world.bodies.every((body) => Math.hypot(...body.velocity) < 0.05));
  const [index, x, y] = await page.run(() => {
    const heights = scene.world.bodies.map((body) => body.position[1]);
    const top = heights.indexOf(Math.max(...heights));
    return [top, ...scene.world.bodies[top].position];
  });
  // In metres. The cliff's top is at 2, and a crate is 0.46 high.
  const at = (x, y) => onScreen(100 * x, 400 - 100 * y);
  const [from, above, inside] = [await at(x, y), await at(0.4, 3.2), await at(0.4, 0.8)];
  await page.mouse(from, 'down', ...glide(from, above.x - from.x, above.y - from.y, 20), 500);
  await page.mouse(...glide(above, 0, inside.y - above.y, 20), 1000);
  // On a slow machine the scene lags. The crate may also have knocked another under itself.
  await page.until((i) => Math.hypot(...scene.world.bodies[i].velocity) < 0.05, index);
  const places = await page.run(() => scene.world.bodies.map((body) => body.position));
  const lowest = Math.min(...places.filter(([x]) => x < 0.8).map(([, y]) => y));
  assert.ok(lowest > 2.21 && lowest < 2.33, `${places}`);
});

test('side by side, only the elastic rope stretches', async () => {
  await visit('playground/#solvers');
  const stretches = () =>
    [...$('canvas').textContent.matchAll(/([\d.]+)%/g)].map((match) => +match[1]);
  await page.until(`() => (${stretches})()[1] > 20`);
  assert.ok((await page.run(stretches))[0] < 0.05);
});

test('on a phone a swipe on empty stage scrolls, and one across cuts', CHROMIUM_ONLY, async (t) => {
  await page.asPhone(t, 360, 640);
  // Nothing swings near these places.
  for (const [name, x] of Object.entries({ curtain: 40, hook: 580 })) {
    await visit(`playground/#${name}`);
    const from = await onScreen(x, 330);
    await page.touch(from, ...glide(from, 0, -120), 100, []);
    await page.until(() => scrollY > 50);
  }
  await visit('playground/#cutting');
  const from = await onScreen(2, 100);
  await page.touch(from, ...glide(from, 320, 0), []);
  assert.ok((await page.run(() => scene.world.ropes.length)) >= 9);

  await visit('playground/#cutting');
  const below = await onScreen(110, 250);
  await page.touch(below, ...glide(below, 20, -120), []);
  assert.deepEqual(await page.run(() => [scene.world.ropes.length > 3, scrollY]), [true, 0]);
});

test('when a phone is turned the scene goes on, in proportion', CHROMIUM_ONLY, async (t) => {
  await page.asPhone(t, 360, 640);
  await visit('playground/#sign?wind=0');
  await page.asPhone(t, 640, 360);
  await page.until(
    () => innerWidth === 640 && Math.abs($('canvas').width - $('canvas').clientWidth) < 2,
  );
  const { width, height } = await page.run(() => $('canvas').getBoundingClientRect().toJSON());
  assert.ok(Math.abs(width / height - 1.5) < 0.01 && height < 360);
  await page.until(
    () =>
      Math.hypot(...scene.world.bodies[0].velocity) < 9 &&
      scene.world.bodies[0].position[1] > 212.35,
  );
  const from = await onScreen(310, 210);
  await page.touch(from, ...glide(from, 0.1 * width, -0.1 * height), 500);
  const [x, y] = await page.run(() => scene.world.bodies[0].position);
  assertNear({ x, y }, { x: 370, y: 174 }, 8);
  await page.touch([]);
});
