import type { Material } from 'three';
import * as check from '../arguments.js';
import { type AnyRope, radiusOf, sizeOf, whole } from './checks.js';
import { type Corner, SweptRope } from './swept.js';

export interface RopeRibbonOptions {
  /** Default: as wide as the rope is thick. */
  width?: number;
  /** How many it has along each link, 1 to 64. Default: 4. */
  segments?: number;
}

/**
 * A rope as a flat strap, whose side is its width. Its texture has `u` along the rope and `v` across it,
 * and reads the right way on both faces.
 */
export class RopeRibbon extends SweptRope {
  constructor(rope: AnyRope, material?: Material, options: RopeRibbonOptions = {}) {
    const { width, segments = 4 } = check.options(options, ['width', 'segments']);
    const size = sizeOf('width', width, 2 * radiusOf(rope));
    const face = (up: number): Corner[] =>
      [1, 0].map((v) => ({ side: up * size * (v - 0.5), up: 0, normal: [0, up], v }));
    super(rope, material, whole('segments', segments, 1), [face(1), face(-1)], false);
  }
}
