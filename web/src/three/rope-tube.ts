import type { Material } from 'three';
import * as check from '../arguments.js';
import { type AnyRope, radiusOf, sizeOf, whole } from './checks.js';
import { type Corner, SweptRope } from './swept.js';

export interface RopeTubeOptions {
  /** Default: the rope's, or if it has none a tenth of a link. */
  radius?: number;
  /** How many it has along each link, 1 to 64. Default: 4. */
  segments?: number;
  /** How many it has round the rope, 3 to 64. Default: 12. */
  radialSegments?: number;
}

/** A rope as a smooth tube with closed ends. Its texture has `u` along the rope, and `v` round it. */
export class RopeTube extends SweptRope {
  constructor(rope: AnyRope, material?: Material, options: RopeTubeOptions = {}) {
    const {
      radius,
      segments = 4,
      radialSegments = 12,
    } = check.options(options, ['radius', 'segments', 'radialSegments']);
    const [size, count] = [
      sizeOf('radius', radius, radiusOf(rope)),
      whole('radialSegments', radialSegments, 3),
    ];
    const ring = Array.from({ length: count + 1 }, (_, i): Corner => {
      const [cos, sin] = [Math.cos, Math.sin].map((part) =>
        part((2 * Math.PI * (i % count)) / count),
      );
      return { side: size * cos, up: size * sin, normal: [cos, sin], v: i / count };
    });
    super(rope, material, whole('segments', segments, 1), [ring], true);
  }
}
