/** The obstacles that a caller describes, to a rope or to a world. */

import type { Shape } from '#generated/rope.js';
import { number, options, type Point, type Points, point, points } from './arguments.js';
import { engine } from './engine.js';

export interface CircleOptions {
  center: Point;
  radius: number;
  /** The coefficient of Coulomb friction. Default: 0. */
  friction?: number;
}

export interface CapsuleOptions extends Omit<CircleOptions, 'center'> {
  from: Point;
  to: Point;
}

export interface PolygonOptions {
  /** 3 to 256 corners of a convex polygon, in order either way round. Its centre is their mean. */
  points: Points;
  /** Grows it on every side, which rounds its corners. Default: 0. */
  radius?: number;
  /** The coefficient of Coulomb friction. Default: 0. */
  friction?: number;
}

const MOST_CORNERS = 256;

/** @internal */
export function corners(value: Points): Float64Array {
  return points('points', value, MOST_CORNERS);
}

function surface(radius: unknown, friction: unknown = 0): [number, number] {
  return [number('radius', radius), number('friction', friction)];
}

/** @internal */
export function circle(given: CircleOptions): Shape {
  const { center, radius, friction } = options(given, ['center', 'radius', 'friction']);
  return engine().Shape.circle(...point('center', center), ...surface(radius, friction));
}

/** @internal */
export function capsule(given: CapsuleOptions): Shape {
  const { from, to, radius, friction } = options(given, ['from', 'to', 'radius', 'friction']);
  return engine().Shape.capsule(
    ...point('from', from),
    ...point('to', to),
    ...surface(radius, friction),
  );
}

/** @internal */
export function polygon(given: PolygonOptions): Shape {
  const { radius = 0, friction } = options(given, ['points', 'radius', 'friction']);
  return engine().Shape.polygon(corners(given.points), ...surface(radius, friction));
}
