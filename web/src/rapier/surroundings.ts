/** Tells the exchange what is round each body that ropes may move, by Rapier's own rules for what meets. */

import type { Exchange, HostBody } from '../rope/index.js';
import { jointReader, jointsOf } from './joints.js';
import {
  groupsOf,
  isMovable,
  MOST_FRICTION,
  mountOf,
  pointOf,
  poseOf,
  reportOf,
  surfaceOf,
  toFrame,
  vectorOf,
} from './report.js';
import { shapeOf } from './shapes.js';
import type { RapierBody, RapierCollider, RapierShape, RapierWorld } from './theirs.js';

/** Rapier's `ActiveHooks.FILTER_CONTACT_PAIRS`, `ShapeType.Polyline` and `PolylineFlags.ORIENTED`. */
const [FILTER_CONTACT_PAIRS, POLYLINE, ORIENTED] = [1, 4, 1];

/** Rapier's `ActiveCollisionTypes` for a dynamic body, by the other's `RigidBodyType`. */
const COLLISION_TYPES = [1, 2, 4, 8, 1];

/** Rapier's `CoefficientCombineRule`, in its order. The later of two counts. */
const RULES: ((a: number, b: number) => number)[] = [
  (a, b) => (a + b) / 2,
  (a, b) => Math.abs(Math.min(a, b)),
  (a, b) => a * b,
  Math.max,
  (a, b) => Math.min(a + b, 1),
  (a, b) => Math.sqrt(Math.max(a, 0) * Math.max(b, 0)),
];

export function tellSurroundings(exchange: Exchange, rapier: RapierWorld, seconds: number): void {
  const reportOfJoint = jointReader(rapier);
  for (
    let key = exchange.nextExposed(seconds);
    key !== undefined;
    key = exchange.nextExposed(seconds)
  ) {
    const body = rapier.getRigidBody(key) as RapierBody;
    const joints = jointsOf(body, rapier).filter(
      (it) => it.body1().isEnabled() && it.body2().isEnabled(),
    );
    const excused = joints.flatMap((it) => (it.contactsEnabled() ? [] : [it.body1(), it.body2()]));
    for (let i = 0; i < body.numColliders(); i++) {
      if (isSolid(body.collider(i)))
        tellOfSolid(exchange, rapier, body.collider(i), [body, ...excused]);
    }
    for (const joint of joints) exchange.addJoint(reportOfJoint(joint));
  }
}

/** It does not meet the `excused` bodies, of which its own is the first. */
function tellOfSolid(
  exchange: Exchange,
  rapier: RapierWorld,
  own: RapierCollider,
  excused: RapierBody[],
): void {
  const { position, angle } = mountOf(own);
  const { center, radius } = exchange.addSolid(
    { ...surfaceOf(own), ...shapeOf(own) },
    position,
    angle,
  );
  const near: RapierCollider[] = [];
  rapier.collidersWithAabbIntersectingAabb(
    vectorOf(center),
    { x: radius, y: radius },
    (it) => near.push(it) > 0,
  );

  for (const other of near.sort((a, b) => a.handle - b.handle)) {
    const theirs = other.parent();
    if ((theirs && excused.includes(theirs)) || !meet(rapier, own, other)) continue;
    const rule = RULES[Math.max(own.frictionCombineRule(), other.frictionCombineRule())];
    const friction = Math.min(Math.max(rule(own.friction(), other.friction()), 0), MOST_FRICTION);
    const dominance = theirs && isMovable(theirs, rapier) ? theirs.dominanceGroup() : Infinity;
    if (dominance > excused[0].dominanceGroup()) {
      const pieces = shapeOf(other, { center: toFrame(poseOf(other), center), radius });
      exchange.addWall({ ...surfaceOf(other), ...pieces, friction, bounce: 0 }, frameOf(other));
    } else if (theirs && dominance === excused[0].dominanceGroup()) {
      exchange.addNeighbour(other.handle, reportOf(theirs, rapier), friction);
    }
  }
}

function isSolid(collider: RapierCollider): boolean {
  return collider.isEnabled() && !collider.isSensor() && !collider.isDeformable();
}

function groupsMeet(first: number, second: number): boolean {
  const [own, other] = [groupsOf(first), groupsOf(second)];
  return (own[0] & other[1]) !== 0 && (own[1] & other[0]) !== 0;
}

/** Whether Rapier keeps two colliders apart. The first is solid, and is of a dynamic body. */
function meet(rapier: RapierWorld, own: RapierCollider, other: RapierCollider): boolean {
  const type = COLLISION_TYPES[other.parent()?.bodyType() ?? 1];
  return (
    isSolid(other) &&
    groupsMeet(own.collisionGroups(), other.collisionGroups()) &&
    groupsMeet(own.solverGroups(), other.solverGroups()) &&
    ((own.activeCollisionTypes() | other.activeCollisionTypes()) & type) !== 0 &&
    !([own, other].some(mayLetThrough) && isLetThrough(rapier, own, other))
  );
}

/** Whether it is for a hook, or for the side that it is met on, to say. */
function mayLetThrough(collider: RapierCollider): boolean {
  if (collider.activeHooks() & FILTER_CONTACT_PAIRS) return true;
  return (
    collider.shapeType() === POLYLINE && ((collider.shape as RapierShape).flags & ORIENTED) !== 0
  );
}

/** Whether two colliders overlap, and Rapier has done nothing about it. */
function isLetThrough(rapier: RapierWorld, own: RapierCollider, other: RapierCollider): boolean {
  let contacts = 0;
  rapier.contactPair(own, other, (manifold) => {
    contacts += manifold.numSolverContacts();
  });
  return !contacts && own.contactCollider(other, 0) !== null;
}

/** Where a collider is, and how it moves. */
function frameOf(collider: RapierCollider): HostBody {
  const body = collider.parent();
  const velocity = pointOf(body?.velocityAtPoint(collider.translation()) ?? null);
  return { ...poseOf(collider), velocity, spin: body?.angvel() };
}
