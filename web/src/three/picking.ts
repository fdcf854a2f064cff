import { type Ray, Vector3 } from 'three';
import type { Body, Point, Rope, World, WorldRope } from '../rope/3d/index.js';

/**
 * What a pointer can hold: a point of a rope, or a place in a body's frame.
 * @inline
 */
export type Hold = { thing: Rope | WorldRope; index: number } | { thing: Body; place: Point };

/** @internal */
export interface Found {
  hold: Hold;
  /** Where that is, and how far along the ray. */
  at: Vector3;
  depth: number;
  /** By how many reaches the ray misses it. */
  miss: number;
}

/**
 * What a `ray` hits, or else passes nearest, within a `reach` that depends on the depth. Nothing behind an
 * obstacle counts.
 * @internal
 */
export function pick(
  source: World | Rope,
  ray: Ray,
  mask: number,
  reach: (depth: number) => number,
): Found | undefined {
  const found: Found[] = [];
  const offer = (hold: Hold, at: Vector3, gap: number): void => {
    const depth = at.clone().sub(ray.origin).dot(ray.direction);
    if (depth > 0) found.push({ hold, at, depth, miss: Math.max(gap, 0) / reach(depth) });
  };
  const isWorld = 'ropes' in source;
  const ropes = (isWorld ? source.ropes : [source]).filter((it) => it.layer & mask);
  for (const rope of ropes) offerRope(rope, ray, offer);
  for (const thing of isWorld ? source.bodies.filter((it) => it.layer & mask && !it.sensor) : []) {
    const at = new Vector3(...thing.position);
    offer({ thing, place: [0, 0, 0] }, at, ray.distanceToPoint(at) - thing.radius);
  }

  const hit = isWorld
    ? source.raycast(ray.origin.toArray(), ray.at(1e6, new Vector3()).toArray(), { mask })
    : null;
  if (hit && 'toLocal' in hit.what) {
    offer({ thing: hit.what, place: hit.what.toLocal(hit.at) }, new Vector3(...hit.at), 0);
  }
  const hiddenFrom = hit && 'moveTo' in hit.what ? hit.distance : Infinity;
  const seen = found.filter((it) => it.miss <= 1 && it.depth <= hiddenFrom + 2 * reach(it.depth));
  return seen.sort((a, b) => a.miss - b.miss || a.depth - b.depth)[0];
}

/** Offers the end of each link that is nearer the ray, unless a pin or a winch has that. */
function offerRope(
  thing: Rope | WorldRope,
  ray: Ray,
  offer: (hold: Hold, at: Vector3, gap: number) => void,
): void {
  const { points, radius } = thing;
  const [from, to, on, first] = [
    new Vector3(),
    new Vector3(),
    new Vector3(),
    new Vector3().fromArray(points),
  ];
  for (let link = 0; 3 * link + 3 < points.length; link++) {
    from.fromArray(points, 3 * link);
    to.fromArray(points, 3 * link + 3);
    if (from.equals(to)) continue;
    const gap = Math.sqrt(Math.max(ray.distanceSqToSegment(from, to, undefined, on), 0)) - radius;
    const isFromFree = !thing.isPinned(link) && (link === 0 || !from.equals(first));
    const takesFrom =
      isFromFree && (on.distanceTo(from) < on.distanceTo(to) || thing.isPinned(link + 1));
    if (takesFrom) offer({ thing, index: link }, from.clone(), gap);
    else if (!thing.isPinned(link + 1)) offer({ thing, index: link + 1 }, to.clone(), gap);
  }
}
