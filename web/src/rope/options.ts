import type { Options } from '#generated/rope.js';
import { boolean, number, type Point, point } from '../arguments.js';
import { NUMBERS, VECTORS } from '../rope-options.js';
import { engine } from './engine.js';
import { filterOf, type LayerOptions } from './layers.js';

/** How a rope behaves. An option that its solver cannot honour is an error. */
export interface RopeOptions extends LayerOptions {
  /** `'direct'` (default) keeps its length; `'verlet'` is elastic and springy. */
  solver?: 'direct' | 'verlet';
  /** Default: `[0, 980]`. */
  gravity?: Point;
  /** Per second: speed decays as `exp(-damping * t)`. Default: 0. */
  damping?: number;
  /** The air's velocity, which `damping` pulls the rope toward. Default: `[0, 0]`. */
  wind?: Point;
  /** The sum of the rest lengths, which are scaled to it. Default: as the rope is laid. */
  length?: number;
  /** The ticks in a second, 10 to 1,000. Default: 60. */
  tickRate?: number;
  /** The mass of the whole rope, which its points share evenly. Default: 1 for each point. */
  mass?: number;
  /** Direct: the coefficient of Coulomb friction. Of two, the greater counts. Default: 0. */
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
  /** Verlet: the passes over the links in each tick, 1 to 1000. Default: 20. */
  iterations?: number;
  /** Verlet: the share of a link's error that a pass corrects, up to 1. Default: 0.5. */
  tension?: number;
}

/**
 * The engine's form of `options`, over its plain defaults or those of the `lively` rope.
 * @internal
 */
export function engineOptions(options: RopeOptions, lively = false): Options {
  const result = new (engine().Options)(lively);
  const { solver } = options;
  if (solver !== undefined) {
    if (solver !== 'direct' && solver !== 'verlet') {
      throw new RangeError("solver must be 'direct' or 'verlet'");
    }
    result.verlet(solver === 'verlet');
  }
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
