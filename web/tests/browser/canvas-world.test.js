import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, glide, usePage } from '../harness/page.js';

const page = usePage();

/** A rope that hangs at x = 100, and a crate on a floor at x = 300, on a canvas at the page's corner. */
async function openWorld(options = '{}') {
  await page.open(
    `<style>body{margin:0}canvas{display:block}</style><canvas width="400" height="400"></canvas>
    <script type="module">import { CanvasWorld } from '/dist/canvas.js'; import { World } from '/dist/rope.js';
    const world = new World({ damping: 4 }), heard = [];
    const rope = world.addRope({ from: [100, 20], to: [100, 220], links: 20, radius: 8 });
    rope.pin(0);
    const floor = world.addCapsule({ from: [-500, 390], to: [900, 390], radius: 10, friction: 1 });
    const crate = world.addBody({ at: [300, 350], points: [-30, -30, 30, -30, 30, 30, -30, 30], mass: 50 });
    const pixel = (x, y) => [...$('canvas').getContext('2d').getImageData(x, y, 1, 1).data];
    const place = ([x, y]) => ({ x, y });
    const stage = new CanvasWorld($('canvas'), world, ${options});
    Object.assign(window, { CanvasWorld, world, rope, floor, crate, stage, heard, pixel, place });
    </script>`,
    { head: '' },
  );
  await page.untilStill();
}

test('a rope is as thick as its radius, and each thing has its colour', async () => {
  await openWorld("{ color: () => '#f00', bodyColor: '#0f0', obstacleColor: 'blue' }");
  const pixels = await page.run(() => [
    pixel(106, 100),
    pixel(109, 100),
    pixel(300, 350),
    pixel(20, 390),
  ]);
  const channels = pixels.map((pixel) => pixel.map((part) => Math.round(part / 255)).join(''));
  assert.deepEqual(channels, ['1001', '0000', '0101', '0011']);
});

test('a context that was lost at rest is drawn again', async () => {
  await openWorld();
  const alphas = await page.run(() => {
    $('canvas').getContext('2d').reset();
    const lost = pixel(300, 350)[3];
    $('canvas').dispatchEvent(new Event('contextrestored'));
    return [lost, pixel(300, 350)[3]];
  });
  assert.deepEqual(alphas, [0, 255]);
});

test('by tension, a rope is red at its top and blue at its end', async () => {
  await openWorld('{ taut: 20 * 980 }');
  const [top, end] = await page.run(() => [pixel(106, 36), pixel(106, 215)]);
  assert.ok(top[0] > top[2] + 100 && end[2] > end[0]);
});

test('a rope and a body are dragged by where they are taken, and then rest', async () => {
  await openWorld();
  const from = { x: 112, y: 220 };
  await page.mouse(from, 'down', ...glide(from, 100, -80), 400);
  assertNear(await page.run(() => place(rope.points.slice(-2))), { x: 200, y: 140 }, 1.5);
  const top = { x: 300, y: 325 };
  await page.mouse('up', top, 'down', ...glide(top, 0, -200), 400);
  assertNear(await page.run(() => place(crate.position)), { x: 300, y: 150 }, 2);
  await page.mouse('up');
  await page.untilStill();
  assertNear(await page.run(() => place(crate.position)), { x: 300, y: 350 }, 2);
});

test('a view is shown whole, either way up, and keeps the hand inside it', async () => {
  await openWorld('{ view: [0, 400, 800, -400] }');
  assert.deepEqual(await page.run(() => [pixel(150, 125)[3], pixel(150, 275)[3]]), [255, 0]);
  const from = { x: 150, y: 125 };
  await page.mouse(from, 'down', ...glide(from, 100, 260), 500);
  assertNear(await page.run(() => place(crate.position)), { x: 500, y: 0 }, 3);
});

test('a scene hears taps and swipes on nothing, takes what it likes, and draws over all', async () => {
  await openWorld(`{
    tap: (at) => heard.push('tap ' + at), swipe: (from, to) => heard.push('swipe ' + [from, to]),
    take: ([x]) => x < 120 ? { move: (to) => heard.push('move ' + to), release: () => heard.push('release') } : undefined,
    over: (context) => context.fillRect(295, 345, 10, 10),
  }`);
  await page.mouse({ x: 200, y: 50 }, 'down', 'up', 'down', { x: 250, y: 60 }, 50, 'up');
  await page.mouse({ x: 100, y: 100 }, 'down', 'up');
  const expected = ['tap 200,50', 'swipe 200,50,250,60', 'move 100,100', 'release'];
  assert.deepEqual(
    await page.run(() => [...new Set(heard)].filter((it) => it !== 'swipe 200,50,200,50')),
    expected,
  );
  assert.deepEqual(await page.run(() => pixel(300, 350)), [0, 0, 0, 255]);
});

test('a rope that swings past the pointer, between two moves of a swipe, is still crossed', async () => {
  await openWorld('{ swipe: (from, to) => heard.push(...rope.crossings(from, to)) }');
  await page.mouse({ x: 20, y: 105 }, 'down', { x: 90, y: 105 });
  await page.run(() => rope.pin(0, 70, 20));
  await page.untilStill();
  await page.mouse({ x: 200, y: 105 }, 'up');
  assert.deepEqual(await page.run(() => [...new Set(heard)]), [8]);
});

test('any change to the world wakes it, and what is removed from the hand is let go', async () => {
  await openWorld();
  for (const change of [
    () => crate.applyImpulse(0, -9000),
    () => rope.cut(10),
    () => floor.moveTo(200, 385),
  ]) {
    const before = await page.run(() => seen.frames);
    await page.run(`() => void (${change})()`);
    await page.until((frames) => seen.frames > frames + 5, before);
    await page.untilStill();
  }
  await page.mouse({ x: 100, y: 100 }, 'down');
  await page.run(() => rope.remove());
  await page.mouse({ x: 150, y: 100 }, 50);
  await page.run(() => world.free());
  await page.mouse({ x: 160, y: 100 }, 'up');
  await page.untilStill();
});

test('destroy() stops it and clears the canvas, and bad arguments are named', async () => {
  await openWorld();
  const errors = await page.run(() => {
    stage.destroy();
    seen.frames = 0;
    crate.applyImpulse(0, -9000);
    const bad = [
      { view: [0, 0, 0, 1] },
      { view: 5 },
      { taut: 0 },
      { color: 'blurple' },
      { tap: 1 },
      { size: 1 },
    ];
    return [[null, world], [$('canvas'), {}], ...bad.map((it) => [$('canvas'), world, it])].map(
      (given) => {
        try {
          return new CanvasWorld(...given);
        } catch (error) {
          return error.message.split(' ')[0];
        }
      },
    );
  });
  assert.equal(errors.join(' '), 'canvas world view view taut color tap size');
  assert.deepEqual(await page.run(() => [seen.frames, pixel(300, 350)[3]]), [0, 0]);
});

for (const pattern of ['twisted', 'chain']) {
  test(`the pattern of a ${pattern} rope moves with it as it is wound`, async () => {
    await openWorld(`{ pattern: '${pattern}' }`);
    const column = (top) =>
      page.run((y) => Array.from({ length: 40 }, (_, i) => pixel(104, y + i)).flat(), top);
    const before = await column(150);
    await page.run(() => {
      world.addWinch(rope, { out: 193 });
    });
    await page.untilStill();
    const apart = (after) => after.reduce((sum, part, i) => sum + Math.abs(part - before[i]), 0);
    assert.ok(apart(await column(143)) < apart(await column(150)) / 5);
  });
}

test('a chain of ground is a line, a sensor is faint, and a winch has a drum', async () => {
  await openWorld();
  await page.run(() => {
    world.addChain({ points: [200, 50, 300, 50, 300, 150], radius: 3 });
    world.addCircle({ center: [250, 200], radius: 20, sensor: true });
    world.addWinch(rope);
  });
  await page.untilStill();
  const alphas = await page.run(() =>
    [pixel(250, 50), pixel(280, 70), pixel(250, 200), pixel(125, 20)].map((it) => it[3]),
  );
  assert.deepEqual(
    alphas.map((alpha) => Math.round(alpha / 51)),
    [5, 0, 1, 5],
  );
});

test('when a rope breaks in the hand, the hand keeps its part and can let go of it', async () => {
  await openWorld();
  await page.run(() => {
    rope.strength = 40 * 980;
  });
  const from = { x: 100, y: 220 };
  await page.mouse(
    from,
    'down',
    ...glide(from, 150, 20),
    300,
    ...glide({ x: 250, y: 240 }, 0, -200),
    400,
  );
  const isHeld = () =>
    world.ropes.some((it) => Math.hypot(it.points.at(-2) - 250, it.points.at(-1) - 40) < 2);
  assert.deepEqual(
    [await page.run(isHeld), await page.run(() => world.ropes.length > 1)],
    [true, true],
  );
  await page.mouse('up', 400);
  assert.equal(await page.run(isHeld), false);
});
