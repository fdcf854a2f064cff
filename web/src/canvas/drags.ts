/** What a pointer can take hold of in a world. */

import type { Body, Point, World, WorldRope } from '../rope/index.js';
import { isBody, pathOf } from './outlines.js';

/** Something that the pointer drags. Places are in the world. */
export interface Drag {
  move(to: Point): void;
  release?(): void;
  /**
   * Is called after each step.
   * @internal
   */
  follow?(): void;
}

function ofBody(world: World, body: Body, at: Point): Drag {
  const place = body.toLocal(at);
  const isThere = (): boolean => world.bodies.includes(body);
  return {
    move: (to) => isThere() && body.grab(place, ...to),
    release: () => isThere() && body.release(),
  };
}

/** It is held as far from the pointer as it was, so that nothing jumps. */
function ofPoint(world: World, taken: WorldRope, index: number, [dx, dy]: Point): Drag {
  let [rope, point] = [taken, index];
  const isThere = (): boolean => world.ropes.includes(rope);
  return {
    move: ([x, y]) => isThere() && point <= rope.links && rope.grab(point, x + dx, y + dy),
    release: () => isThere() && rope.release(),
    // If the rope breaks, the hand keeps the part that it holds.
    follow() {
      const parts = [rope];
      for (const { what, part } of world.breaks) {
        const place = parts.indexOf(what as WorldRope);
        if (part && place >= 0) parts.splice(place + 1, 0, part);
      }
      for (const part of parts.slice(1)) {
        if (isThere() && point > rope.links) [rope, point] = [part, point - rope.links - 1];
      }
    },
  };
}

/** The nearer free end of the nearest link that has one, within `reach`. */
function ofNearestRope(world: World, at: Point, reach: number): Drag | undefined {
  let nearest: Drag | undefined;
  let least = reach;
  for (const rope of world.ropes) {
    const { link, distance } = rope.nearest(...at);
    const gap = distance - rope.radius;
    if (gap >= least) continue;
    const { points } = rope;
    const offset = (point: number): Point => [
      points[2 * point] - at[0],
      points[2 * point + 1] - at[1],
    ];
    const isWound = (end: number): boolean => end > 0 && `${offset(end)}` === `${offset(0)}`;
    const [point] = [link, link + 1]
      .filter((end) => 2 * end < points.length && !rope.isPinned(end) && !isWound(end))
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
  const frontFirst = world.outlines.reverse();
  const bodyWithin = (margin: number): Drag | undefined => {
    const hit = frontFirst.find(
      (it) => isBody(it.what) && context.isPointInPath(pathOf(it, margin), ...at),
    );
    return hit && isBody(hit.what) ? ofBody(world, hit.what, at) : undefined;
  };
  return bodyWithin(0) ?? ofNearestRope(world, at, reach) ?? bodyWithin(reach);
}
