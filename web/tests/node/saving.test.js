import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { World } from 'tugline/rope';
import { ROOT } from '../harness/server.js';

const read = (file) => readFileSync(`${ROOT}crates/tugline/tests/engine/${file}`);

/** That of crates/tugline/tests/engine/saving.rs. */
function crane() {
  const world = new World({ damping: 0.5 });
  world.addChain({ points: [-300, 150, 0, 160, 300, 150], friction: 0.5 });
  world.addCircle({ center: [0, 100], radius: 40, sensor: true });
  const rope = world.addRope({ from: [0, 0], to: [120, 160], links: 10, strength: 1e7 });
  rope.pin(0);
  const winch = world.addWinch(rope, { out: 100 });
  const load = world.addBody({ at: [60, 90], radius: 10, mass: 50 });
  const bead = world.addBody({ at: [30, 40], radius: 4 });
  world.addBody({ at: [-100, 130], points: [-10, -10, 10, -10, 10, 10, -10, 10], friction: 0.5 });
  world.attach(rope, 10, load, [0, -10]);
  const slider = world.addSlider(rope, bead, { at: 150 });
  winch.drive(20);
  slider.drive(-5, 1e4);
  for (let frame = 0; frame < 50; frame++) world.step(0.011);
  return world;
}

test('it gives the same bytes as Rust', () => {
  assert.ok(read('traces/crane.bin').equals(crane().save()));
});

test('a world that was saved in version 1 opens from any kind of bytes, with all its lists', () => {
  const file = read('saved/crane-1.bin');
  const padded = Uint8Array.of(0, ...file, 0);
  for (const bytes of [
    file,
    Uint8Array.from(file).buffer,
    new DataView(padded.buffer, 1, file.length),
  ]) {
    const { ropes, bodies, obstacles, ties, winches, sliders, contacts } = World.load(bytes);
    assert.deepEqual(
      [bodies.length, contacts.length, obstacles.map((it) => it.kind)],
      [3, 4, ['chain', 'circle']],
    );
    assert.ok(
      ties[0].body === bodies[0] && winches[0].rope === ropes[0] && sliders[0].body === bodies[1],
    );
  }
});

test('a player who joins from save() stays in step to the bit', () => {
  const host = crane();
  const guest = World.load(host.save());
  for (let frame = 0; frame < 600; frame++) {
    for (const world of [host, guest]) {
      if (frame % 100 === 0) world.winches[0].drive(frame % 200 ? 60 : -40, 1e6);
      if (frame % 100 === 30) world.bodies[0].applyImpulse(-9e3, 0);
      world.step((1 + (frame % 3)) / 100);
    }
    assert.deepEqual(guest.ropes[0].points, host.ropes[0].points);
  }
  assert.deepEqual(guest.save(), host.save());
});

test('what is no whole saved world is refused, and a snapshot says that it cannot be stored', () => {
  const bytes = crane().save();
  assert.throws(() => World.load(bytes.slice(0, -1)), /^RangeError: bytes .* damaged or cut off/);
  assert.throws(() => World.load(bytes.with(4, 2)), /^RangeError: bytes .* from a newer/);
  assert.throws(() => World.load('{}'), /^TypeError: bytes must be a Uint8Array/);
  assert.throws(() => JSON.stringify(crane().snapshot()), /use its save\(\)/);
});
