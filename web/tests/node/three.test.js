/** The meshes of `tugline/three`. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getHeapStatistics } from 'node:v8';
import { Matrix4, Raycaster, Vector3 } from 'three';
import { Rope, World } from 'tugline/3d';
import { RopeBeads, RopeLinks, RopeRibbon, RopeTube } from 'tugline/three';

const level = (options) =>
  new Rope({ from: [0, 0, 0], to: [2, 0, 0], links: 20, radius: 0.04, ...options });
const vectors = ({ array, count }) =>
  Array.from({ length: count }, (_, i) => new Vector3().fromArray(array, 3 * i));

test('a tube and a ribbon face outward, where their rope is', () => {
  for (const [mesh, height] of [
    [new RopeTube(level()), 0.04],
    [new RopeRibbon(level(), undefined, { width: 0.3 }), 0],
  ]) {
    for (const side of [1, -1]) {
      const [hit] = new Raycaster(
        new Vector3(0.51, 0.001, side),
        new Vector3(0, 0, -side),
      ).intersectObject(mesh);
      assert.ok(Math.abs(hit.point.z - side * height) < 0.002 && hit.normal.z * side > 0.95);
      assert.ok(Math.abs(hit.uv.x - 0.255) < 1e-6);
    }
  }
});

test('a tube does not flip or gather twist as its rope is whirled through every direction', () => {
  const rope = level({ gravity: [0, 0, 0], bending: 300, damping: 4 });
  const tube = new RopeTube(rope, undefined, { radialSegments: 3 });
  // That of the first vertex of each ring, but for the caps.
  const sides = () =>
    vectors(tube.geometry.attributes.normal)
      .slice(4, -4)
      .filter((_, i) => i % 4 === 0);
  const ways = () => {
    const points = vectors({ array: rope.points, count: 21 });
    return points.slice(1).map((it, i) => it.clone().sub(points[i]));
  };
  rope.pin(0);
  let before = sides();
  for (let frame = 0; frame < 900; frame++) {
    const [turn, tilt] = [frame / 30, frame / 170];
    if (frame < 700)
      rope.grab(
        20,
        1.9 * Math.cos(turn),
        1.9 * Math.sin(turn) * Math.cos(tilt),
        1.9 * Math.sin(turn) * Math.sin(tilt),
      );
    const old = ways();
    rope.step(1 / 60);
    tube.update();
    const turned = Math.max(...ways().map((way, i) => way.angleTo(old[i])));
    const now = sides();
    assert.ok(
      now.every((side, i) => side.angleTo(before[i]) < turned + 0.11),
      `frame ${frame}`,
    );
    assert.ok(
      now.slice(1).every((side, i) => side.angleTo(now[i]) < 0.15),
      `frame ${frame}`,
    );
    before = now;
  }
  tube.update();
  assert.ok(
    sides().every((side, i) => side.angleTo(before[i]) < 1e-3),
    'it is still when its rope is',
  );
});

test('a ribbon twists evenly between its ends, by as many turns as they have had', () => {
  const ribbon = Object.assign(new RopeRibbon(level()), {
    startSide: new Vector3(0, 0, 1),
    endSide: new Vector3(0, 0, 1),
  });
  for (let frame = 0; frame < 150; frame++) {
    if (frame < 120) ribbon.endSide.applyAxisAngle(new Vector3(1, 0, 0), Math.PI / 20);
    ribbon.update();
  }
  const faces = vectors(ribbon.geometry.attributes.normal).filter((_, i) => i % 4 === 0);
  assert.ok(
    faces.slice(1).every((it, i) => Math.abs(it.angleTo(faces[i]) - (6 * Math.PI) / 80) < 1e-3),
  );
});

test('beads are on the points, and each link of a chain lies across the last', () => {
  const [beads, links] = [new RopeBeads(level()), new RopeLinks(level())];
  const column = (mesh, i, axis) => {
    const matrix = new Matrix4();
    mesh.getMatrixAt(i, matrix);
    return new Vector3().setFromMatrixColumn(matrix, axis);
  };
  assert.deepEqual([beads.count, links.count], [21, 20]);
  assert.ok(
    Math.abs(column(beads, 20, 3).x - 2) < 1e-6 && Math.abs(column(links, 3, 3).x - 0.35) < 1e-6,
  );
  assert.ok(
    column(links, 3, 1).x > 0.999 && Math.abs(column(links, 3, 0).dot(column(links, 4, 0))) < 1e-6,
  );
});

const KINDS = [RopeTube, RopeRibbon, RopeBeads, RopeLinks];

test('a mesh follows a rope that is wound, cut, restored and removed', () => {
  for (const Kind of KINDS) {
    const world = new World();
    const rope = world.addRope({ from: [0, 0, 0], to: [2, 0, 0], links: 20 });
    const [mesh, snapshot] = [new Kind(rope), world.snapshot()];
    const sizes = [
      () => world.addWinch(rope, { out: 1 }),
      () => rope.cut(14),
      () => world.restore(snapshot),
      () => rope.remove(),
    ].map((change) => {
      change();
      mesh.update();
      const { array } = mesh.instanceMatrix ?? mesh.geometry.attributes.position;
      assert.ok(array.every(Number.isFinite));
      return mesh.isInstancedMesh ? mesh.count : array.length;
    });
    assert.ok(sizes[1] < sizes[0] && sizes[2] === sizes[0] && sizes[3] === 0, `${sizes}`);
  }
});

test('an update allocates nothing', () => {
  for (const Kind of KINDS) {
    const mesh = new Kind(level());
    // Until V8 has optimised it, numbers are boxed. A collection may come between two readings.
    const grown = Array.from({ length: 40 }, () => {
      const before = getHeapStatistics().used_heap_size;
      for (let i = 0; i < 500; i++) mesh.update();
      return getHeapStatistics().used_heap_size - before;
    });
    const least = Math.min(...grown.filter((it) => it >= 0));
    assert.ok(least < 500 * 8, `${Kind.name}: ${grown}`);
  }
});

test('a bad argument is refused by name', () => {
  assert.throws(
    () => new RopeTube({ points: [] }),
    /^TypeError: rope must be one from 'tugline\/3d'/,
  );
  assert.throws(() => new RopeTube(level(), undefined, { segments: 0 }), /^RangeError: segments/);
  assert.throws(() => new RopeRibbon(level(), undefined, { width: -1 }), /^RangeError: width/);
});
