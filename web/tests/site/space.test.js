/** The playground's scenes in 3D, under real pointers. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHROMIUM_ONLY } from '../harness/browser.js';
import { glide, usePage } from '../harness/page.js';

const page = usePage();

async function visit(scene) {
  await page.driver.get('about:blank');
  await page.visit(`${page.server.origin}/playground/#${scene}`);
  await page.until(() => $('#settings input'));
}

/** Drawing with no graphics card is slow, and the scene lags. */
const until = (holds) => page.driver.wait(() => page.run(holds), 90_000, `waited for ${holds}`);

/** Where the first body is on the screen, once it has nearly stopped. */
async function findBody() {
  await until(() => scene.world.bodies.every((it) => Math.hypot(...it.velocity, ...it.spin) < 0.3));
  return page.run(() => {
    const { x, y } = scene.camera.position
      .clone()
      .fromArray(scene.world.bodies[0].position)
      .project(scene.camera);
    const box = $('canvas').getBoundingClientRect();
    return { x: box.x + (box.width * (1 + x)) / 2, y: box.y + (box.height * (1 - y)) / 2 };
  });
}

const view = () => page.run(() => scene.camera.position.toArray().map((it) => it.toFixed(6)));

test(
  'a pull on the chain switches the lamp, and a drag beside it turns the view',
  CHROMIUM_ONLY,
  async () => {
    await visit('lamp');
    const [pendant, before] = [await findBody(), await view()];
    await page.mouse(pendant, 'down', ...glide(pendant, 0, 50, 4));
    await until(() => !scene.light.isOn);
    await page.mouse('up');
    assert.deepEqual([await view(), await page.run(() => scene.light.isHeld)], [before, false]);

    const beside = { x: pendant.x + 200, y: pendant.y };
    await page.mouse(beside, 'down', ...glide(beside, 60, 0, 4), 'up');
    assert.notDeepEqual(await view(), before);
    assert.deepEqual(await page.run(() => [scene.light.isOn, seen.errors]), [false, []]);
  },
);

test(
  'on a phone a finger drags the badge, which then turns back to face it',
  CHROMIUM_ONLY,
  async (t) => {
    await page.asPhone(t);
    await visit('lanyard');
    const [badge, before] = [await findBody(), await view()];
    await page.touch(badge, ...glide(badge, 70, -50, 5));
    await until(() => scene.world.bodies[0].position[0] > 0.4);
    await page.touch([]);
    assert.deepEqual([await view(), await page.run(() => scrollY)], [before, 0]);
    await until(
      () =>
        Math.hypot(...scene.world.bodies[0].spin) < 0.05 &&
        Math.abs(scene.world.bodies[0].rotation[3]) > 0.999,
    );
  },
);

test(
  'the knot is pulled tight without coming undone, and drops on the floor',
  CHROMIUM_ONLY,
  async () => {
    await visit('knot?apart=3.4');
    await until(() => scene.world.ropes[0].tensions[0] > 30);
    const taken = await page.run(() => {
      const { points, length, radius } = scene.world.ropes[0];
      return (length - Math.abs(points[0] - points.at(-3))) / (2 * radius);
    });
    assert.ok(taken > 9 && taken < 16, `it takes ${taken} diameters`);
    await page.run(() => Object.assign(scene.settings, { held: 0 }));
    await until(() =>
      scene.world.ropes[0].points.every((it, i) => i % 3 !== 1 || (it > 0.02 && it < 0.3)),
    );
  },
);
