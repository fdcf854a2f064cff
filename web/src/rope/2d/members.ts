/** What ropes, bodies and obstacles have of their own in the plane. */

import type { Options } from '#generated/rope.js';
import { type Point, type Points, point } from '../../arguments.js';
import { engine } from '../engine.js';
import { Filtered } from '../layers.js';
import type { Owner } from '../obstacle.js';
import { refuseAssignments } from '../read-only.js';

/** @internal */
export { NUMBERS, ROPE_OPTIONS } from '../../rope-options.js';

/** An option that a rope's solver cannot honour is an error. */
export interface SolverOptions {
  /** `'direct'` (default) keeps its length; `'verlet'` is elastic and springy. */
  solver?: 'direct' | 'verlet';
  /** Verlet: the passes over the links in each tick, 1 to 1000. Default: 20. */
  iterations?: number;
  /** Verlet: the share of a link's error that a pass corrects, up to 1. Default: 0.5. */
  tension?: number;
}

/**
 * The engine's defaults, with a `solver`. A rope that `isHanging` is by default the lively one.
 * @internal
 */
export function defaultsFor({ solver }: SolverOptions, isHanging: boolean): Options {
  if (solver !== undefined && solver !== 'direct' && solver !== 'verlet') {
    throw new RangeError("solver must be 'direct' or 'verlet'");
  }
  const defaults = isHanging ? engine().Options.lively() : new (engine().Options)();
  if (solver !== undefined) defaults.verlet(solver === 'verlet');
  return defaults;
}

/** A place on a rope's centre line. */
export interface Nearest {
  link: number;
  x: number;
  y: number;
  /** From the place that was asked about. */
  distance: number;
}

export abstract class StrandInSpace {
  /** @internal */
  abstract readonly engineId: number;
  abstract get substeps(): number | undefined;

  get solver(): 'direct' | 'verlet' {
    return this.substeps ? 'direct' : 'verlet';
  }

  /** The links that a segment crosses, ascending. */
  crossings(from: Point, to: Point): number[] {
    return [...this.read().crossings(this.engineId, ...point('from', from), ...point('to', to))];
  }

  /** @internal */
  abstract read(): Owner;
}

export interface BodyShapeOptions {
  /** How far its frame is turned, in radians from x toward y. Default: 0. */
  angle?: number;
  /**
   * With `Infinity` it does not turn. Default: that of its shape, evenly filled. A body with no shape
   * needs it, and meets nothing.
   */
  inertia?: number;
  /** 3 to 256 corners of a convex polygon in its frame, in order either way round. */
  points?: Points;
}

/**
 * The option that turns a body.
 * @internal
 */
export const ROTATION = 'angle';

export abstract class BodyInSpace extends Filtered {
  /** In radians, from x toward y. It counts whole turns too. */
  get angle(): number {
    return this.numbers()[16];
  }

  /** How fast it turns, in radians a second. */
  get spin(): number {
    return this.numbers()[17];
  }

  /** It is `Infinity` if the body does not turn. */
  get inertia(): number {
    return this.numbers()[18];
  }
}

/** By the engine's number for each. The last is closed. */
const KINDS = ['circle', 'capsule', 'polygon', 'chain', 'chain'] as const;

export abstract class ObstacleInSpace extends Filtered {
  get kind(): 'circle' | 'capsule' | 'polygon' | 'chain' {
    return KINDS[this.numbers()[3]];
  }

  /** Whether it is a chain whose last point is joined to its first. */
  get closed(): boolean {
    return this.numbers()[3] === KINDS.length - 1;
  }

  /** In radians from how it was added, from x toward y. */
  get angle(): number {
    return this.numbers()[9];
  }

  /**
   * Each engine that has a copy of it.
   * @internal
   */
  protected abstract owners(willChange: boolean): Owner[];
}

[StrandInSpace, BodyInSpace, ObstacleInSpace].forEach(refuseAssignments);
