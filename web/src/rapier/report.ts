/** Rapier's bodies and colliders, in the terms of the exchange. */

import type { HostBody, HostSurface, Point } from '../rope/index.js';
import type { RapierBody, RapierCollider, RapierWorld, Vector } from './theirs.js';

/**
 * The most friction that a world accepts. Rapier has no limit.
 * @internal
 */
export const MOST_FRICTION = 1000;

export interface Pose {
  position: Point;
  angle: number;
}

export function pointOf(vector: Vector | null): Point {
  return vector ? [vector.x, vector.y] : [0, 0];
}

export function vectorOf([x, y]: Point): Vector {
  return { x, y };
}

/** It is as the user wrote it until a snapshot rounds it to 32 bits. This is the same before and after. */
export function gravityOf({ gravity: { x, y } }: RapierWorld): Point {
  const rounded = (part: number): number => Number(Math.fround(part).toPrecision(7));
  return [rounded(x), rounded(y)];
}

export function poseOf(thing: RapierBody | RapierCollider): Pose {
  return { position: pointOf(thing.translation()), angle: thing.rotation() };
}

/** Where a place in a frame that has this pose is. */
export function fromFrame({ position, angle }: Pose, [x, y]: Point): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [position[0] + x * cos - y * sin, position[1] + x * sin + y * cos];
}

export function toFrame({ position, angle }: Pose, [x, y]: Point): Point {
  return fromFrame({ position: [0, 0], angle: -angle }, [x - position[0], y - position[1]]);
}

/** What a body is, if Rapier moves it in a way that a copy cannot follow. */
export function unsupported(body: RapierBody, rapier: RapierWorld): string | undefined {
  if (body.isSoftFrame()) return 'a part of a soft body';
  if (!rapier.multibodyJoints.len()) return undefined;
  let isLink = false;
  rapier.multibodyJoints.forEachJointHandleAttachedToRigidBody(body.handle, () => {
    isLink = true;
  });
  return isLink && body.isDynamic() ? 'a link of a multibody' : undefined;
}

/** Whether ropes can move a body. */
export function isMovable(body: RapierBody, rapier: RapierWorld): boolean {
  return body.isDynamic() && body.mass() > 0 && !unsupported(body, rapier);
}

export function reportOf(body: RapierBody, rapier: RapierWorld): HostBody {
  const [canMove, { x, y }] = [isMovable(body, rapier), body.effectiveInvMass()];
  return {
    position: pointOf(body.translation()),
    angle: body.rotation(),
    velocity: pointOf(body.linvel()),
    spin: body.angvel(),
    mass: canMove ? body.mass() : 0,
    inertia: canMove ? body.principalInertia() : 0,
    center: pointOf(canMove ? body.localCom() : null),
    locked: [canMove && !x, canMove && !y, canMove && !body.effectiveWorldInvInertia()],
    asleep: body.isSleeping(),
    disabled: !body.isEnabled(),
    key: body.handle,
  };
}

/** The memberships and the filter. Here Rapier has 16 groups, so all of those stand for all 32 layers. */
export function groupsOf(groups: number): [layer: number, mask: number] {
  const widen = (bits: number): number => (bits === 0xffff ? -1 : bits);
  return [widen(groups >>> 16), widen(groups & 0xffff)];
}

/** A collider as ropes meet it. */
export function surfaceOf(collider: RapierCollider): HostSurface {
  const [layer, mask] = groupsOf(collider.collisionGroups());
  return {
    key: collider.handle,
    friction: Math.min(Math.abs(collider.friction()), MOST_FRICTION),
    bounce: Math.min(Math.max(collider.restitution(), 0), 1),
    skin: collider.contactSkin(),
    layer,
    mask,
    // A rope is in every solver group.
    sensor: collider.isSensor() || groupsOf(collider.solverGroups()).includes(0),
    disabled: !collider.isEnabled() || collider.parent()?.isEnabled() === false,
  };
}

/** Where a collider is: on its owner, or else in the world. */
export interface Mount extends Pose {
  /** The body that it moves with. On a fixed one it is an obstacle, which costs less. */
  owner?: RapierBody;
}

export function mountOf(collider: RapierCollider): Mount {
  const owner = collider.parent();
  if (!owner) return poseOf(collider);
  const [position, angle] = [
    pointOf(collider.translationWrtParent()),
    collider.rotationWrtParent() ?? 0,
  ];
  if (!owner.isFixed()) return { owner, position, angle };
  // Rapier brings the collider's own pose up to date only in a step.
  const frame = poseOf(owner);
  return { position: fromFrame(frame, position), angle: frame.angle + angle };
}
