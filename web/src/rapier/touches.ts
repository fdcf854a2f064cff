/** What Rapier has a body against, in the terms of the exchange. */

import type { Point } from '../rope/index.js';
import { pointOf } from './report.js';
import type { RapierBody, RapierCollider, RapierManifold, RapierWorld, Vector } from './theirs.js';

type Touch = [own: Point, ground: Point, normal: Point];

function inWorld(collider: RapierCollider, place: Vector | null): Point {
  const [[x, y], origin, angle] = [pointOf(place), collider.translation(), collider.rotation()];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [origin.x + x * cos - y * sin, origin.y + x * sin + y * cos];
}

/** The `ground` is the manifold's second collider, unless that `isFlipped`. */
function touchesIn(
  manifold: RapierManifold,
  isFlipped: boolean,
  own: RapierCollider,
  ground: RapierCollider,
): Touch[] {
  // Groups and hooks leave none for the solver.
  if (!manifold.numSolverContacts()) return [];
  const { x, y } = manifold.normal();
  return Array.from({ length: manifold.numContacts() }, (_, i) => {
    const places = [manifold.localContactPoint1(i), manifold.localContactPoint2(i)];
    if (isFlipped) places.reverse();
    return [inWorld(own, places[0]), inWorld(ground, places[1]), isFlipped ? [x, y] : [-x, -y]];
  });
}

/** A body's contacts with what is fixed or kinematic. */
export function touchesOf(body: RapierBody, rapier: RapierWorld): Touch[] {
  const touches: Touch[] = [];
  for (let i = 0; i < body.numColliders(); i++) {
    const own = body.collider(i);
    rapier.contactPairsWith(own, (ground) => {
      if (ground.parent()?.isDynamic()) return;
      rapier.contactPair(own, ground, (manifold, isFlipped) => {
        touches.push(...touchesIn(manifold, isFlipped, own, ground));
      });
    });
  }
  return touches;
}
