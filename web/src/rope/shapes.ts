/** The obstacles that a caller describes, to a rope or to a world. */

import {
  boolean,
  MOST_POINTS,
  number,
  options,
  type Point,
  type Points,
  point,
  points,
} from '../arguments.js';
import { FILTER_OPTIONS, type Filter, type FilterOptions, filterOf } from './layers.js';

interface SurfaceOptions extends FilterOptions {
  /** The coefficient of Coulomb friction. Of two, the greater counts. Default: 0. */
  friction?: number;
}

export interface CircleOptions extends SurfaceOptions {
  center: Point;
  radius: number;
}

export interface CapsuleOptions extends SurfaceOptions {
  from: Point;
  to: Point;
  radius: number;
}

export interface PolygonOptions extends SurfaceOptions {
  /** 3 to 256 corners of a convex polygon, in order either way round. Its centre is their mean. */
  points: Points;
  /** Grows it on every side, which rounds its corners. Default: 0. */
  radius?: number;
}

export interface ChainOptions extends SurfaceOptions {
  /** 2 to 100,001 points of a line of any shape. Its centre is their mean. */
  points: Points;
  /** Half its thickness. Default: 0. */
  radius?: number;
  /** Whether its last point is joined to its first. It is still hollow. Default: `false`. */
  closed?: boolean;
}

/**
 * What the engine's `add` takes.
 * @internal
 */
export type Shape = [
  form: number,
  points: Float64Array,
  radius: number,
  friction: number,
  ...Filter,
];

const MOST_CORNERS = 256;
const SURFACE = ['radius', 'friction', ...FILTER_OPTIONS];

/** @internal */
export function corners(value: Points): Float64Array {
  return points('points', value, MOST_CORNERS);
}

function shape(form: number, places: Float64Array, radius: unknown, given: SurfaceOptions): Shape {
  const { friction = 0 } = given;
  return [form, places, number('radius', radius), number('friction', friction), ...filterOf(given)];
}

/** @internal */
export function circle(given: CircleOptions): Shape {
  const { center, radius } = options(given, ['center', ...SURFACE]);
  return shape(0, Float64Array.from(point('center', center)), radius, given);
}

/** @internal */
export function capsule(given: CapsuleOptions): Shape {
  const { from, to, radius } = options(given, ['from', 'to', ...SURFACE]);
  return shape(1, Float64Array.of(...point('from', from), ...point('to', to)), radius, given);
}

/** @internal */
export function polygon(given: PolygonOptions): Shape {
  const { radius = 0 } = options(given, ['points', ...SURFACE]);
  return shape(2, corners(given.points), radius, given);
}

/** @internal */
export function chain(given: ChainOptions): Shape {
  const { radius = 0, closed = false } = options(given, ['points', 'closed', ...SURFACE]);
  return shape(
    boolean('closed', closed) ? 4 : 3,
    points('points', given.points, MOST_POINTS),
    radius,
    given,
  );
}

/**
 * How many convex pieces a `shape` has, at most.
 * @internal
 */
export function piecesOf([form, places]: Shape): number {
  return form > 2 ? places.length / 2 : 1;
}
