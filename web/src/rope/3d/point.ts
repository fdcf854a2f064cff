/** Places and rotations in space. */

import { number, tuple } from '../../arguments.js';
import type { Triple } from '../vectors.js';

/** A position or a vector. y is up. */
export type Point = readonly [x: number, y: number, z: number];

/** `[[x0, y0, z0], [x1, y1, z1], …]`, or `x0, y0, z0, x1, y1, z1, …`. */
export type Points = readonly Point[] | ArrayLike<number>;

/** A quaternion, as three.js's `toArray()` gives it. It need not have length 1. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

/** @inline */
export type Velocity = [vx: number, vy: number, vz: number];
/** @inline */
export type Shift = [dx: number, dy: number, dz: number];

/** In radians a second, as a vector along its axis in the world. */
export type Spin = Point;
export type Turn = [rotation?: Rotation];

/** @internal */
export const AXES = ['x', 'y', 'z'];

/** @internal */
export const ORIGIN = [0, 0, 0] as const;

/** @internal */
export function spinOf(spin: unknown): Triple {
  return tuple('spin', spin, AXES) as Triple;
}

/**
 * One number stands for all three.
 * @internal
 */
export function inertiaOf(inertia: unknown): Triple {
  if (typeof inertia === 'number') return [inertia, inertia, inertia];
  return tuple('inertia', inertia, AXES, number) as Triple;
}

/** @internal */
export function rotationOf(rotation: unknown = [0, 0, 0, 1]): [...Triple, number] {
  const parts = tuple('rotation', rotation, [...AXES, 'w']) as [...Triple, number];
  // The engine would refuse it only once the obstacle had been moved.
  const length = Math.hypot(...parts);
  if (length > 1e-12 && length < 1e12) return parts;
  throw new RangeError('rotation must be a quaternion that is finite, and not 0');
}

/** @internal */
export function rotationAt(numbers: ArrayLike<number>, index: number): Rotation {
  return [numbers[index], numbers[index + 1], numbers[index + 2], numbers[index + 3]];
}
