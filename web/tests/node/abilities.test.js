/** The JavaScript side of what `crates/tugline/tests/engine/abilities.rs` holds to mechanics. */

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Rope } from 'tugline/rope';
import { ROOT } from '../harness/server.js';

const LINE = { from: [0, 0], to: [100, 0], links: 4 };
const SHELF = [-100, 50, 200, 50, 200, 70, -100, 70];
const rounded = (numbers) => [...numbers].map((value) => Math.round(value) + 0);

function run(rope, seconds) {
  for (let frame = 0; frame < seconds * 144; frame++) rope.step(1 / 144);
}

/** Runs a module in a Node of its own, and returns what it prints. */
function alone(script, ...flags) {
  const code = `import { Rope } from 'tugline/rope'; ${script}`;
  return `${execFileSync(process.execPath, [...flags, '--input-type=module', '--eval', code], { cwd: ROOT })}`;
}

test('it starts slack, is reeled, and can be made again from its own points', () => {
  const rope = new Rope({ ...LINE, to: [80, 0], links: 2, length: 100, tickRate: 120 });
  assert.deepEqual([rounded(rope.points), rope.length], [[0, 0, 40, 30, 80, 0], 100]);
  assert.deepEqual(Rope.through(rope.points).points, rope.points);
  assert.equal(Rope.through([...rope.points], { length: 50 }).length, 50);
  for (const end of [0, 2]) rope.pin(end);
  rope.setLength(116);
  rope.step(0.25);
  assert.deepEqual([rounded(rope.points), rope.length], [[0, 0, 40, 42, 80, 0], 116]);
});

test('velocities, masses, pins and settings are read as they were set', () => {
  const rope = new Rope(LINE);
  rope.pin(0);
  rope.setMass(4, 5);
  rope.setVelocity(2, 7, -3);
  rope.applyImpulse(4, 10, 20);
  rope.translate(1, 2);
  Object.assign(rope, { gravity: [1, 2], wind: [3, 4], damping: 5 });
  assert.deepEqual([...rope.velocities], [0, 0, 0, 0, 7, -3, 0, 0, 2, 4]);
  assert.deepEqual(
    [[...rope.masses], rope.isPinned(0), rope.isPinned(1)],
    [[1, 1, 1, 1, 5], true, false],
  );
  assert.deepEqual([rope.gravity, rope.wind, rope.damping], [[1, 2], [3, 4], 5]);
  assert.deepEqual(rope.nearest(61, 12), { link: 2, x: 61, y: 2, distance: 10 });
  assert.deepEqual(rope.crossings([30, -5], [30, 5]), [1]);
});

test('a thick rope lies on a polygon, and is tipped with it', () => {
  const rope = new Rope({ ...LINE, radius: 3 });
  const shelf = rope.addPolygon({ points: SHELF, friction: 1 });
  run(rope, 1);
  assert.equal(Math.round(rope.points[5]), 47);
  for (let frame = 1; frame <= 144; frame++) {
    shelf.moveTo(50, 60, (0.3 * frame) / 144);
    rope.step(1 / 144);
  }
  shelf.moveTo(50, 60);
  run(rope, 1);
  const [x0, y0, x1, y1] = rope.points;
  assert.ok(Math.abs(Math.atan2(y1 - y0, x1 - x0) - 0.3) < 0.001);
});

test('a snapshot brings back the motion, and the handles that the rope then had', () => {
  const rope = new Rope(LINE);
  const shelf = rope.addPolygon({ points: SHELF });
  rope.step(0.21);
  const snapshot = rope.snapshot();
  const play = () => {
    shelf.moveTo(50, 55);
    run(rope, 0.5);
    return rope.points;
  };
  const first = play();
  for (let again = 0; again < 2; again++) {
    shelf.remove();
    const later = rope.addCircle({ center: [0, 0], radius: 5 });
    rope.restore(snapshot);
    assert.deepEqual(play(), first);
    assert.throws(() => later.moveTo(0, 0), /removed/);
  }
});

test('a bad argument is refused by its own name, and changes nothing', () => {
  const [rope, untouched] = [new Rope(LINE), new Rope(LINE)];
  const [peg] = [rope, untouched].map((each) => each.addCircle({ center: [50, 30], radius: 5 }));
  for (const [call, message] of [
    [() => rope.pin(0, 1e13, 0), /^RangeError: x must/],
    [() => rope.setVelocity(0, 0, '1'), /^TypeError: vy must/],
    [() => rope.translate(Number.NaN, 0), /^RangeError: dx must/],
    [() => rope.setLength(0), /^RangeError: length must/],
    [() => Object.assign(rope, { wind: 3 }), /^TypeError: wind must/],
    [() => peg.moveTo(0, 0, Infinity), /^RangeError: angle must/],
    [() => rope.addPolygon({ points: [0, 0, 1] }), /^TypeError: points must/],
    [() => rope.addPolygon({ points: [0, 0, 4, 0, 1, 1, 0, 4] }), /^RangeError: points .* convex/],
    [() => rope.restore({}), /^TypeError: snapshot must/],
    [() => rope.restore(untouched.snapshot()), /^RangeError: snapshot must/],
    [() => new Rope({ ...LINE, tickRate: 5 }), /^RangeError: tickRate must/],
    [() => Rope.through([0, 0, 1, 1, 1, 1]), /points\[2\]/],
  ]) {
    assert.throws(call, message);
  }
  for (const each of [rope, untouched]) run(each, 0.5);
  assert.deepEqual(rope.points, untouched.points);
});

test('small pieces of a long rope, and ropes that were freed, take little memory', () => {
  const rss = alone(`let rope = new Rope({ from: [0, 0], to: [1e4, 0], links: 10_000 });
    const pieces = [];
    for (let i = 0; i < 300; i++) [pieces[i], rope] = [rope, rope.cut(3)];
    for (let round = 0; round < 5; round++) {
      const ropes = Array.from({ length: 10_000 }, () => new Rope({ from: [0, 0], to: [1, 0], links: 4 }));
      for (const each of ropes) each.free();
    }
    console.log(process.memoryUsage().rss);`);
  assert.ok(Number(rss) < 2e8, rss);
});

test('when memory runs out, a call is refused and the rope lives', () => {
  const script = `const rope = new Rope({ from: [0, 0], to: [1e5, 0], links: 100_000 });
    const others = [];
    for (let links = 2 ** 15; links; links >>= 1) {
      try { for (;;) others.push(new Rope({ from: [0, 0], to: [1, 0], links })); } catch {}
    }
    for (const call of [() => rope.cut(5), () => rope.points, () => rope.snapshot(), () => rope.addCircle({ center: [0, 0], radius: 1 })]) {
      try { call(); } catch (error) { console.log(error.name); }
    }
    rope.step(1 / 60);
    for (const each of others) each.free();
    console.log(rope.points.length);`;
  assert.equal(alone(script, '--wasm-max-mem-pages=2000'), `${'RangeError\n'.repeat(4)}200002\n`);
});
