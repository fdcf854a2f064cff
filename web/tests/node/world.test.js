import assert from 'node:assert/strict';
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
