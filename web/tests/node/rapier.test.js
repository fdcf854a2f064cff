import assert from 'node:assert/strict';
import { test } from 'node:test';
import RAPIER from '@dimforge/rapier2d-compat';
import { couple } from 'tugline/rapier';
import { Exchange } from 'tugline/rope';
import { Bodies, everywhere, near, reachOf, Shapes, yard } from '../harness/yard.js';

everywhere(
  'a swinging crate never gains energy, and a heavy one keeps its height',
  (rate, ratio) => {
    const { crate, hang, play } = yard(rate, 0);
    const load = crate(Math.sqrt(3), -1, 21 * ratio);
    const rope = hang([0, 0], [Math.sqrt(3), -1], load);
    const energy = () => {
      const [{ x, y }, { points }] = [load.linvel(), rope];
      const own = load.mass() * ((x * x + y * y) / 2 + 9.81 * load.translation().y);
      return rope.velocities.reduce(
        (sum, v, i) => sum + (v * v) / 2 + (i % 2) * 9.81 * points[i],
        own,
      );
    };
    const first = energy();
    play(6, () => assert.ok(energy() < first + 1e-3 * 21 * (ratio + 0.5) * 9.81));
    let height = 0;
    play(1.6, () => {
      height = Math.max(height, load.translation().y + 2);
    });
    assert.ok(ratio < 30 || height > 0.98, `${height}`);
  },
);

everywhere('a crate is dragged, lifted and set down, and sleeps', (rate, ratio) => {
  const { crate, floor, hang, play, settle } = yard(rate);
  floor();
  const load = crate(0, 0.2, 21 * ratio, 1);
  const rope = hang([1.8, 1.2], [0.2, 0.2], load, [0.2, 0]);
  const sunk = () => reachOf(load) - load.translation().y;
  const carry = (dx, dy, seconds) => {
    const [x, y] = rope.points;
    play(seconds, (share) => {
      const eased = share * share * (3 - 2 * share);
      rope.pin(0, x + dx * eased, y + dy * eased);
      assert.ok(sunk() < 0.02, `${sunk()} at ${rate} Hz and ${ratio}`);
    });
  };
  carry(3, 0, 3);
  assert.ok(load.translation().x > 2.9);
  carry(-1.2, 1.8, 3);
  carry(0, 0, 3);
  assert.ok(sunk() < -0.5);
  carry(0, -1.3, 2);
  carry(0, 0, 2);
  settle();
  near(sunk(), 0, 0.02);
});

everywhere('a stack of three crates rests on a bridge', (rate, ratio) => {
  const { world, crate, settle } = yard(rate);
  const bridge = world.addRope({
    from: [-2, 0],
    to: [2, 0],
    links: 40,
    length: 4.02,
    radius: 0.02,
  });
  bridge.pin(0);
  bridge.pin(40);
  const crates = [0, 1, 2].map((i) => crate(0.005 * i, 0.1 + 0.41 * i, 41 * ratio));
  settle();
  for (const [i, each] of crates.entries())
    near(each.translation().y, bridge.points[41] + 0.22 + 0.4 * i, 0.02);
});

everywhere('a rope tows a cart on jointed wheels', (rate, ratio) => {
  const { rapier, add, floor, hang, play } = yard(rate);
  floor();
  const at = (x, y) => Bodies.dynamic().setTranslation(x, y);
  const cart = add(at(0, 0.35).setLinearDamping(1), Shapes.cuboid(0.6, 0.1).setMass(12.6 * ratio));
  const wheels = [-0.4, 0.4].map((x) => {
    const wheel = add(
      at(x, 0.2),
      Shapes.ball(0.2)
        .setFriction(1)
        .setMass(4.2 * ratio),
    );
    const axle = RAPIER.JointData.revolute({ x, y: -0.15 }, { x: 0, y: 0 });
    rapier.createImpulseJoint(axle, cart, wheel, true).setContactsEnabled(false);
    return wheel;
  });
  const rope = hang([2.6, 0.6], [0.6, 0.35], cart, [0.6, 0]);
  play(6, (share) => rope.pin(0, 2.6 + 9 * share * share, 0.6));
  near(cart.translation().x, 9.35, 0.4);
  for (const wheel of wheels) {
    const [a, b] = [wheel.translation(), cart.translation()];
    near(Math.hypot(a.x - b.x, a.y - b.y), Math.hypot(0.4, 0.15), 0.02);
    if (ratio >= 1) near(-0.2 * wheel.angvel(), wheel.linvel().x, 0.1);
  }
});

test('a heavy rope does not hammer a light crate into the floor, unless groups let it through', () => {
  for (const isThrough of [false, true]) {
    const { crate, floor, hang, play } = yard();
    // Rapier's default density gives it this mass.
    const [load, ground] = [crate(0, 0.5, 0.16), floor().collider(0)];
    if (isThrough) ground.setSolverGroups(0);
    const rope = hang([0, 2.7], [0, 0.7], load, [0, 0.2]);
    let lowest = 0.5;
    play(2, (share) => {
      rope.pin(0, 0, 2.7 - 0.6 * Math.min(2 * share, 1));
      lowest = Math.min(lowest, load.translation().y);
    });
    near(lowest, isThrough ? -0.1 : 0.2, 0.02);
  }
});

test('a rope drapes over every shape, on a fixed body or a kinematic one', () => {
  const top = new Float32Array([-0.4, 0, -0.2, 0.3, 0.2, 0.3, 0.4, 0]);
  const [a, b] = [-0.2, 0.2].map((x) => ({ x, y: 0.3 }));
  const shapes = [
    Shapes.ball(0.2).setTranslation(0, 0.1),
    Shapes.cuboid(0.3, 0.2).setRotation(Math.PI / 2),
    Shapes.roundCuboid(0.2, 0.2, 0.1),
    Shapes.capsule(0.3, 0.3).setRotation(Math.PI / 2),
    Shapes.convexHull(top),
    Shapes.roundConvexHull(top, 0.1).setTranslation(0, -0.1),
    Shapes.triangle(a, b, { x: 0, y: 0 }),
    Shapes.segment(a, b),
    Shapes.polyline(top),
    Shapes.trimesh(top, new Uint32Array([0, 2, 1, 0, 3, 2])),
    Shapes.heightfield(new Float32Array([0, 1, 1, 1, 0]), { x: 0.8, y: 0.3 }),
    Shapes.voxels(new Int32Array([-1, 0, 0, 0]), { x: 0.3, y: 0.3 }),
    Shapes.compound(
      [new RAPIER.Cuboid(0.1, 0.3), new RAPIER.Ball(0.15)],
      [
        { x: 0, y: 0.2 },
        { x: 0, y: 0 },
      ],
      [Math.PI / 2, 0],
    ),
  ];
  for (const kind of [Bodies.fixed(), Bodies.kinematicPositionBased()]) {
    for (const shape of shapes) {
      const { world, add, play } = yard(60, 3);
      add(kind.setTranslation(5, 1), shape);
      const rope = world.addRope({ from: [4, 1.4], to: [6, 1.4], links: 40, radius: 0.01 });
      play(1.5);
      near(rope.points[41], 1.31, 0.01);
      assert.ok(rope.points[1] < 0.9);
    }
  }
});

test("a user's forces, impulses and moves still work, and wake the rope", () => {
  const { world, crate, hang, play, settle } = yard();
  const load = crate(0, -2, 21000, 1);
  const rope = hang([0, 0], [0, -2], load);
  settle();
  load.applyImpulse({ x: 21000, y: 0 }, true);
  play(1 / 60);
  assert.equal(world.asleep, false);
  near(load.linvel().x, 0.98, 0.01);

  load.addForce({ x: 9.81 * 21000, y: 0 }, true);
  settle();
  assert.equal(load.userForce().x, Math.fround(9.81 * 21000));
  near(load.translation().x, Math.SQRT2, 0.006);

  load.resetForces(true);
  load.setTranslation({ x: -1, y: 0 }, true);
  play(1 / 60);
  near(load.translation().x, -1, 0.01);
  settle();
  near(rope.points[41], -2, 0.006);
  near(load.translation().y, -2, 0.006);
});

test('a body that Rapier removes leaves its rope free, and one that is cut loose wakes', () => {
  const { rapier, world, crate, hang, play, settle } = yard();
  const loads = [0, 1].map((x) => crate(x, -2, 500, 1));
  const ropes = loads.map((load, x) => hang([x, 0], [x, -2], load));
  settle();
  rapier.removeRigidBody(loads[0]);
  crate(9, 0, 1);
  ropes[1].cut(5);
  play(2);
  near(ropes[0].tensions[0], 20 * 9.81, 0.1);
  assert.ok(loads[1].translation().y < -10);
  assert.equal(world.bodies.length, 2);
});

test("Rapier's events come through, and its gravity is followed", () => {
  const { rapier, world, coupling, crate, floor } = yard();
  floor();
  crate(0, 0.3, 1).collider(0).setActiveEvents(RAPIER.ActiveEvents.COLLISION_EVENTS);
  const [queue, started] = [new RAPIER.EventQueue(false), []];
  for (let step = 0; step < 20; step++) coupling.step(queue);
  queue.drainCollisionEvents((_a, _b, starts) => started.push(starts));
  assert.deepEqual(started, [true]);
  rapier.gravity.x = 3;
  coupling.step();
  assert.deepEqual(world.gravity, [3, -9.81]);
});

test('a bad argument is refused by name, and changes nothing', () => {
  const { rapier, world, coupling, crate } = yard();
  const load = crate(0, 0, 1);
  const other = new RAPIER.World({ x: 0, y: 0 }).createRigidBody(Bodies.dynamic());
  assert.throws(() => couple(rapier, world), /^TypeError: world must be a World/);
  assert.throws(
    () => couple(world),
    /^TypeError: rapierWorld must be Rapier's World, not undefined/,
  );
  assert.throws(
    () => coupling.body(load.collider(0)),
    /^TypeError: body must be Rapier's RigidBody/,
  );
  assert.throws(
    () => coupling.body(other),
    /^RangeError: body must be one that Rapier's world still has/,
  );
  assert.throws(() => coupling.collider(load), /^TypeError: collider must be Rapier's Collider/);
  assert.throws(() => coupling.rebind(world), /^TypeError: rapierWorld must be Rapier's World/);
  assert.throws(() => coupling.rigidBodyOf(load), /^TypeError: thing must be a rope, a body or/);
  rapier.timestep = 1;
  assert.throws(() => coupling.step(), /^RangeError: timestep must be a number from 0 to 0.25/);
  assert.deepEqual([load.translation().y, world.bodies], [0, [coupling.body(load)]]);
  rapier.free();
  for (const call of [
    () => coupling.step(),
    () => coupling.body(load),
    () => couple(world, rapier),
  ])
    assert.throws(call, /^RangeError: rapierWorld must be one that has not been freed/);
});

test('the exchange names what is null, a string or out of turn', () => {
  const { world } = yard();
  const [exchange, still] = [new Exchange(world), { position: [0, 0], angle: 0 }];
  const [body, shape] = [
    exchange.addBody(still),
    { ...still, pieces: [[0, 0]], radius: 1, friction: 0 },
  ];
  for (const [call, error] of [
    [() => exchange.addBody(null), /^TypeError: body must be an object, not null/],
    [
      () => exchange.addBody({ ...still, asleep: 'no' }),
      /^TypeError: asleep must be true or false/,
    ],
    [
      () => exchange.addBody({ ...still, locked: 'xy' }),
      /^TypeError: locked must be \[x, y, turn\]/,
    ],
    [() => exchange.addBody({ ...still, key: '1' }), /^TypeError: key must be a number/],
    [() => exchange.depart(body, 'here'), /^TypeError: before must be an object, not "here"/],
    [() => exchange.arrive(body, null), /^TypeError: after must be an object/],
    [() => exchange.addCollider(null), /^TypeError: collider must be an object/],
    [() => exchange.addCollider({ ...shape, radius: '1' }), /^TypeError: radius must be a number/],
    [
      () => exchange.addCollider({ ...shape, pieces: [[]] }),
      /^RangeError: points must be a list of 1 to/,
    ],
    [
      () => exchange.addSolid({ ...shape, key: 1 }, [0, 0], 0),
      /^RangeError: body must be one that nextExposed/,
    ],
    [
      () => exchange.addJoint({ bodies: [still], anchors: [] }),
      /^TypeError: bodies must be an array of 2/,
    ],
  ])
    assert.throws(call, error);
  assert.deepEqual([world.bodies, world.obstacles], [[body], []]);
});
