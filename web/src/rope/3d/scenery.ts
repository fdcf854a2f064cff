/** The obstacles of space, and how a rope and a world take them. */

import { isList, MOST_POINTS, options, tuple, wrongType } from '../../arguments.js';
import type { Obstacle } from '../obstacle.js';
import {
  type BallOptions,
  ball,
  type CapsuleOptions,
  type Core,
  capsule,
  core,
  SURFACE,
  type SurfaceOptions,
} from '../shapes.js';
import { Strand } from '../strand.js';
import { points } from '../vectors.js';
import type { Point, Points } from './point.js';

export interface HullOptions extends SurfaceOptions {
  /** In any order. At most 256 of them are its corners, and its centre is the mean of those. It may be flat. */
  points: Points;
  /** Grows it on every side, which rounds its edges. Default: 0. */
  radius?: number;
}

export interface MeshOptions extends SurfaceOptions {
  /** Up to 300,000, such as `geometry.attributes.position.array`. Its centre is their mean. */
  points: Points;
  /**
   * Three indices of points for each of up to 100,000, such as `geometry.index.array`. Default: each
   * three points in turn.
   */
  triangles?: ArrayLike<number> | readonly Point[];
  /** Half its thickness. Default: 0. */
  radius?: number;
}

/** @internal */
export type Shape = [...Core, triangles: Uint32Array];

const MOST_INDICES = 300_000;

/** @internal */
export function corners(value: Points): Float64Array {
  return points('points', value, MOST_POINTS);
}

function convex(shape: Core): Shape {
  return [...shape, new Uint32Array()];
}

function hull(given: HullOptions): Shape {
  const { radius = 0 } = options(given, ['points', ...SURFACE]);
  return convex(core(2, corners(given.points), radius, given));
}

function mesh(given: MeshOptions): Shape {
  const { radius = 0, triangles } = options(given, ['points', 'triangles', ...SURFACE]);
  const places = points('points', given.points, MOST_INDICES);
  const all = triangles ?? Array.from({ length: places.length / 3 }, (_, i) => i);
  return [...core(3, places, radius, given), indices(all)];
}

/** It reads one triangle more than is allowed, which is enough to be refused. */
function indices(triangles: unknown): Uint32Array {
  if (!isList(triangles) || (typeof triangles[0] === 'number' && triangles.length % 3)) {
    throw wrongType('triangles', 'three indices for each triangle', triangles);
  }
  const some: unknown[] = Array.prototype.slice.call(triangles, 0, MOST_INDICES + 3);
  const flat = some.flatMap((it, i) =>
    typeof some[0] === 'number' ? [it] : tuple(`triangles[${i}]`, it, ['a', 'b', 'c']),
  );
  // Any other than a whole number becomes one that the engine refuses.
  return Uint32Array.from(flat, (index) => (index === Number(index) >>> 0 ? index : -1));
}

/**
 * How many convex pieces a `shape` has, at most.
 * @internal
 */
export function piecesOf(shape: Shape): number {
  return 1 + shape[3].length / 3 + shape[1].length / 64;
}

export abstract class RopeInSpace extends Strand {
  /** Adds a sphere for the rope to meet. A rope inside it comes out gently. */
  addSphere(sphere: BallOptions): Obstacle {
    return this.addShape(convex(ball(sphere)));
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(bar: CapsuleOptions): Obstacle {
    return this.addShape(convex(capsule(bar)));
  }

  /** Adds the convex hull of some points. */
  addHull(solid: HullOptions): Obstacle {
    return this.addShape(hull(solid));
  }

  /** Adds a surface of any shape, as one obstacle. Nothing catches on its seams. */
  addMesh(surface: MeshOptions): Obstacle {
    return this.addShape(mesh(surface));
  }

  /** @internal */
  protected abstract addShape(shape: Shape): Obstacle;
}

export abstract class WorldInSpace {
  /** Adds a sphere for all to meet. What is inside it comes out gently. */
  addSphere(sphere: BallOptions): Obstacle {
    return this.addShape(convex(ball(sphere)));
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(bar: CapsuleOptions): Obstacle {
    return this.addShape(convex(capsule(bar)));
  }

  /** Adds the convex hull of some points. */
  addHull(solid: HullOptions): Obstacle {
    return this.addShape(hull(solid));
  }

  /** Adds a surface of any shape, as one obstacle. Nothing catches on its seams. */
  addMesh(surface: MeshOptions): Obstacle {
    return this.addShape(mesh(surface));
  }

  /** @internal */
  protected abstract addShape(shape: Shape): Obstacle;
}
