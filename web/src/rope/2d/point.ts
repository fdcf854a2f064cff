/** Places and rotations in the plane. */

import { coordinate, number } from '../../arguments.js';
import type { Triple } from '../vectors.js';

export type { Point, Points } from '../../arguments.js';

/** @inline */
export type Velocity = [vx: number, vy: number];
/** @inline */
export type Shift = [dx: number, dy: number];

/** In radians a second, from x toward y. */
export type Spin = number;
export type Turn = [angle?: number];

/** @internal */
export const AXES = ['x', 'y'];

/** @internal */
export const ORIGIN = [0, 0] as const;

/** @internal */
export function spinOf(spin: unknown): Triple {
  return [coordinate('spin', spin), 0, 0];
}

/** @internal */
export function inertiaOf(inertia: unknown): Triple {
  return [number('inertia', inertia), 0, 0];
}

/** @internal */
export function rotationOf(angle: unknown = 0): [...Triple, number] {
  return [coordinate('angle', angle), 0, 0, 0];
}
