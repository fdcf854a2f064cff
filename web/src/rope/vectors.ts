/** Vectors on their way to the engine and back. One that is alone crosses as three numbers in either dimension. */

import { AXES, type Point } from '#space/point.js';
import * as check from '../arguments.js';

/** @internal */
export type Triple = [number, number, number];

function padded([x, y, z = 0]: readonly number[]): Triple {
  return [x, y, z];
}

/** @internal */
export function point(name: string, value: unknown): Triple {
  return padded(check.tuple(name, value, AXES));
}

/**
 * Coordinates that are arguments of their own, whose names have a `prefix`.
 * @internal
 */
export function coordinates(prefix: string, values: readonly unknown[]): Triple {
  return padded(AXES.map((axis, i) => check.coordinate(prefix + axis, values[i])));
}

/** @internal */
export function points(name: string, value: unknown, most: number): Float64Array {
  return check.points(name, value, most, AXES);
}

/**
 * The vector in some `numbers` from an `index` on.
 * @internal
 */
export function pointAt(numbers: ArrayLike<number>, index: number): Point {
  return AXES.map((_, i) => numbers[index + i]) as readonly number[] as Point;
}
