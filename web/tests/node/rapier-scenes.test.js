/** Scenes that `crates/tugline-rapier/tests/coupled/scenes.rs` runs too. Both must end them alike. */

import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import RAPIER from '@dimforge/rapier2d-compat';
import { Bodies, near, Shapes, yard } from '../harness/yard.js';

const [scenes, ends] = ['scenes', 'ends'].map((name) =>
  JSON.parse(readFileSync(`crates/tugline-rapier/tests/coupled/${name}.json`)),
);
const vector = ([x, y]) => ({ x, y });

function addBody(
  { rapier, coupling },
  { at, box, ball, mass = 0, restitution = 0, skin = 0, sensor = false, met },
) {
  const body = rapier.createRigidBody(
    (mass ? Bodies.dynamic() : Bodies.fixed()).setTranslation(...at),
  );
  if (!box && !ball) return body;
  const shape = (box ? Shapes.cuboid(...box) : Shapes.ball(ball))
    .setMass(mass)
    .setRestitution(restitution);
  const collider = rapier.createCollider(shape.setContactSkin(skin).setSensor(sensor), body);
  if (met) coupling.collider(collider);
  return body;
}

for (const [name, { bodies, joint, rope, place, carry = [0, 0] }] of Object.entries(scenes)) {
  test(`${name} ends as it does in Rust`, () => {
    const made = yard();
    const all = bodies.map((body) => addBody(made, body));
    if (joint) {
      const { type, anchor, axis = [1, 0], limits } = joint;
      const data = RAPIER.JointData[type](vector(anchor), vector([0, 0]), vector(axis));
      const added = made.rapier.createImpulseJoint(data, all[1], all[0], true);
      if (limits) added.setLimits(...limits);
    }
    const hung = made.hang(...rope, all[0], place);
    made.force(1.5, (share) =>
      hung.pin(0, ...rope[0].map((from, i) => from + carry[i] * share * share * (3 - 2 * share))),
    );
    const numbers = all.flatMap((body) => [
      body.translation().x,
      body.translation().y,
      body.rotation(),
    ]);
    for (const [i, number] of numbers.entries()) near(number, ends[name][i], 0.002);
  });
}
