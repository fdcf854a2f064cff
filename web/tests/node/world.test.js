import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Rope, World } from 'tugline/rope';

const near = (actual, expected, within = 0.01) =>
  assert.ok(
    Math.hypot(...expected.map((value, i) => value - actual[i])) <= within,
    `${actual} is not ${expected}`,
  );

function settle(world) {
  for (let frame = 0; frame < 3600 && !world.asleep; frame++) world.step(1 / 60);
  assert.ok(world.asleep);
}

/** A ball that hangs 110 below a pin. */
function bob(world = new World({ damping: 2 })) {
  const rope = world.addRope({ from: [0, 0], to: [0, 100], links: 10 });
  const ball = world.addBody({ at: [0, 110], radius: 10, mass: 200 });
  rope.pin(0);
  return { world, rope, ball, hook: world.attach(rope, 10, ball, [0, -10]) };
}

test('a tie bears its load, and follows the world’s gravity and wind', () => {
  const { world, ball, hook } = bob();
  settle(world);
  near(hook.force, [0, 200 * 980], 1);
  Object.assign(world, { gravity: [0, 100], wind: [25, 0], damping: 4 });
  assert.deepEqual([world.gravity, world.wind, world.damping], [[0, 100], [25, 0], 4]);
  settle(world);
  near(ball.position, [110 * Math.SQRT1_2, 110 * Math.SQRT1_2], 0.2);
  near([ball.angle], [-Math.PI / 4]);
});

test('a world’s rope has a rope’s own members, and starts slack or through points', () => {
  const world = new World({ gravity: [0, -980] });
  const slack = world.addRope({ from: [0, 0], to: [100, 0], links: 10, length: 150, radius: 1 });
  assert.ok(slack.points[11] < -40);
  const rope = world.addRope({ through: [0, 50, 30, 50, 30, 90], stiffness: 1e9 });
  rope.setMass(2, 5);
  rope.applyImpulse(2, 10, 0);
  rope.translate(1, 0);
  rope.setLength(140);
  assert.deepEqual([rope.length, rope.masses[2], rope.velocities[4]], [140, 5, 2]);
  assert.deepEqual([rope.crossings([9, 0], [9, 99]), rope.nearest(40, 80).link], [[0], 1]);
  assert.equal(rope.step, undefined);
});

test('a body is thrown, struck, put on an axle and carried', () => {
  const world = new World({ gravity: [0, 0] });
  const disc = world.addBody({ at: [0, 0], radius: 2, mass: 4, angle: 1 });
  disc.setVelocity(3, 0, 0.5);
  disc.applyImpulse(0, 8, [2, 0]);
  disc.setVelocity(...disc.velocity);
  near([...disc.velocity, disc.spin], [3, 2, 2.5], 1e-9);
  disc.pin(10, 10);
  world.step(0.2);
  near([...disc.position, disc.angle], [10, 10, 1.5], 1e-9);
  disc.pin();
  world.step(0.2);
  disc.unpin();
  world.step(0.2);
  near(disc.position, [10, 10]);
});

test('its obstacles serve every rope and body, and can be moved and removed', () => {
  const { world, rope, ball } = bob();
  const floor = world.addPolygon({ points: [-500, 200, 500, 200, 500, 220, -500, 220] });
  rope.cut(4);
  settle(world);
  near([ball.position[1]], [190], 0.3);
  for (let frame = 1; frame <= 60; frame++) {
    floor.moveTo(0, 210 - frame / 2, 0);
    world.step(1 / 60);
  }
  settle(world);
  near([ball.position[1]], [160], 0.3);
  floor.remove();
  assert.equal(world.asleep, false);
  assert.throws(() => floor.moveTo(0, 0), /obstacle must be one that this world still has/);
});

test('after a restore the old handles work again, and the later ones are stale', () => {
  const { world, rope, ball, hook } = bob();
  const snapshot = world.snapshot();
  const far = rope.cut(3);
  ball.remove();
  assert.deepEqual([world.ropes.length, world.bodies.length], [2, 0]);
  assert.throws(() => ball.position, /body must be one that this world still has/);
  assert.throws(() => hook.force, /tie must be/);
  world.restore(snapshot);
  assert.ok(world.ropes.length === 1 && world.ropes[0] === rope && world.bodies[0] === ball);
  assert.deepEqual([ball.position, rope.points.length], [[0, 110], 22]);
  hook.remove();
  assert.throws(() => far.points, /rope must be one that this world still has/);
  assert.throws(() => new World().restore(snapshot), /snapshot must be one of this world/);
});

test('a bad argument is refused by name, and changes nothing', () => {
  const [{ world, rope, ball }, foreign] = [bob(), bob()];
  const line = { from: [0, 0], to: [9, 0], links: 3 };
  for (const [name, call] of [
    ['substeps', () => new World({ substeps: 0.5 })],
    ['tickRate', () => new World({ tickRate: 1 })],
    ['solver', () => new World({ solver: 'verlet' })],
    ['damping', () => world.addRope({ ...line, damping: 1 })],
    ['from', () => world.addRope({ ...line, through: [0, 0, 1, 1] })],
    ['through', () => world.addRope({ through: 'points' })],
    ['links', () => world.addRope({ ...line, links: 0 })],
    ['at', () => world.addBody({ radius: 1 })],
    ['inertia', () => world.addBody({ at: [0, 0] })],
    ['mass', () => world.addBody({ at: [0, 0], radius: 1, mass: '2' })],
    ['rope', () => world.tie(new Rope(line), 0, rope, 0)],
    ['other', () => world.tie(rope, 0, foreign.rope, 0)],
    ['point', () => world.tie(rope, 0, rope, 1.5)],
    ['body', () => world.attach(rope, 0, foreign.ball)],
    ['place', () => world.attach(rope, 0, ball, [0])],
    ['spin', () => ball.setVelocity(1, 1, Number.NaN)],
    ['y', () => ball.pin(1)],
  ]) {
    assert.throws(call, ({ message }) => message.startsWith(name), name);
  }
  for (const each of [world, foreign.world]) each.step(0.2);
  assert.deepEqual(rope.points, foreign.rope.points);
  assert.deepEqual([world.ropes.length, world.bodies.length], [1, 1]);
});

test('a freed world and its handles say so', () => {
  const { world, rope } = bob();
  world.free();
  world.free();
  assert.throws(() => world.step(0.1), /this world has been freed/);
  assert.throws(() => rope.points, RangeError);
});

test('a second remove() of anything does nothing, and a removed obstacle cannot be moved', () => {
  const { world, rope, ball, hook } = bob();
  const alone = new Rope({ from: [0, 0], to: [9, 0], links: 3 });
  const pegs = [world, alone].map((each) => each.addCircle({ center: [50, 0], radius: 5 }));
  for (const thing of [hook, ball, rope, ...pegs].flatMap((it) => [it, it])) thing.remove();
  assert.deepEqual([world.ropes, world.bodies], [[], []]);
  const refusal = { name: 'RangeError', message: /^obstacle must be one .* removed/ };
  for (const peg of pegs) assert.throws(() => peg.moveTo(0, 0), refusal);
});

test('in a solid world ropes rest on ropes and bodies on bodies, unless they say otherwise', () => {
  const world = new World({ solid: true, damping: 2 });
  const line = (y, more) =>
    world.addRope({ from: [-40, y], to: [40, y], links: 16, radius: 2, ...more });
  world.addCapsule({ from: [-500, 5], to: [500, 5], radius: 5 });
  const ropes = [
    line(-10, { mass: 34 }),
    line(-20, { friction: 0.5 }),
    line(-30, { solid: false }),
  ];
  const points = [-10, -10, 10, -10, 10, 10, -10, 10];
  const crate = (y, more) => world.addBody({ at: [200, y], points, friction: 0.5, ...more });
  const crates = [crate(-15), crate(-45, { inertia: Infinity }), crate(-75, { solid: false })];
  settle(world);
  near(
    ropes.map((rope) => rope.points[17]),
    [-2, -6, -2],
    0.1,
  );
  near(
    crates.map((body) => body.position[1]),
    [-10, -30, -10],
    0.3,
  );
  assert.equal(ropes[0].masses[0], 2);
  assert.throws(() => line(0, { radius: 0 }), /^RangeError: radius must be .* for a solid rope/);
  assert.throws(() => crate(0, { solid: 'yes' }), /^TypeError: solid must be true or false/);
});

test('a ball comes back with the share of its speed that its bounce says', () => {
  const world = new World({ gravity: [0, 0] });
  world.addCircle({ center: [100, 0], radius: 20 });
  const ball = world.addBody({ at: [0, 0], radius: 10, bounce: 0.5 });
  ball.setVelocity(400, 0);
  world.step(0.25);
  near(ball.velocity, [-200, 0], 2);
});

/** By how many megabytes the engine's memory has grown, in a process of its own that runs a `script`. */
function memoryTakenBy(script) {
  const program = `import { World } from 'tugline/rope';
    let memory;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, parts) {
        const instance = new Instance(...parts);
        ({ memory } = instance.exports);
        return instance;
      },
    });
    const world = new World();
    let before = memory.buffer.byteLength;
    const fromHere = () => { before = memory.buffer.byteLength };
    (${script})(world, fromHere);
    console.log((memory.buffer.byteLength - before) / 1e6, process.memoryUsage().arrayBuffers / 1e6);`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program]);
  return String(printed).split(' ').map(Number);
}

test('snapshots that are forgotten are collected, even in a loop that never yields', () => {
  const [inWasm, inJavaScript] = memoryTakenBy((world) => {
    const line = (from, to) => world.addRope({ from, to, links: 36 });
    const rows = Array.from({ length: 10 }, (_, i) => line([0, 30 * i], [270, 30 * i]));
    for (let j = 0; j < 10; j++) {
      const column = line([30 * j, 0], [30 * j, 270]);
      for (const [i, row] of rows.entries()) world.tie(row, 4 * j, column, 4 * i);
    }
    rows[0].pin(0);
    const kept = [];
    for (let taken = 0; taken < 2400; taken++) {
      if (taken % 8 === 0) world.step(1 / 60);
      kept[taken % 8] = world.snapshot();
    }
    world.restore(kept[3]);
  });
  assert.ok(inWasm < 10 && inJavaScript < 90, `${inWasm} MB and ${inJavaScript} MB`);
});

test('snapshots share the obstacles that have not changed', () => {
  const [inWasm, inJavaScript] = memoryTakenBy((world, fromHere) => {
    for (let x = 0; x < 20_000; x++) world.addPolygon({ points: [x, 0, x + 1, 0, x + 1, 1, x, 1] });
    const lift = world.addCircle({ center: [0, -50], radius: 5 });
    world.step(1 / 60);
    fromHere();
    globalThis.kept = Array.from({ length: 200 }, (_, frame) => {
      lift.moveTo(frame, -50);
      world.step(1 / 60);
      return world.snapshot();
    });
  });
  assert.ok(inWasm < 2 && inJavaScript < 5, `${inWasm} MB and ${inJavaScript} MB`);
});

test('a rope of too many links is refused before any room is made for it', () => {
  const [inWasm] = memoryTakenBy((world) => {
    try {
      world.addRope({ from: [0, 0], to: [1, 0], links: 1e9 });
    } catch ({ message }) {
      if (message.startsWith('links must be')) return;
    }
    throw new Error('it was not refused');
  });
  assert.ok(inWasm < 2, `${inWasm} MB`);
});
