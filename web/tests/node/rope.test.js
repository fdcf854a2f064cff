import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { Rope } from 'tugline/rope';

const LINE = { from: [0, 0], to: [100, 0], links: 20 };

function pendulum(options) {
  const rope = new Rope({ ...LINE, ...options });
  rope.pin(0);
  return rope;
}

function run(rope, seconds) {
  for (let tick = 0; tick < seconds * 60; tick++) rope.step(1 / 60);
}

function assertRefuses(call, type, name) {
  assert.throws(call, (error) => error instanceof type && error.message.includes(name), `${call}`);
}

test('a rope comes to rest with each link bearing the weight below it', () => {
  const rope = Rope.through(
    [
      [0, 0],
      [3, 4],
      [3, 14],
    ],
    { damping: 5 },
  );
  rope.pin(0);
  rope.setMass(2, 3);
  run(rope, 10);
  assert.ok(rope.asleep);
  assert.deepEqual(
    [...rope.points].map((value) => Math.round(value) + 0),
    [0, 0, 0, 5, 0, 15],
  );
  assert.deepEqual(
    [...rope.tensions].map((force) => Math.round(force / 98)),
    [40, 30],
  );
});

test('a bad option is a RangeError or a TypeError that names it', () => {
  for (const [options, type, name] of [
    [{ links: 0 }, RangeError, 'links'],
    [{ links: 2.5 }, RangeError, 'links'],
    [{ links: 100_001 }, RangeError, 'links'],
    [{ links: 2 ** 32 + 5 }, RangeError, 'links'],
    [{ links: '3' }, TypeError, 'links'],
    [{ from: [0, Number.NaN] }, RangeError, 'from'],
    [{ to: undefined }, TypeError, 'to'],
    [{ to: [0, 0] }, RangeError, 'to'],
    [{ gravity: 980 }, TypeError, 'gravity'],
    [{ damping: -1 }, RangeError, 'damping'],
    [{ damping: null }, TypeError, 'damping'],
    [{ substeps: 1.5 }, RangeError, 'substeps'],
    [{ solver: 'euler' }, RangeError, 'solver'],
    [{ dampening: 1 }, TypeError, 'dampening'],
    [{ iterations: 5 }, RangeError, 'iterations'],
    [{ solver: 'verlet', bending: 5 }, RangeError, 'bending'],
  ]) {
    assertRefuses(() => new Rope({ ...LINE, ...options }), type, name);
  }
  assertRefuses(() => new Rope(), TypeError, 'options');
  assertRefuses(() => Rope.through([[0, 0]]), RangeError, 'points');
  assertRefuses(() => Rope.through([[0, 0], [1]]), TypeError, 'points[1]');
  assertRefuses(() => Rope.through(new Array(2 ** 31)), TypeError, 'points[0]');
});

test('a refused call changes nothing, and the next step works', () => {
  const [rope, untouched] = [pendulum(), pendulum()];
  assertRefuses(() => rope.step(Number.NaN), RangeError, 'seconds');
  assertRefuses(() => rope.step(), TypeError, 'seconds');
  for (const index of [-1, 21, 0.5, Number.NaN, 2 ** 32]) {
    assertRefuses(() => rope.pin(index), RangeError, 'index');
    assertRefuses(() => rope.cut(index), RangeError, 'link');
  }
  assertRefuses(() => rope.pin(3, 5), TypeError, 'y');
  assertRefuses(() => rope.grab(3, Infinity, 0), RangeError, 'x');
  assertRefuses(() => rope.setMass(3, 0), RangeError, 'mass');
  assertRefuses(() => rope.addCircle({ center: [0, 9], radius: -1 }), RangeError, 'radius');
  assertRefuses(() => rope.addCircle({ centre: [0, 9], radius: 1 }), TypeError, 'centre');
  assertRefuses(() => rope.addCapsule({ from: [0, 9], radius: 1 }), TypeError, 'to');
  run(rope, 0.5);
  run(untouched, 0.5);
  assert.deepEqual(rope.points, untouched.points);
});

test('kept points are unchanged by stepping, and by a huge second rope', () => {
  const rope = pendulum();
  const kept = rope.points;
  const before = [...kept];
  run(rope, 0.2);
  new Rope({ ...LINE, links: 100_000 }).free();
  assert.ok(kept instanceof Float64Array);
  assert.deepEqual([...kept], before);
  assert.notDeepEqual([...rope.points], before);
});

test("an obstacle's handle moves and removes it for every part of a cut rope", () => {
  const near = new Rope(LINE);
  const floor = near.addCapsule({ from: [-200, 55], to: [300, 55], radius: 5, friction: 0.5 });
  const parts = [near, near.cut(9)];
  const heightsAfter = (seconds) =>
    parts.map((part) => {
      run(part, seconds);
      return Math.round(part.points[1]);
    });
  assert.deepEqual(
    parts.map((part) => part.points.length),
    [20, 22],
  );
  assert.deepEqual(heightsAfter(1), [50, 50]);
  floor.moveTo(50, 105);
  assert.deepEqual(heightsAfter(1), [100, 100]);
  floor.remove();
  floor.remove();
  assert.ok(heightsAfter(1).every((y) => y > 500));
  assertRefuses(() => floor.moveTo(0, 0), RangeError, 'removed');
});

test('a freed rope says so, and may be freed again', () => {
  const rope = pendulum();
  const peg = rope.addCircle({ center: [0, 50], radius: 5 });
  rope[Symbol.dispose]();
  rope.free();
  peg.moveTo(1, 1);
  assertRefuses(() => rope.step(0.1), TypeError, 'freed');
  assertRefuses(() => rope.points, TypeError, 'freed');
});

test('a rope runs in a worker', async () => {
  const code = `import(${JSON.stringify(import.meta.resolve('tugline/rope'))}).then(({ Rope }) =>
    require('node:worker_threads').parentPort.postMessage(new Rope(${JSON.stringify(LINE)}).points))`;
  const [points] = await once(new Worker(code, { eval: true }), 'message');
  assert.deepEqual(points, new Rope(LINE).points);
});
