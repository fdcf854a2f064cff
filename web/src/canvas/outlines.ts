/** The shapes of a world's obstacles and bodies. */

import type { Body, Point, World } from '../rope/index.js';

/** All that is within `radius` of its convex `corners`. */
export interface Outline {
  /** There is none for an obstacle. */
  body?: Body;
  radius: number;
  corners: Point[];
}

export function outlinesOf(world: World): Outline[] {
  const [numbers, { bodies }, outlines] = [world.inner.outlines(), world, [] as Outline[]];
  for (let i = 0; i < numbers.length; i += 3 + 2 * numbers[i + 2]) {
    const corner = (_: unknown, k: number): Point => [
      numbers[i + 3 + 2 * k],
      numbers[i + 4 + 2 * k],
    ];
    const corners = Array.from({ length: numbers[i + 2] }, corner);
    outlines.push({ body: bodies[numbers[i]], radius: numbers[i + 1], corners });
  }
  return outlines;
}

/** Its edge, this much farther out. The corners go from x toward y, so each arc does. */
export function pathOf({ corners, radius }: Outline, margin = 0): Path2D {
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
