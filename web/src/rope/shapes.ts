/** What the obstacles that a caller describes have in common, in either dimension. */

import { AXES, type Point } from '#space/point.js';
import { number, options, tuple } from '../arguments.js';
import { FILTER_OPTIONS, type FilterOptions, filterOf } from './layers.js';

export interface SurfaceOptions extends FilterOptions {
  /** The coefficient of Coulomb friction. In a contact, the greater one is used. Default: 0. */
  friction?: number;
}

export interface BallOptions extends SurfaceOptions {
  center: Point;
  radius: number;
}

export interface CapsuleOptions extends SurfaceOptions {
  from: Point;
  to: Point;
  radius: number;
}

/**
 * What the engine's `add` takes in either dimension.
 * @internal
 */
export type Core = [form: number, points: Float64Array, surface: Float64Array];

/** @internal */
export const SURFACE = ['radius', 'friction', ...FILTER_OPTIONS];

/** @internal */
export function core(
  form: number,
  places: Float64Array,
  radius: unknown,
  given: SurfaceOptions,
): Core {
  const { friction = 0 } = given;
  const surface = [number('radius', radius), number('friction', friction), ...filterOf(given)];
  return [form, places, Float64Array.from(surface, Number)];
}

/** @internal */
export function ball(given: BallOptions): Core {
  const { center, radius } = options(given, ['center', ...SURFACE]);
  return core(0, Float64Array.from(tuple('center', center, AXES)), radius, given);
}

/** @internal */
export function capsule(given: CapsuleOptions): Core {
  const { from, to, radius } = options(given, ['from', 'to', ...SURFACE]);
  return core(
    1,
    Float64Array.of(...tuple('from', from, AXES), ...tuple('to', to, AXES)),
    radius,
    given,
  );
}
