/** What ropes, bodies and obstacles have of their own in space. */

import type { Options, Tray } from '#generated/rope.js';
import { wrongType } from '../../arguments.js';
import { DIRECT_NUMBERS, VECTORS } from '../../rope-options.js';
import { engine, memory } from '../engine.js';
import { Filtered } from '../layers.js';
import type { Owner } from '../obstacle.js';
import { refuseAssignments } from '../read-only.js';
import { pointAt } from '../vectors.js';
import { type Point, type Points, type Rotation, rotationAt } from './point.js';

/** @internal */
export const NUMBERS = DIRECT_NUMBERS;

/** @internal */
export const ROPE_OPTIONS = ['solver', 'solid', 'layer', 'mask', ...VECTORS, ...NUMBERS];

export interface SolverOptions {
  /** There is only one. */
  solver?: 'direct';
}

/** @internal */
export function defaultsFor({ solver = 'direct' }: SolverOptions, _isHanging: boolean): Options {
  if (solver !== 'direct') throw new RangeError("solver must be 'direct' in 3D");
  return new (engine().Options)();
}

/** A place on a rope's centre line. */
export interface Nearest {
  link: number;
  x: number;
  y: number;
  z: number;
  /** From the place that was asked about. */
  distance: number;
}

let tray: Tray | undefined;

export abstract class StrandInSpace {
  /** @internal */
  abstract readonly engineId: number;
  abstract get substeps(): number | undefined;

  get solver(): 'direct' {
    return 'direct';
  }

  /**
   * Writes as many of its `points` as fit into a `target`, and allocates nothing. Returns how many
   * points it has, or 0 if it has been removed.
   */
  copyPoints(target: Float32Array | Float64Array): number {
    if (!ArrayBuffer.isView(target))
      throw wrongType('target', 'a Float32Array or a Float64Array', target);
    tray ??= new (engine().Tray)();
    const count = this.read().servePoints(this.engineId, tray);
    const numbers = memory();
    const first = tray.address() / Float64Array.BYTES_PER_ELEMENT;
    for (let i = Math.min(3 * count, target.length); i--; ) target[i] = numbers[first + i];
    return count;
  }

  /** @internal */
  abstract read(): Owner;
}

export interface BodyShapeOptions {
  /** How its frame is turned. Default: not at all. */
  rotation?: Rotation;
  /**
   * About its own x, y and z, or one number for all three. With `Infinity` it does not turn. Default:
   * that of its shape, evenly filled. A body with no shape needs it, and meets nothing.
   */
  inertia?: Point | number;
  /** In its frame: the two ends of a capsule, or points whose convex hull has up to 256 corners. */
  points?: Points;
}

/**
 * The option that turns a body.
 * @internal
 */
export const ROTATION = 'rotation';

export abstract class BodyInSpace extends Filtered {
  /** How its frame is turned. */
  get rotation(): Rotation {
    return rotationAt(this.numbers(), 16);
  }

  /** In radians a second, as a vector along its axis in the world. */
  get spin(): Point {
    return pointAt(this.numbers(), 20);
  }

  /** About its own x, y and z. Each is `Infinity` if the body does not turn. */
  get inertia(): Point {
    return pointAt(this.numbers(), 23);
  }
}

/** By the engine's number for each. */
const KINDS = ['sphere', 'capsule', 'hull', 'mesh'] as const;

export abstract class ObstacleInSpace extends Filtered {
  /** @internal */
  abstract readonly engineId: number;

  get kind(): 'sphere' | 'capsule' | 'hull' | 'mesh' {
    return KINDS[this.numbers()[3]];
  }

  /** From how it was added. */
  get rotation(): Rotation {
    return rotationAt(this.numbers(), 9);
  }

  /** Those of a mesh: three indices of its `points` for each. */
  get triangles(): Uint32Array {
    return this.owners(false)[0].triangles(this.engineId);
  }

  /**
   * Each engine that has a copy of it.
   * @internal
   */
  protected abstract owners(willChange: boolean): Owner[];
}

[StrandInSpace, BodyInSpace, ObstacleInSpace].forEach(refuseAssignments);
