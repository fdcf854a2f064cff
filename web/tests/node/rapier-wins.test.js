/** Rapier's walls, joints and CCD win over a rope. Ropes need not have been told of a wall. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import RAPIER from '@dimforge/rapier2d-compat';
import { Bodies, everywhere, near, reachOf, Shapes, yard } from '../harness/yard.js';

const { JointData: Joints } = RAPIER;
const xy = (x, y) => ({ x, y });

/** How far a rope may press a crate into anything. */
const GIVE = 0.012;

/** A crate on a floor, and a rope from it to a pin beyond a wall whose face is at x = 1. */
function beforeAWall(rate, ratio, wall = Shapes.cuboid(0.25, 9).setTranslation(1.25, 0)) {
  const made = yard(rate);
  made.floor();
  made.rapier.createCollider(wall);
  const load = made.crate(0, 0.2, 21 * ratio);
  const rope = made.hang([2.2, 0.2], [0.2, 0.2], load, [0.2, 0]);
  return { ...made, load, rope, side: () => load.translation().x + reachOf(load) };
}

everywhere('a crate that is towed, reeled or winched stops at a wall', (rate, ratio) => {
  const ways = [
    (rope, share) => rope.pin(0, 2.2 + 3 * share, 0.2),
    (rope) => rope.pin(0, 6, 0.2),
    (rope, share) => rope.setLength(2 - 1.8 * share),
    (rope, _, world) => (world.winches[0] ?? world.addWinch(rope, { out: 2 })).drive(-1),
  ];
  for (const way of ways) {
    const { world, force, rope, side } = beforeAWall(rate, ratio);
    force(2, (share) => {
      way(rope, share, world);
      assert.ok(side() < 1.2);
    });
    near(side(), 1, GIVE);
  }
});

test('a crate stops at a wall of every shape, and at one that has been made wider', () => {
  const line = new Float32Array([1, -5, 1, 0.3, 1, 5]);
  const walls = [
    Shapes.segment(xy(1, -5), xy(1, 5)),
    Shapes.polyline(line),
    Shapes.trimesh(new Float32Array([1, -5, 1.5, 0, 1, 5]), new Uint32Array([0, 1, 2])),
    Shapes.compound([new RAPIER.Cuboid(0.25, 9)], [xy(-3.75, 0)], [0]).setTranslation(5, 0),
    Shapes.halfspace(xy(-1, 0)).setTranslation(1, 0),
    Shapes.heightfield(new Float32Array(9), xy(9, 1))
      .setTranslation(1, 0)
      .setRotation(Math.PI / 2),
    Shapes.voxels(new Int32Array([1, -1, 1, 0, 1, 1]), xy(1, 1)),
    Shapes.cuboid(0.15, 9).setTranslation(1.25, 0).setContactSkin(0.1),
    Shapes.cuboid(0.01, 9).setTranslation(1.25, 0),
  ];
  for (const wall of walls) {
    const { rapier, force, rope, side } = beforeAWall(60, 30, wall);
    force(0.1);
    if (wall === walls.at(-1)) rapier.colliders.getAll()[1].setHalfExtents(xy(0.25, 9));
    force(2, (share) => rope.pin(0, 2.2 + 3 * share, 0.2));
    near(side(), 1, GIVE);
  }
});

test('a crate goes through what Rapier lets it through', () => {
  const hooks = { filterContactPair: () => null, filterIntersectionPair: () => true };
  const changes = [
    (wall) => wall.setSensor(true),
    (wall) => wall.setEnabled(false),
    (wall) => wall.setCollisionGroups(0),
    (wall) => wall.setSolverGroups(0),
    (wall) => wall.setActiveHooks(RAPIER.ActiveHooks.FILTER_CONTACT_PAIRS),
  ];
  for (const change of changes) {
    const { coupling, rope, load } = beforeAWall(
      60,
      30,
      change(Shapes.cuboid(0.25, 9).setTranslation(1.25, 0)),
    );
    const events = new RAPIER.EventQueue(true);
    for (let step = 0; step < 180; step++) {
      rope.pin(0, 2.2 + step / 60, 0.2);
      coupling.step(events, hooks);
    }
    near(load.translation().x, 3, 0.05);
  }
});

test('a wall that moves takes a tethered crate with it', () => {
  const { rapier, floor, crate, hang, force } = yard();
  floor();
  const wall = rapier.createRigidBody(
    Bodies.kinematicVelocityBased().setTranslation(1, 1).setLinvel(-3, 0),
  );
  rapier.createCollider(Shapes.cuboid(0.05, 1), wall);
  const load = crate(0, 0.2, 100);
  hang([2, 0.2], [0, 0.2], load);
  force(1);
  near(load.translation().x + reachOf(load), wall.translation().x - 0.05, GIVE);
});

test('a crate that is towed pushes others up to a wall, and they are not listed', () => {
  const { rapier, world, force, rope, load } = beforeAWall(
    60,
    30,
    Shapes.cuboid(0.25, 9).setTranslation(1.85, 0),
  );
  const other = rapier.createRigidBody(Bodies.dynamic().setTranslation(0.7, 0.3));
  rapier.createCollider(Shapes.cuboid(0.2, 0.3).setMass(600), other);
  force(3, (share) => rope.pin(0, 2.2 + 3 * share, 0.2));
  near(other.translation().x, 1.4, GIVE);
  near(load.translation().x, 1, 2 * GIVE);
  assert.equal(world.bodies.length, 1);
});

const offsetFloor = () =>
  Shapes.compound([new RAPIER.Cuboid(0.5, 50)], [xy(7, -3.5)], [Math.PI / 2]).setTranslation(-7, 3);

everywhere(
  'a crate that is dragged into the ground stops, and is not thrown when it is let go',
  (rate, ratio) => {
    const { rapier, coupling, crate, play, settle } = yard(rate);
    rapier.createCollider(offsetFloor());
    const load = crate(0, 0.5, 21 * ratio);
    const sunk = () => reachOf(load) - load.translation().y;
    play(2, (share) => coupling.body(load).grab([0, 0], share, 0.5 - 3 * share));
    near(sunk(), 0, GIVE);
    coupling.body(load).release();
    play(1, () => near(sunk(), 0, 0.02));
    settle();
  },
);

test('a crate is dragged and set down on a compound floor as on a cuboid', () => {
  const { add, crate, hang, play, settle } = yard();
  add(Bodies.fixed(), offsetFloor());
  const load = crate(0, 0.2, 21);
  const rope = hang([1.8, 1.2], [0.2, 0.2], load, [0.2, 0]);
  for (const [dx, dy] of [
    [3, 0],
    [-1.2, 1.8],
    [0, 0],
    [0, -1.3],
  ]) {
    const [x, y] = rope.points;
    play(3, (share) => {
      const eased = share * share * (3 - 2 * share);
      rope.pin(0, x + dx * eased, y + dy * eased);
      assert.ok(reachOf(load) - load.translation().y < 0.02);
    });
  }
  settle();
  near(load.translation().y, 0.2, 0.002);
});

test('a small, fast ball on a rope does not pass a segment', () => {
  for (let turn = 0; turn < 20; turn++) {
    const { rapier, add, hang, force } = yard(60, 0);
    rapier.gravity.y = 0;
    const [x, y] = [Math.cos(-2.4 + 0.02 * turn), Math.sin(-2.4 + 0.02 * turn)];
    const body = Bodies.dynamic()
      .setTranslation(2 * x, 2 * y)
      .setLinvel(-45 * y, 45 * x);
    const ball = add(body.setCcdEnabled(true), Shapes.ball(0.05).setMass(2100));
    rapier.createCollider(Shapes.segment(xy(1, 0), xy(3, 0)));
    hang([0, 0], [2 * x, 2 * y], ball);
    force(0.3, () => assert.ok(ball.translation().y < 0));
    near(ball.translation().y, -0.05, 0.05);
  }
});

test('a pile that is scattered on a bridge stays above it', () => {
  for (let seed = 1; seed <= 4; seed++) {
    const { add, crate, span, force } = yard(seed % 2 ? 60 : 144);
    for (const x of [-3, 3]) add(Bodies.fixed().setTranslation(x, 0), Shapes.cuboid(1, 500));
    const bridge = span([-2, 0], [2, 0], 4.3);
    const pile = [0, 1, 2, 3, 4, 5].map((i) =>
      crate(0.5 * (i % 3) - 0.5, 0.3 + 0.5 * Math.floor(i / 3), 10 ** (seed + 1)),
    );
    for (const [i, each] of pile.entries()) {
      each.setLinvel(xy(25 * Math.cos(seed + 2.4 * i), 25 * Math.sin(seed + 2.4 * i)), true);
      force(0.5);
    }
    force(6);
    const lowest = Math.min(...bridge.points.filter((_, i) => i % 2));
    for (const each of pile) assert.ok(each.translation().y > lowest);
  }
});

test('a ball bounces on a loose rope on the floor, and with one tied to it', () => {
  for (const isTied of [false, true]) {
    const { world, add, floor, hang, force } = yard(60, 0);
    floor().collider(0).setRestitution(0.9);
    const ball = add(
      Bodies.dynamic().setTranslation(0, 2),
      Shapes.ball(0.2).setRestitution(0.9).setMass(21000),
    );
    if (isTied) hang([2.5, 1], [0, 2], ball);
    else world.addRope({ from: [-1, 0.02], to: [1, 0.02], links: 20, radius: 0.02 });
    force(0.8);
    let height = 0;
    force(1, () => {
      height = Math.max(height, ball.translation().y - 0.2);
    });
    near(height, 0.81 * 1.8, 0.1);
  }
});

function ballAt({ rapier }, x, y, mass) {
  const body = rapier.createRigidBody(Bodies.dynamic().setTranslation(x, y));
  rapier.createCollider(Shapes.ball(0.1).setMass(mass), body);
  return body;
}

test('a heavy body swings from a light hand, whose joint stays closed', () => {
  for (const rate of [60, 144]) {
    for (const wrist of [
      Joints.revolute(xy(0, 0), xy(-0.3, 0.4)),
      Joints.fixed(xy(0, 0), 0.3, xy(-0.3, 0.4), 0.3),
    ]) {
      const made = yard(rate, 0);
      const [hand, body] = [ballAt(made, 1.2, -1.6, 1), ballAt(made, 1.5, -2, 70)];
      made.rapier.createImpulseJoint(wrist, hand, body, true);
      made.hang([0, 0], [1.2, -1.6], hand, [0, 0], 0.5);
      let highest = -9;
      made.play(10, (share) => {
        const [a, b] = [hand.translation(), body.translation()];
        near(Math.hypot(a.x - b.x, a.y - b.y), 0.5, 0.002);
        if (share > 0.7) highest = Math.max(highest, b.y);
      });
      near(highest, -2.02, 0.025);
    }
  }
});

everywhere('a rope that is reeled in stops at the limit of each type of joint', (rate, ratio) => {
  const zero = xy(0, 0);
  const joints = [
    [Joints.prismatic(zero, zero, xy(0.8, 0.6)), [-0.2, 0.5], [0.4, 0.3]],
    [Joints.prismatic(zero, zero, xy(-0.8, -0.6)), [-0.25, 2], [0.2, 0.15]],
    [Joints.prismatic(zero, zero, xy(0, 1)), [0, 0.001], [0, 0]],
    [Joints.revolute(xy(0, -1), xy(0, -1)), [-0.5, 0.1], [Math.sin(0.5), Math.cos(0.5) - 1]],
    [Joints.rope(0.5, zero, zero), undefined, [0.5, 0]],
    [Joints.fixed(zero, 0, zero, 0), undefined, [0, 0]],
  ];
  for (const [data, limits, [x, y]] of joints) {
    const made = yard(rate);
    const [ground, load] = [
      made.rapier.createRigidBody(Bodies.fixed()),
      ballAt(made, 0, 0, 21 * ratio),
    ];
    const joint = made.rapier.createImpulseJoint(data, ground, load, true);
    if (limits) joint.setLimits(...limits);
    const rope = made.hang([2, 0], [0, 0], load);
    made.force(2, (share) => rope.setLength(2 - 1.5 * share));
    const at = load.translation();
    assert.ok(
      Math.hypot(at.x - x, at.y - y) < 0.02,
      `${[at.x, at.y]} for ${[x, y]}, ${rate} Hz, ${ratio}`,
    );
  }
});

/** A wheel of 1 kg on the ground's axle, and a crate of 100 kg that hangs from its rim. */
function crankWith(configure) {
  const made = yard();
  const { rapier, world, coupling } = made;
  const [ground, wheel] = [Bodies.fixed(), Bodies.dynamic()].map((it) =>
    rapier.createRigidBody(it),
  );
  rapier.createCollider(Shapes.ball(0.5).setMass(1), wheel);
  configure(rapier.createImpulseJoint(Joints.revolute(xy(0, 0), xy(0, 0)), ground, wheel, true));
  const rope = made.hang([0, -0.5], [0, -2.5], made.crate(0, -2.5, 100, 2), [0, 0], 0.1);
  rope.unpin(0);
  world.attach(rope, 0, coupling.body(wheel), [0, -0.5]);
  return { ...made, wheel };
}

test('a motor on a light wheel lifts a heavy crate at its speed, and stalls at its most force', () => {
  for (const [most, angle] of [
    [1e9, 2.5],
    [0.25 * 100 * 9.81, Math.PI / 6],
  ]) {
    const { wheel, play } = crankWith((joint) => {
      joint.configureMotorVelocity(0.25, 1e7);
      joint.setMotorMaxForce(most);
    });
    play(10);
    near(wheel.rotation(), angle, 0.03);
  }
});

test('a heavy crate that hangs from a spring by a light hand bobs at its period, and comes to rest', () => {
  const made = yard(60, 0);
  const [ground, hand] = [made.rapier.createRigidBody(Bodies.fixed()), ballAt(made, 0, -1, 1)];
  made.rapier.createImpulseJoint(
    Joints.spring(1, 5000, 50, xy(0, 0), xy(0, 0)),
    ground,
    hand,
    true,
  );
  const rope = made.hang([0, -1], [0, -3], made.crate(0, -3, 100), [0, 0], 1);
  rope.unpin(0);
  made.world.attach(rope, 0, made.coupling.body(hand));
  const [sag, period] = [(102 * 9.81) / 5000, 2 * Math.PI * Math.sqrt(102 / 5000)];
  made.play(1.25 * period);
  near(hand.translation().y, -1 - sag, 0.03);
  made.play(20);
  near(hand.translation().y, -1 - sag, 0.005);
});

test('a link of a multibody and a soft body are refused by name', () => {
  const made = yard();
  const { rapier, coupling, hang } = made;
  const [load, other] = [ballAt(made, 0, -2, 9), ballAt(made, 0, -3, 9)];
  hang([0, 0], [0, -2], load);
  rapier.createMultibodyJoint(Joints.revolute(xy(0, 0), xy(0, 1)), load, other, true);
  for (const call of [() => coupling.body(other), () => coupling.step()])
    assert.throws(call, /^RangeError: body must be .* not a link of a multibody$/);
  assert.equal(other.translation().y, -3);
  const soft = rapier.createSoftBody(RAPIER.SoftBodyDesc.rope(xy(1, 0), xy(1, 1), 4));
  assert.throws(() => coupling.body(soft.rootBody()), /not a part of a soft body$/);
});
