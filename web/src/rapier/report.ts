/** Rapier's bodies and colliders, in the terms of the exchange. */

import type { HostBody, HostCollider, Point } from '../rope/index.js';
import type { RapierBody, RapierCollider, Vector } from './theirs.js';

/** Rapier's `ShapeType`, in its order. */
const SHAPES = (
  'Ball Cuboid Capsule Segment Polyline Triangle TriMesh HeightField Compound ConvexPolygon ' +
  'RoundCuboid RoundTriangle RoundConvexPolygon HalfSpace Voxels'
).split(' ');

export function pointOf(vector: Vector | null): Point {
  return vector ? [vector.x, vector.y] : [0, 0];
}

export function reportOf(body: RapierBody): HostBody {
  const report = { position: pointOf(body.translation()), angle: body.rotation() };
  const motion = {
    ...report,
    velocity: pointOf(body.linvel()),
    spin: body.angvel(),
    asleep: body.isSleeping(),
  };
  if (!body.isDynamic() || !body.isEnabled()) return motion;
  const { x, y } = body.effectiveInvMass();
  return {
    ...motion,
    mass: body.mass(),
    inertia: body.principalInertia(),
    center: pointOf(body.localCom()),
    locked: [!x, !y, !body.effectiveWorldInvInertia()],
  };
}

export function shapeOf(collider: RapierCollider): Pick<HostCollider, 'pieces' | 'radius'> {
  const type = SHAPES[collider.shapeType()] ?? 'shape of its own';
  const radius = type.startsWith('Round') ? collider.roundRadius() : 0;
  switch (type.replace('Round', '')) {
    case 'Ball':
      return { pieces: [[0, 0]], radius: collider.radius() };
    case 'Capsule':
      return {
        pieces: [[0, -collider.halfHeight(), 0, collider.halfHeight()]],
        radius: collider.radius(),
      };
    case 'Cuboid': {
      const [x, y] = pointOf(collider.halfExtents());
      return { pieces: [[x, y, -x, y, -x, -y, x, -y]], radius };
    }
    case 'Segment':
    case 'Triangle':
    case 'ConvexPolygon':
      return { pieces: [collider.vertices()], radius };
    case 'Polyline': {
      const [vertices, ends] = [collider.vertices(), collider.indices() ?? []];
      const corner = (end: number): Point => [vertices[2 * ends[end]], vertices[2 * ends[end] + 1]];
      const pieces = Array.from({ length: ends.length / 2 }, (_, i) => [
        corner(2 * i),
        corner(2 * i + 1),
      ]);
      return { pieces, radius };
    }
    default:
      throw new RangeError(
        `collider must be a ball, cuboid, capsule, triangle, convex polygon, segment or polyline, not a ${type}`,
      );
  }
}

/** Where a collider is. */
export interface Mount extends Pick<HostCollider, 'position' | 'angle'> {
  /** The body that it moves with. On a fixed one it is an obstacle, which costs less. */
  owner?: RapierBody;
}

/** There is none for a collider that is disabled. */
export function mountOf(collider: RapierCollider): Mount | undefined {
  if (!collider.isEnabled()) return undefined;
  const owner = collider.parent();
  if (!owner || owner.isFixed())
    return { position: pointOf(collider.translation()), angle: collider.rotation() };
  return {
    owner,
    position: pointOf(collider.translationWrtParent()),
    angle: collider.rotationWrtParent() ?? 0,
  };
}
