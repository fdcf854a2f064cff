/** What a world says has happened in it, and is in it. */

import type { Point } from '#space/point.js';
import { wrongType } from '../arguments.js';
import { Body } from './body.js';
import type { Home } from './home.js';
import { type Obstacle, WorldObstacle } from './obstacle.js';
import { Tie } from './tie.js';
import { pointAt } from './vectors.js';
import { WorldRope } from './world-rope.js';

/** Anything in a world that can touch another. */
export type Thing = WorldRope | Body | Obstacle;

/** Two things that have touched in the last step. */
export interface Contact {
  /** Of two ropes or bodies, it is the older. */
  a: WorldRope | Body;
  /** It is `a` again for a solid rope that touches itself. */
  b: Thing;
  /** Where they press hardest, or a place where they overlap. */
  at: Point;
  /** The unit vector from `a` toward `b`. */
  normal: Point;
  /** The impulse along the normal in the step. It is 0 for a sensor. */
  impulse: number;
  /** Whether they did not touch in the step before. */
  began: boolean;
}

/** What has broken in the last step. */
export interface Break {
  /** A rope, which is now only the part before the break, or a tie, which has been removed. */
  what: WorldRope | Tie;
  /** A rope's far part. */
  part?: WorldRope;
  at: Point;
}

/** What a ray or a pick has found. */
export interface Hit {
  what: Thing;
  /** The place on its surface. A pick from inside it gives its own place. */
  at: Point;
  /** The unit vector out of the surface. */
  normal: Point;
  /** How far `at` is from where the ray or the pick began. */
  distance: number;
  /** For a rope, the link that it is on. */
  link?: number;
}

/** A shape where it is now: all that is within `radius` of its convex `corners`. */
export interface Outline {
  /** A chain has one for each segment, and a mesh for each triangle. */
  what: Body | Obstacle;
  corners: Point[];
  radius: number;
}

/** By the engine's number for each. */
const KINDS = [WorldRope, Body, WorldObstacle] as const;

/** That whose kind and id are the two `numbers` from an `index` on. */
function thingAt<T extends Thing>(home: Home, numbers: Float64Array, index: number): T {
  return home.handle<Thing>(KINDS[numbers[index]], numbers[index + 1]) as T;
}

/** @internal */
export function numbersOf(things: Iterable<Thing>): Uint32Array {
  const allowed = 'a list of the ropes, bodies and obstacles of a world';
  if (typeof things !== 'object' || !things?.[Symbol.iterator])
    throw wrongType('things', allowed, things);
  return Uint32Array.from(
    [...things].flatMap((thing) => {
      const kind = KINDS.findIndex((each) => thing instanceof each);
      if (kind < 0) throw wrongType('things', allowed, thing);
      return [kind, thing.engineId];
    }),
  );
}

function rows<T>(numbers: Float64Array, width: number, read: (row: Float64Array) => T): T[] {
  return Array.from({ length: numbers.length / width }, (_, i) =>
    read(numbers.subarray(i * width)),
  );
}

/** @internal */
export function contactsOf(home: Home): Contact[] {
  return rows(home.engine.contacts(), 12, (row) => ({
    a: thingAt(home, row, 0),
    b: thingAt(home, row, 2),
    at: pointAt(row, 6),
    normal: pointAt(row, 9),
    impulse: row[4],
    began: !!row[5],
  }));
}

/** @internal */
export function breaksOf(home: Home): Break[] {
  return rows(home.engine.breaks(), 5, (row) => ({
    what: row[1] < 0 ? home.handle(Tie, row[0]) : home.handle(WorldRope, row[0]),
    part: row[1] < 0 ? undefined : home.handle(WorldRope, row[1]),
    at: pointAt(row, 2),
  }));
}

/** @internal */
export function hitOf(home: Home, numbers: Float64Array): Hit | null {
  if (!numbers.length) return null;
  const [at, normal] = [pointAt(numbers, 2), pointAt(numbers, 5)];
  return { what: thingAt(home, numbers, 0), at, normal, distance: numbers[8], link: numbers[9] };
}

/** @internal */
export function outlinesOf(home: Home): Outline[] {
  const [numbers, outlines] = [home.engine.outlines(), [] as Outline[]];
  for (let i = 0; i < numbers.length; i += 4 + 3 * numbers[i + 3]) {
    const corners = Array.from({ length: numbers[i + 3] }, (_, k) =>
      pointAt(numbers, i + 4 + 3 * k),
    );
    outlines.push({ what: thingAt(home, numbers, i), corners, radius: numbers[i + 2] });
  }
  return outlines;
}
