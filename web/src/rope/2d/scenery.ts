/** The obstacles of the plane, and how a rope and a world take them. */

import { boolean, MOST_POINTS, options, type Points, points } from '../../arguments.js';
import type { Obstacle } from '../obstacle.js';
import { refuseAssignments } from '../read-only.js';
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

/** @internal */
export type Shape = Core;

/** @internal */
export function corners(value: Points): Float64Array {
  return points('points', value, 256);
}

function polygon(given: PolygonOptions): Shape {
  const { radius = 0 } = options(given, ['points', ...SURFACE]);
  return core(2, corners(given.points), radius, given);
}

function chain(given: ChainOptions): Shape {
  const { radius = 0, closed = false } = options(given, ['points', 'closed', ...SURFACE]);
  return core(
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

export abstract class RopeInSpace extends Strand {
  /** It is `undefined` for the direct solver. */
  get iterations(): number | undefined {
    return this.numbers()[20] || undefined;
  }

  /** It is `undefined` for the direct solver. */
  get tension(): number | undefined {
    return this.numbers()[21] || undefined;
  }

  /** Adds a circle for the direct solver's rope to meet. A rope inside it comes out gently. */
  addCircle(circle: BallOptions): Obstacle {
    return this.addShape(ball(circle));
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(bar: CapsuleOptions): Obstacle {
    return this.addShape(capsule(bar));
  }

  /** Adds a convex polygon. */
  addPolygon(outline: PolygonOptions): Obstacle {
    return this.addShape(polygon(outline));
  }

  /** Adds a line of any shape, as one obstacle. Nothing catches where its segments join. */
  addChain(line: ChainOptions): Obstacle {
    return this.addShape(chain(line));
  }

  /** @internal */
  protected abstract addShape(shape: Shape): Obstacle;
}

refuseAssignments(RopeInSpace);

export abstract class WorldInSpace {
  /** Adds a circle for all to meet. What is inside it comes out gently. */
  addCircle(circle: BallOptions): Obstacle {
    return this.addShape(ball(circle));
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(bar: CapsuleOptions): Obstacle {
    return this.addShape(capsule(bar));
  }

  /** Adds a convex polygon. */
  addPolygon(outline: PolygonOptions): Obstacle {
    return this.addShape(polygon(outline));
  }

  /** Adds a line of any shape, as one obstacle. Nothing catches where its segments join. */
  addChain(line: ChainOptions): Obstacle {
    return this.addShape(chain(line));
  }

  /** @internal */
  protected abstract addShape(shape: Shape): Obstacle;
}
