/** What a pointer can take hold of in a world. */

import type { Body, Point, World, WorldRope } from '../rope/index.js';
import { outlinesOf, pathOf } from './outlines.js';

/** Something in the hand. Places are in the world. */
export interface Drag {
  move(to: Point): void;
  release?(): void;
}

function ofBody(world: World, body: Body, at: Point): Drag {
  const [x, y] = body.inner.toLocal(...at);
  const isThere = (): boolean => world.home.bodies.has(body);
  return {
    move: (to) => isThere() && body.grab([x, y], ...to),
    release: () => isThere() && body.release(),
  };
}

/** It is held as far from the pointer as it was, so that nothing jumps. */
function ofPoint(world: World, rope: WorldRope, point: number, [dx, dy]: Point): Drag {
  const isThere = (): boolean => world.home.ropes.has(rope);
  return {
    move: ([x, y]) => isThere() && point <= rope.inner.links() && rope.grab(point, x + dx, y + dy),
    release: () => isThere() && rope.release(),
  };
}

/** The nearer free end of the nearest link that has one, within `reach`. */
function ofNearestRope(world: World, at: Point, reach: number): Drag | undefined {
  let nearest: Drag | undefined;
  let least = reach;
  for (const rope of world.ropes) {
    const { link, distance } = rope.nearest(...at);
    const gap = distance - rope.inner.radius();
    if (gap >= least) continue;
    const { points } = rope;
    const offset = (point: number): Point => [
      points[2 * point] - at[0],
      points[2 * point + 1] - at[1],
    ];
    const [point] = [link, link + 1]
      .filter((end) => 2 * end < points.length && !rope.isPinned(end))
      .sort((a, b) => Math.hypot(...offset(a)) - Math.hypot(...offset(b)));
    if (point === undefined) continue;
    nearest = ofPoint(world, rope, point, offset(point));
    least = gap;
  }
  return nearest;
}

/** The body that is `at` a place, or else the nearest rope or body within `reach`. It changes nothing. */
export function dragAt(
  world: World,
  context: CanvasRenderingContext2D,
  at: Point,
  reach: number,
): Drag | undefined {
  const frontFirst = outlinesOf(world).reverse();
  const bodyWithin = (margin: number): Drag | undefined => {
    const hit = frontFirst.find(
      (it) => it.body && context.isPointInPath(pathOf(it, margin), ...at),
    );
    return hit?.body && ofBody(world, hit.body, at);
  };
  return bodyWithin(0) ?? ofNearestRope(world, at, reach) ?? bodyWithin(reach);
}
