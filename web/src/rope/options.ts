import type { Options } from '#generated/rope.js';
import { defaultsFor, NUMBERS, type SolverOptions } from '#space/members.js';
import type { Point } from '#space/point.js';
import { boolean, number } from '../arguments.js';
import { VECTORS } from '../rope-options.js';
import { filterOf, type LayerOptions } from './layers.js';
import { point } from './vectors.js';

/** How a rope behaves. */
export interface RopeOptions extends SolverOptions, LayerOptions {
  /** Default: `[0, 980]` in 2D, and `[0, -9.81, 0]` in 3D. */
  gravity?: Point;
  /** Per second: speed decays as `exp(-damping * t)`. Default: 0. */
  damping?: number;
  /** The air's velocity, which `damping` pulls the rope toward. Default: still air. */
  wind?: Point;
  /** The sum of the rest lengths, which are scaled to it. Default: as the rope is laid. */
  length?: number;
  /** The ticks in a second, 10 to 1,000. Default: 60. */
  tickRate?: number;
  /** The mass of the whole rope, which its points share evenly. Default: 1 for each point. */
  mass?: number;
  /** Direct: the coefficient of Coulomb friction. In a contact, the greater one is used. Default: 0. */
  friction?: number;
  /** Direct: whether it meets itself and other solid ropes. It needs a `radius`. Default: `false`. */
  solid?: boolean;
  /** Direct: half the rope's thickness, by which it keeps off obstacles. Default: 0. */
  radius?: number;
  /** Direct: the steps in each tick, 1 to 1024. Default: 2. */
  substeps?: number;
  /** Direct: EA, the force that would double a link. Default: `Infinity`. */
  stiffness?: number;
  /** Direct: EI, the moment that bends the rope to a radius of one unit. Default: 0. */
  bending?: number;
}

/**
 * The engine's form of `options`, over its defaults.
 * @internal
 */
export function engineOptions(options: RopeOptions, isHanging = false): Options {
  const result = defaultsFor(options, isHanging);
  if (options.solid !== undefined) result.solid(boolean('solid', options.solid));
  const [layer, mask] = filterOf(options);
  result.layers(layer, mask);
  for (const name of VECTORS) {
    if (options[name] !== undefined) result[name](...point(name, options[name]));
  }
  for (const name of NUMBERS) {
    if (options[name] !== undefined) result[name](number(name, options[name]));
  }
  return result;
}
