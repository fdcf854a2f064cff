/** `tugline/3d`. Its physics is tested in Rust. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { BoxGeometry, TorusGeometry } from 'three';
import { Rope, World } from 'tugline/3d';
import * as flat from 'tugline/rope';
import { hex, mix, OFFSET_BASIS } from '../harness/hash.js';
import { ROOT } from '../harness/server.js';

const cuboid = (size) =>
  Array.from({ length: 8 }, (_, i) => size.map((side, axis) => side * (((i >> axis) & 1) - 0.5)));

function assertClose(actual, expected, within = 1e-9) {
  assert.equal(actual.length, expected.length);
  assert.ok(
    [...actual].every((it, i) => Math.abs(it - expected[i]) <= within),
    `${actual} is not ${expected}`,
  );
}

test('a long scripted run gives the bits and the bytes that it gives in Rust', () => {
  const world = new World({ damping: 0.3, solid: true });
  const ground = [-4, 0, 4].flatMap((z) =>
    [-4, 0, 4].map((x) => [x, 0.1 * x * x - 0.05 * z - 2, z]),
  );
  const triangles = [0, 1, 3, 4].flatMap((i) => [i, i + 3, i + 1, i + 1, i + 3, i + 4]);
  world.addMesh({ points: ground, triangles, friction: 0.5 });
  const paddle = world.addHull({ points: cuboid([1, 0.2, 0.4]), friction: 0.2 });
  world.addSphere({ center: [1, -1, 0.2], radius: 0.3 });
  const rope = world.addRope({ from: [-0.5, 1, 0], to: [2, 1, 0.5], links: 40, radius: 0.02 });
  const shape = { points: cuboid([0.3, 0.2, 0.5]), radius: 0.01, rotation: [0.1, 0.2, 0.3, 0.9] };
  world.attach(rope, 40, world.addBody({ at: [2.2, 1, 0.5], mass: 20, ...shape }), [-0.2, 0, 0]);
  let hash = OFFSET_BASIS;
  for (let frame = 0; frame < 400; frame++) {
    const time = frame / 100;
    rope.pin(0, -0.5, 1 - 0.2 * time, 0.1 * time);
    paddle.moveTo(...paddle.center, [0, time, 0.2 * time, 1]);
    world.step(((frame % 3) + 1) / 100);
    hash = mix(hash, [rope.points]);
  }
  const native = readFileSync(
    `${ROOT}crates/tugline3d/tests/engine/traces/scripted-world.hash`,
    'utf8',
  );
  assert.equal(hex(mix(hash, [Float64Array.from(world.save())])), native.trim());
});

test('it has every member that 2D has, but for those that the manual names', () => {
  const members = (it) =>
    it === Object.prototype
      ? []
      : [...Object.getOwnPropertyNames(it), ...members(Object.getPrototypeOf(it))];
  const things = (engine, at, to) => {
    const world = new engine.World();
    const rope = { from: at, to, links: 2 };
    const all = [
      world.addRope(rope),
      world.addBody({ at, radius: 1 }),
      world.addCapsule({ from: at, to, radius: 1 }),
    ];
    return [world, new engine.Rope(rope), ...all].map(members);
  };
  const deep = things({ World, Rope }, [0, 0, 0], [1, 0, 0]);
  const lacks = things(flat, [0, 0], [1, 0]).flatMap((names, i) =>
    names.filter((it) => !deep[i].includes(it)),
  );
  assert.deepEqual([...new Set(lacks)].sort(), [
    'addChain',
    'addCircle',
    'addPolygon',
    'angle',
    'closed',
    'crossings',
    'iterations',
    'tension',
  ]);
});

test('each thing is read with three numbers, as it was given', () => {
  const world = new World({ wind: [1, 2, 3] });
  assert.deepEqual(
    [world.gravity, world.wind],
    [
      [0, -9.81, 0],
      [1, 2, 3],
    ],
  );
  const rope = world.addRope({ through: [0, 0, 0, 0, 0, 1, 0, 0, 3], radius: 0.1 });
  assert.deepEqual(rope.nearest(1, 0, 2), { link: 1, x: 0, y: 0, z: 2, distance: 1 });
  const body = world.addBody({
    at: [5, 6, 7],
    inertia: [1, 2, 3],
    rotation: [0, 2, 0, 2],
    radius: 1,
  });
  body.setVelocity(1, 2, 3, [4, 5, 6]);
  assertClose(
    [...body.position, ...body.velocity, ...body.spin, ...body.inertia],
    [5, 6, 7, 1, 2, 3, 4, 5, 6, 1, 2, 3],
  );
  assertClose(
    [...body.rotation, ...body.toWorld([1, 0, 0])],
    [0, Math.SQRT1_2, 0, Math.SQRT1_2, 5, 6, 6],
  );
  const [tie, slider] = [
    world.attach(rope, 2, body, [1, 2, 3]),
    world.addSlider(rope, body, { place: [3, 2, 1] }),
  ];
  assert.deepEqual([tie.place, tie.index, slider.place], [[1, 2, 3], 2, [3, 2, 1]]);
  const hit = world.raycast([5, 6, 20], [5, 6, 0]);
  assert.ok(hit.what === body);
  assertClose([...hit.at, ...hit.normal, hit.distance], [5, 6, 8, 0, 0, 1, 12]);
  world.translate(1, 1, 1, [body]);
  assert.deepEqual(World.load(world.save()).bodies[0].position, [6, 7, 8]);
  assert.deepEqual(world.addBody({ at: [0, 9, 0], inertia: Infinity }).inertia, [
    Infinity,
    Infinity,
    Infinity,
  ]);
  assertClose(Rope.hanging({ at: [1, 2, 3], length: 1, gap: 1 }).points, [1, 2, 3, 1, 1, 3]);
});

test("three.js's geometries serve as they are, with an index or without", () => {
  const box = new BoxGeometry(2, 2, 2, 3, 3, 3).attributes.position.array;
  assert.equal(new World().addHull({ points: box }).points.length, 3 * 8);
  const torus = new TorusGeometry(1, 0.25, 12, 24);
  for (const { attributes, index } of [torus, torus.toNonIndexed()]) {
    const world = new World({ damping: 3 });
    const mesh = world.addMesh({
      points: attributes.position.array,
      triangles: index?.array,
      friction: 0.8,
    });
    assert.deepEqual([mesh.kind, mesh.triangles.length], ['mesh', 3 * 576]);
    const rope = world.addRope({ from: [0, 1.3, -1], to: [0, 1.3, 1], links: 30, radius: 0.02 });
    for (let frame = 0; frame < 180; frame++) world.step(1 / 60);
    assertClose([rope.points[3 * 15 + 1]], [1.27], 0.01);
    assert.ok(world.contacts[0].b === mesh && world.contacts[0].normal[1] < -0.9);
  }
});

test('a bad argument is refused by name, and changes nothing', () => {
  const world = new World();
  const rope = world.addRope({ from: [0, 0, 0], to: [1, 0, 0], links: 2 });
  const sphere = world.addSphere({ center: [0, 5, 0], radius: 1 });
  const before = world.save();
  for (const [call, message] of [
    [() => rope.pin(0, 1, 2), /^z must be a number/],
    [() => world.addBody({ at: [0, 0], radius: 1 }), /^at must be \[x, y, z\]/],
    [() => world.addBody({ at: [0, 0, 0], angle: 1 }), /^angle is not an option/],
    [() => sphere.moveTo(1, 1, 1, [0, 0, 0, 0]), /^rotation must be/],
    [() => sphere.moveTo(1, 1, 1, 0.5), /^rotation must be \[x, y, z, w\]/],
    [() => world.addHull({ points: [1, 2, 3, 4] }), /^points must be an x, a y and a z/],
    [
      () => world.addMesh({ points: cuboid([1, 1, 1]), triangles: [0, 1, 2.5] }),
      /triangles\[0\] is not/,
    ],
    [() => world.addMesh({ points: cuboid([1, 1, 1]) }), /^triangles must be three indices/],
    [
      () => new Rope({ from: [0, 0, 0], to: [1, 0, 0], links: 2, solver: 'verlet' }),
      /^solver must be 'direct'/,
    ],
    [
      () => world.attach(rope, 0, new flat.World().addBody({ at: [0, 0], radius: 1 })),
      /^body must be/,
    ],
    [() => World.load(new flat.World().save()), /^bytes must be a saved 3D world/],
  ]) {
    assert.throws(call, { message });
  }
  assert.deepEqual(world.save(), before);
});
