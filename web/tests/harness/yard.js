/** Ways to build a scene of ropes with the real Rapier, run it and measure it. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import RAPIER from '@dimforge/rapier2d-compat';
import { couple } from 'tugline/rapier';
import { World } from 'tugline/rope';

await RAPIER.init();
export const { RigidBodyDesc: Bodies, ColliderDesc: Shapes } = RAPIER;

export const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} should be ${expected} ± ${within}`);

/** In metres, with y up. Every step of `play` checks the ropes' lengths, and those of `force` do not. */
export function yard(rate = 60, damping = 1) {
  const rapier = new RAPIER.World({ x: 0, y: -9.81 });
  rapier.timestep = 1 / rate;
  const world = new World({ damping });
  const coupling = couple(world, rapier);
  const add = (body, shape) => {
    const made = rapier.createRigidBody(body);
    coupling.collider(rapier.createCollider(shape, made));
    return made;
  };
  const play = (seconds, each) => {
    for (let step = 1, steps = Math.round(seconds * rate); step <= steps; step++) {
      each?.(step / steps);
      coupling.step();
      for (const { points, length } of world.ropes) {
        let sum = 0;
        for (let i = 2; i < points.length; i += 2)
          sum += Math.hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1]);
        near(sum, length, 0.005 * length);
      }
    }
  };
  const force = (seconds, each) => {
    for (let step = 1, steps = Math.round(seconds * rate); step <= steps; step++) {
      each?.(step / steps);
      coupling.step();
    }
  };
  const isAsleep = () =>
    world.asleep && rapier.bodies.getAll().every((it) => !it.isDynamic() || it.isSleeping());
  return {
    ...{ rapier, world, coupling, add, play, force },
    crate: (x, y, mass, damps = 0) =>
      add(
        Bodies.dynamic().setTranslation(x, y).setLinearDamping(damps).setAngularDamping(damps),
        Shapes.cuboid(0.2, 0.2).setMass(mass).setFriction(0.6),
      ),
    floor: () =>
      add(Bodies.fixed().setTranslation(0, -0.5), Shapes.cuboid(50, 0.5).setFriction(0.6)),
    /** Its mass is 21. */
    hang(from, to, body, place, mass = 21) {
      const rope = world.addRope({ from, to, links: 20, radius: 0.01, mass });
      rope.pin(0);
      if (body) world.attach(rope, 20, coupling.body(body), place);
      return rope;
    },
    /** Its mass is 41. */
    span(from, to, length) {
      const rope = world.addRope({ from, to, links: 40, length, radius: 0.02 });
      for (const end of [0, 40]) rope.pin(end);
      return rope;
    },
    settle() {
      for (let second = 0; second < 60 && !isAsleep(); second++) play(1);
      assert.ok(isAsleep(), 'both sides sleep within a minute');
    },
  };
}

export function everywhere(name, check) {
  test(name, () => {
    for (const rate of [60, 144]) for (const ratio of [0.1, 1, 30, 1e3, 1e6]) check(rate, ratio);
  });
}

/** How far a crate of 0.4 reaches from its centre, along either axis. */
export const reachOf = (crate) =>
  0.2 * (Math.abs(Math.sin(crate.rotation())) + Math.abs(Math.cos(crate.rotation())));
