/** What a game needs round its rope. The engine's own tests have the physics. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Rope, World } from 'tugline/rope';

const near = (actual, expected, within = 0.01) =>
  assert.ok(
    Math.hypot(...expected.map((value, i) => value - actual[i])) <= within,
    `${actual} is not ${expected}`,
  );

function play(world, seconds, each = () => {}) {
  for (let frame = 0; frame < seconds * 60; frame++) {
    world.step(1 / 60);
    each();
  }
}

const pick = (from, names) =>
  Object.fromEntries(Object.keys(names).map((name) => [name, from[name]]));

test('contacts and hits give the very handles, with a normal from a to b', () => {
  const world = new World();
  const ground = world.addChain({ points: [-99, 50, 0, 50, 99, 50] });
  const coin = world.addCircle({ center: [0, 20], radius: 3, sensor: true });
  const ball = world.addBody({ at: [0, 0], radius: 5, mass: 2 });
  const began = [];
  play(world, 2, () => began.push(...world.contacts.filter((it) => it.began)));
  assert.ok(
    began.length === 2 && began[0].b === coin && began[1].b === ground && began[1].a === ball,
  );
  const [{ at, normal, impulse }] = world.contacts;
  near([...at, ...normal, impulse], [0, 50, 0, 1, (2 * 980) / 60], 0.1);

  const rope = world.addRope({ from: [40, 0], to: [40, 40], links: 4, radius: 1, layer: 2 });
  const { what, ...hit } = world.raycast([0, 25], [99, 25]);
  assert.ok(what === rope && world.pick([0, 45]).what === ball);
  assert.deepEqual(hit, { at: [39, 25], normal: hit.normal, distance: 39, link: 2 });
  assert.equal(world.raycast([0, 25], [99, 25], { mask: ~2 }), null);
  assert.ok(world.pick([42, 25], 30, { mask: 1 }).what === ground);
});

test('layers, sensors and gravityScale can be set at any time', () => {
  const world = new World();
  const shelves = [20, 60, 100].map((y) =>
    world.addCapsule({ from: [-50, y], to: [50, y], radius: 5 }),
  );
  const ball = world.addBody({ at: [0, 0], radius: 5 });
  for (const [change, depth] of [
    [() => {}, 10],
    [() => Object.assign(shelves[0], { mask: ~1 }), 50],
    [() => Object.assign(shelves[1], { sensor: true }), 90],
    [() => Object.assign(ball, { layer: 1 << 31, gravityScale: -1 }), 30],
  ]) {
    change();
    play(world, 1);
    near(ball.position, [0, depth], 0.1);
  }
  assert.deepEqual([ball.layer, shelves[0].mask], [2 ** 31, 0xfffffffe]);
});

test('all that a thing was made with can be read from its handle', () => {
  const air = {
    gravity: [0, 9],
    wind: [1, 0],
    damping: 0.5,
    substeps: 3,
    tickRate: 49,
    solid: true,
  };
  const world = new World(air);
  const filter = { layer: 6, mask: 5, sensor: true, friction: 0.25 };
  const own = {
    links: 4,
    length: 50,
    radius: 1,
    stiffness: 1e9,
    bending: 3,
    mass: 0.7,
    layer: 2,
    mask: 3,
  };
  const rope = world.addRope({ from: [0, 0], to: [40, 0], ...own, strength: 99 });
  const points = Float64Array.of(-2, -1, 2, -1, 0, 2);
  const made = {
    angle: 1,
    mass: 3,
    inertia: 100,
    radius: 2,
    points,
    bounce: 0.5,
    gravityScale: 2,
    ...filter,
  };
  const body = world.addBody({ at: [5, 6], ...made });
  const tie = world.attach(rope, 4, body, [1, 2], { strength: 7 });
  const knot = world.tie(rope, 3, rope, 4);
  const shapes = {
    addCircle: { center: [1, 2], radius: 3, ...filter },
    addCapsule: { from: [0, 0], to: [4, 2], radius: 1 },
    addPolygon: { points, radius: 0 },
    addChain: { points, closed: true },
  };
  const obstacles = Object.entries(shapes).map(([add, options]) => [world[add](options), options]);
  const [winch, slider] = [
    world.addWinch(rope, { out: 25 }),
    world.addSlider(rope, body, { at: 31.25, place: [1, 0] }),
  ];
  winch.drive(2, 8);
  for (const [handle, options] of [
    [world, air],
    [rope, { ...own, ...air, strength: 99 }],
    [new Rope({ from: [0, 0], to: [40, 0], ...own, ...air }), { ...own, ...air, solver: 'direct' }],
    [body, { ...made, position: [5, 6], solid: true }],
    [tie, { index: 4, place: [1, 2], strength: 7 }],
    [knot, { index: 3, otherIndex: 4, strength: Infinity }],
    [winch, { out: 25, speed: 2, force: 8 }],
    [slider, { at: 31.25, place: [1, 0], speed: 0, force: 0 }],
    ...obstacles,
  ]) {
    assert.deepEqual(pick(handle, options), options);
  }
  assert.ok(
    [tie.rope, knot.other, winch.rope, slider.rope].every((it) => it === rope) && tie.body === body,
  );
  assert.ok(
    world.ties.length === 2 && world.ties[0] === tie && world.obstacles[3] === obstacles[3][0],
  );
});

test('assigning to what cannot be set throws, even outside strict mode', () => {
  const world = new World();
  const line = { from: [0, 0], to: [40, 0], links: 4 };
  const [rope, body] = [world.addRope(line), world.addBody({ at: [0, 0], radius: 1 })];
  const assign = new Function('handle', 'name', 'handle[name] = 1');
  for (const [handle, names] of [
    [world, 'ropes contacts substeps asleep'],
    [rope, 'points length radius gravity mass'],
    [new Rope(line), 'points length radius solver obstacles'],
    [body, 'position angle velocity mass friction'],
    [world.attach(rope, 4, body), 'force'],
    [world.addWinch(rope), 'out'],
    [world.addSlider(rope, body), 'at'],
    [world.addCircle({ center: [0, 9], radius: 1 }), 'center radius'],
  ]) {
    for (const name of names.split(' ')) {
      assert.throws(() => assign(handle, name), new TypeError(`${name} can be read, but not set`));
    }
  }
});

test('a rope alone and a world’s rope give the same values and the same errors', () => {
  const line = { from: [0, 0], to: [40, 0], links: 4, radius: 1 };
  const world = new World();
  const ropes = [new Rope(line), world.addRope(line)];
  const strand = Object.getPrototypeOf(ropes[1].constructor.prototype);
  const shared = Object.assign(
    ...[Object.getPrototypeOf(strand), strand].map(Object.getOwnPropertyDescriptors),
  );
  const outcome = (act) => {
    try {
      return act();
    } catch ({ name, message }) {
      return `${name}: ${message}`;
    }
  };
  const tries = [
    [],
    [1],
    [9],
    [-1],
    [1.5],
    ['1'],
    [1, 2],
    [1, -2],
    [1, 2, 3],
    [9, 2, 3],
    [1, Number.NaN, 3],
    [
      [0, -1],
      [9, 9],
    ],
  ];
  for (const name of [...Object.keys(shared), 'cut'].filter(
    (it) => !/^(constructor|numbers)$/.test(it),
  )) {
    for (const values of shared[name]?.get ? [[]] : tries) {
      const [alone, inWorld] = ropes.map((rope) =>
        outcome(() => (shared[name]?.get ? rope[name] : rope[name](...values))),
      );
      assert.deepEqual(inWorld?.points ?? inWorld, alone?.points ?? alone, `${name}(${values})`);
    }
  }
});

test('what breaks is listed with its handles, and a tie goes with its part', () => {
  const world = new World();
  const ropes = [0, 50].map((x) =>
    world.addRope({ from: [x, 0], to: [x, 100], links: 10, strength: x ? Infinity : 5e4 }),
  );
  const ties = ropes.map((rope, i) => {
    rope.pin(0);
    const load = world.addBody({ at: [50 * i, 100], radius: 5, mass: 100 });
    return world.attach(rope, 10, load, undefined, { strength: i ? 5e4 : Infinity });
  });
  world.step(1 / 60);
  const [cut, untied] = world.breaks;
  assert.ok(cut.what === ropes[0] && cut.part === world.ropes[2] && ties[0].rope === cut.part);
  assert.ok(untied.what === ties[1] && !untied.part && world.ties.length === 1);
  assert.deepEqual(
    [cut.at, untied.at],
    [
      [0, 5],
      [50, 100],
    ],
  );
});

test('a winch lifts a load that a slider then climbs from, and both can be removed twice', () => {
  const world = new World({ damping: 1 });
  const rope = world.addRope({ from: [0, 0], to: [0, 300], links: 30 });
  rope.pin(0);
  const [winch, hero] = [
    world.addWinch(rope, { out: 200 }),
    world.addBody({ at: [0, 180], radius: 8, mass: 50 }),
  ];
  const slider = world.addSlider(rope, hero);
  for (const motor of [winch, slider]) motor.drive(-30);
  play(world, 2);
  near([winch.out, slider.at, ...hero.position], [140, 220, 0, 60], 0.05);
  near(rope.points.slice(32, 36), [0, 0, 0, 10], 0.05);
  for (const motor of [winch, slider, winch, slider]) motor.remove();
  assert.throws(() => winch.out, /^RangeError: winch must be one that this world still has/);
  assert.deepEqual([world.winches, world.sliders], [[], []]);
});

test('some things jump, or all do', () => {
  const world = new World();
  const [rope, peg] = [
    world.addRope({ through: [0, 0, 9, 0] }),
    world.addCircle({ center: [0, 50], radius: 1 }),
  ];
  const ball = world.addBody({ at: [0, 20], radius: 1 });
  world.translate(1, 0, new Set([rope, ball]));
  world.translate(0, 100);
  assert.deepEqual(
    [[...rope.points], ball.position, peg.center],
    [
      [1, 100, 10, 100],
      [1, 120],
      [0, 150],
    ],
  );
});

test('a bad argument to any of these is refused by name, and changes nothing', () => {
  const world = new World();
  const rope = world.addRope({ from: [0, 0], to: [0, 100], links: 10 });
  const ball = world.addBody({ at: [0, 0], radius: 1 });
  const winch = world.addWinch(world.addRope({ through: [9, 0, 9, 9] }));
  rope.pin(5);
  const before = world.save();
  for (const [name, call] of [
    ['layer', () => world.addBody({ at: [0, 0], radius: 1, layer: 1.5 })],
    ['mask', () => Object.assign(rope, { mask: 2 ** 32 })],
    ['sensor', () => Object.assign(ball, { sensor: 1 })],
    ['gravityScale', () => Object.assign(ball, { gravityScale: Number.NaN })],
    ['strength', () => world.addRope({ through: [0, 0, 1, 1], strength: 0 })],
    ['strength', () => world.attach(rope, 0, ball, [0, 0], { strength: -1 })],
    ['points', () => world.addChain({ points: [[0, 0]] })],
    ['closed', () => world.addChain({ points: [0, 0, 1, 1], closed: 'yes' })],
    ['to', () => world.raycast([0, 0])],
    ['reach', () => world.pick([0, 0], -1)],
    ['things', () => world.translate(1, 1, [ball, winch])],
    ['out', () => world.addWinch(rope, { out: 101 })],
    ['out', () => world.addWinch(rope, { out: 40 })],
    ['at', () => world.addSlider(rope, ball, { at: -1 })],
    ['body', () => world.addSlider(rope, rope)],
    ['speed', () => winch.drive()],
    ['force', () => winch.drive(1, -1)],
  ]) {
    assert.throws(call, ({ message }) => message.startsWith(name), name);
  }
  assert.deepEqual(world.save(), before);
});

test('a handle is the same one after a restore, however many have come and gone', () => {
  const world = new World();
  const first = world.addBody({ at: [0, 0], radius: 1 });
  const snapshot = world.snapshot();
  first.remove();
  for (let i = 0; i < 500; i++) world.addBody({ at: [0, 0], radius: 1 }).remove();
  world.restore(snapshot);
  assert.ok(world.bodies.length === 1 && world.bodies[0] === first);
});

test('a handle can carry a game’s own data', () => {
  const world = new World();
  const data = { id: 'hero', filter: {}, settings: {}, userData: 1 };
  const body = Object.assign(world.addBody({ at: [1, 2], radius: 1 }), data);
  const rope = Object.assign(world.addRope({ through: [0, 0, 3, 4] }), data);
  body.layer = 2;
  assert.deepEqual([world.bodies[0].id, body.position, rope.length], ['hero', [1, 2], 5]);
});
