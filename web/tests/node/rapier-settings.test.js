/** Each of Rapier's settings that bears on a rope means what it does in Rapier, and a game can use it all. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import RAPIER from '@dimforge/rapier2d-compat';
import { couple } from 'tugline/rapier';
import { World } from 'tugline/rope';
import { Bodies, near, Shapes, yard } from '../harness/yard.js';

test('a rope lies on a collider or its skin, unless a setting lets it through', () => {
  for (const [change, height] of [
    [() => {}, 0.11],
    [(it) => it.setContactSkin(0.15), 0.26],
    [(it) => it.setCollisionGroups(0x0006_0003), 0.11],
    [(it) => it.setCollisionGroups(0x0001_0003), -1.6],
    [(it) => it.setCollisionGroups(0x0006_0004), -1.6],
    [(it) => it.setSolverGroups(0), -1.6],
    [(it) => it.setSensor(true), -1.6],
    [(it) => it.setEnabled(false), -1.6],
    [(it) => it.parent().setEnabled(false), -1.6],
  ]) {
    for (const isLate of [false, true]) {
      const { add, hang, play, settle } = yard(60, 3);
      const shelf = add(Bodies.fixed(), Shapes.cuboid(2, 0.1));
      const rope = Object.assign(hang([-1, 0.4], [1, 0.4]), { mask: 2 });
      if (isLate) settle();
      change(shelf.collider(0));
      play(8);
      near(rope.points[41], height, 0.01);
    }
  }
});

test('a crate does not float on its own sensor', () => {
  const { rapier, coupling, crate, span, settle } = yard(60, 3);
  const [bridge, load] = [span([-1, 0], [1, 0], 2.01), crate(0, 1, 210)];
  coupling.collider(rapier.createCollider(Shapes.ball(0.7).setSensor(true), load));
  settle();
  near(load.translation().y - bridge.points[41], 0.22, 0.01);
});

test('a body whose mass Rapier works out in its step keeps its speed', () => {
  const { rapier, hang, play } = yard(60, 0);
  const load = rapier.createRigidBody(
    Bodies.dynamic().setTranslation(0, -2).setLinvel(3, 0).setAdditionalMass(5000),
  );
  hang([0, 0], [0, -2], load);
  play(0.05);
  near(load.linvel().x, 2.98, 0.03);
});

test('a fixed body that is put far away hits nothing on the way', () => {
  for (const seconds of [0, 0.1]) {
    const { add, hang, play } = yard();
    const [rope, block] = [
      hang([0, 1], [0, -1]),
      add(Bodies.fixed().setTranslation(-5, 0), Shapes.cuboid(0.3, 0.3)),
    ];
    play(seconds);
    block.setTranslation({ x: 5, y: 0 }, true);
    play(0.1);
    near(rope.points[20], 0, 1e-9);
  }
});

test('a fixed body that is moved in every step is where Rapier has it, and sweeps a rope', () => {
  const { world, add, hang, play } = yard();
  const [rope, block] = [
    hang([0, 1], [0, -1]),
    add(Bodies.fixed().setTranslation(-1, 0), Shapes.ball(0.2)),
  ];
  for (let step = 1; step <= 30; step++) {
    block.setTranslation({ x: 0.05 * step - 1, y: 0 }, true);
    play(1 / 60);
    near(world.outlines[0].corners[0][0], 0.05 * step - 1, 1e-6);
  }
  assert.ok(rope.points[24] > 0.6);
});

test('a rope is free of a body for as long as that is disabled', () => {
  const { crate, hang, play, settle } = yard(60, 3);
  const load = crate(2, 0, 210, 1);
  const rope = hang([0, 0], [2, 0], load);
  play(1 / 60);
  load.setEnabled(false);
  play(8);
  near(rope.points[41], -2, 0.01);
  near(load.translation().x, 2, 0.001);
  load.setEnabled(true);
  play(1);
  settle();
  near(Math.hypot(load.translation().x, load.translation().y + 2), 0, 0.01);
});

test('a pile that no rope touches has the bits that it has in Rapier alone', () => {
  const [coupled, alone] = [true, false].map((isCoupled) => {
    const { rapier, coupling, crate, floor, hang } = yard();
    floor();
    const pile = Array.from({ length: 15 }, (_, i) => crate(0.13 * (i % 4), 0.3 + 0.5 * i, 9));
    hang([0, 11], [0, 9]);
    for (let step = 0; step < 400; step++) (isCoupled ? coupling : rapier).step();
    return pile.map((each) => [each.translation(), each.rotation()]);
  });
  assert.deepEqual(coupled, alone);
});

test("a cuboid with no height is a segment, and the contacts name Rapier's own things", () => {
  const { world, coupling, add, crate, hang, settle } = yard(60, 3);
  const [shelf, rope] = [add(Bodies.fixed(), Shapes.cuboid(2, 0)), hang([-1, 0.1], [1, 0.1])];
  const load = crate(0.5, 0.4, 100);
  settle();
  near(rope.points[41], 0.01, 0.002);
  const others = world.contacts.map(({ a, b }) => (a === rope ? b : a));
  assert.deepEqual(
    others.map((it) => coupling.colliderOf(it)?.handle),
    [shelf.collider(0).handle, undefined],
  );
  assert.ok(coupling.rigidBodyOf(others[1]) === load && !coupling.rigidBodyOf(others[0]));
  near((world.contacts[1].impulse * 60) / 9.81, 100, 2);
});

test('a winch lifts a crate, a rope breaks under one, and one rides a zip line', () => {
  const { world, coupling, crate, hang, span, force } = yard(60, 0);
  const [lifted, dropped, rider] = [crate(-3, -2, 500), crate(-6, -2, 500), crate(0.8, -0.3, 1e5)];
  world.addWinch(hang([-3, 0], [-3, -2], lifted), { out: 2 }).drive(-0.5);
  hang([-6, 0], [-6, -2], dropped).strength = 400 * 9.81;
  world.addSlider(span([0, 0], [8, -3], 73 ** 0.5), coupling.body(rider), { at: 0.1 * 73 ** 0.5 });
  force(1.5);
  near(lifted.linvel().y, 0.5, 0.005);
  near(dropped.linvel().y, -1.5 * 9.81, 0.2);
  const { x, y } = rider.linvel();
  near(Math.hypot(x, y) / Math.sqrt(2 * 9.81 * (-0.3 - rider.translation().y)), 1, 0.01);
});

test('both worlds go on to the same bits, from snapshots after rebind, or from a save', () => {
  const { rapier, world, coupling, crate, floor, hang, force } = yard();
  floor();
  rapier.createCollider(Shapes.cuboid(0.1, 9).setTranslation(1.5, 0));
  const [first, second] = [0.7, -0.6].map((x) => {
    const ball = rapier.createRigidBody(Bodies.dynamic().setTranslation(x, 0.2));
    rapier.createCollider(Shapes.ball(0.2).setMass(50), ball);
    return ball;
  });
  const load = crate(0, 0.2, 210);
  rapier.createImpulseJoint(
    RAPIER.JointData.revolute({ x: -0.6, y: 0 }, { x: 0, y: 0 }),
    load,
    second,
    true,
  );
  const rope = hang([2, 0.2], [0, 0.2], load);
  force(1, (share) => rope.pin(0, 2 + 1.2 * share, 0.2));

  const goOn = (rapier, world, coupling) => {
    for (let step = 0; step < 90; step++) {
      if (step === 30) {
        rapier.removeRigidBody(rapier.getRigidBody(first.handle));
        const body = rapier.createRigidBody(Bodies.dynamic().setTranslation(0.5, 2));
        coupling.collider(rapier.createCollider(Shapes.ball(0.2), body));
        rapier.gravity = { x: -1, y: -9 };
      }
      world.ropes[0].pin(0, 3.2 + Math.sin(step / 20), 0.2 + step / 90);
      coupling.step();
    }
    return [world.save(), rapier.bodies.getAll().map((it) => [it.translation(), it.rotation()])];
  };
  const [theirs, ours, bytes] = [rapier.takeSnapshot(), world.snapshot(), world.save()];
  const end = goOn(rapier, world, coupling);

  const restored = RAPIER.World.restoreSnapshot(theirs);
  world.restore(ours);
  coupling.rebind(restored);
  rapier.free();
  assert.deepEqual(goOn(restored, world, coupling), end);
  assert.ok(coupling.body(restored.getRigidBody(load.handle)) === world.bodies[0]);

  const [other, loaded] = [RAPIER.World.restoreSnapshot(theirs), World.load(bytes)];
  assert.deepEqual(goOn(other, loaded, couple(loaded, other)), end);
});
