/** The arguments of the meshes. */

import { number, wrongType } from '../arguments.js';
import type { Rope, WorldRope } from '../rope/3d/index.js';

/** @inline */
export type AnyRope = Rope | WorldRope;

/** @internal */
export function checkRope(rope: AnyRope): AnyRope {
  if (typeof rope?.copyPoints !== 'function')
    throw wrongType('rope', "one from 'tugline/3d'", rope);
  return rope;
}

/** @internal */
export function whole(name: string, value: unknown, least: number): number {
  if (Number.isInteger(number(name, value)) && Number(value) >= least && Number(value) <= 64)
    return Number(value);
  throw new RangeError(`${name} must be a whole number from ${least} to 64, not ${value}`);
}

/**
 * A size that is `given`, or else the `usual`.
 * @internal
 */
export function sizeOf(name: string, given: unknown, usual: number): number {
  if (given === undefined) return usual;
  if (number(name, given) > 0 && Number.isFinite(given)) return Number(given);
  throw new RangeError(`${name} must be a finite number above 0, not ${given}`);
}

/**
 * A rope that has no radius is drawn a fifth of a link thick.
 * @internal
 */
export function radiusOf(rope: AnyRope): number {
  return checkRope(rope).radius || rope.length / Math.max(rope.links, 1) / 10;
}
