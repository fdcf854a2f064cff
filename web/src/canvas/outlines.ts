/** The shapes of a world's obstacles and bodies. */

import type { Body, Outline, Point } from '../rope/index.js';

/** All that is within `radius` of its convex `corners`. */
export type Shape = Pick<Outline, 'corners' | 'radius'>;

export function isBody(what: Outline['what']): what is Body {
  return 'spin' in what;
}

/** Its edge, this much farther out. The corners go from x toward y, so each arc does. */
export function pathOf({ corners, radius }: Shape, margin = 0): Path2D {
  const path = new Path2D();
  const outward = ([x0, y0]: Point, [x1, y1]: Point): number => Math.atan2(x0 - x1, y1 - y0);
  for (const [i, corner] of corners.entries()) {
    const [before, after] = [corners.at(i - 1) ?? corner, corners[(i + 1) % corners.length]];
    const [from, to] =
      corners.length > 1 ? [outward(before, corner), outward(corner, after)] : [0, 7];
    path.arc(...corner, radius + margin, from, to);
  }
  path.closePath();
  return path;
}
