/** Cuts Rapier's shapes into convex pieces. */

import type { HostShape, Point } from '../rope/index.js';
import { fromFrame, pointOf } from './report.js';
import type { RapierCollider, RapierShape } from './theirs.js';

/** Rapier's `ShapeType`, in its order. */
const TYPES = (
  'Ball Cuboid Capsule Segment Polyline Triangle TriMesh HeightField Compound ConvexPolygon ' +
  'RoundCuboid RoundTriangle RoundConvexPolygon HalfSpace Voxels'
).split(' ');

/** These change only by being replaced, and may have many pieces. */
const LASTING = ['Polyline', 'TriMesh', 'HeightField', 'Compound', 'Voxels'];

/** How far a half-space reaches from its origin. */
const FAR = 1e6;

interface Piece {
  corners: Point[];
  radius: number;
}

const known = new WeakMap<RapierShape, Piece[]>();

function box([x, y]: Point, [width, height]: Point): Point[] {
  return [
    [x - width, y - height],
    [x + width, y - height],
    [x + width, y + height],
    [x - width, y + height],
  ];
}

function chunks<T>(items: ArrayLike<T>, size: number): T[][] {
  const all = Array.from(items);
  return Array.from({ length: all.length / size }, (_, i) => all.slice(i * size, (i + 1) * size));
}

function pointsOf(flat: ArrayLike<number>): Point[] {
  return chunks(flat, 2).map(([x, y]) => [x, y]);
}

/** The corners of each piece of a shape that is not a compound. */
function cornersOf(shape: RapierShape): Point[][] {
  const type = TYPES[shape.type]?.replace('Round', '');
  switch (type) {
    case 'Ball':
      return [[[0, 0]]];
    case 'Capsule':
      return [pointsOf([0, -shape.halfHeight, 0, shape.halfHeight])];
    case 'Cuboid':
      return [box([0, 0], pointOf(shape.halfExtents))];
    case 'Segment':
      return [[shape.a, shape.b].map(pointOf)];
    case 'Triangle':
      return [[shape.a, shape.b, shape.c].map(pointOf)];
    case 'ConvexPolygon':
      return [pointsOf(shape.vertices)];
    case 'HalfSpace': {
      const frame = {
        position: [0, 0] as const,
        angle: Math.atan2(shape.normal.y, shape.normal.x),
      };
      return [box([-FAR, 0], [FAR, FAR]).map((corner) => fromFrame(frame, corner))];
    }
    case 'Polyline':
    case 'TriMesh': {
      const vertices = pointsOf(shape.vertices);
      return chunks(shape.indices, type === 'Polyline' ? 2 : 3).map((piece) =>
        piece.map((i) => vertices[i]),
      );
    }
    case 'HeightField': {
      const { heights, scale } = shape;
      const top = (i: number): Point => [
        (i / (heights.length - 1) - 0.5) * scale.x,
        heights[i] * scale.y,
      ];
      return Array.from({ length: heights.length - 1 }, (_, i) => [top(i), top(i + 1)]);
    }
    case 'Voxels': {
      const { x, y } = shape.voxelSize;
      return pointsOf(shape.data).map(([i, j]) =>
        box([(i + 0.5) * x, (j + 0.5) * y], [x / 2, y / 2]),
      );
    }
    default:
      throw new RangeError(
        `collider must have a shape of Rapier 0.21, not one of type ${shape.type}`,
      );
  }
}

function cut(shape: RapierShape): Piece[] {
  if (TYPES[shape.type] !== 'Compound') {
    return cornersOf(shape).map((corners) => ({
      corners,
      radius: shape.radius ?? shape.borderRadius ?? 0,
    }));
  }
  return shape.shapes.flatMap((part, i) => {
    const frame = { position: pointOf(shape.positions[i]), angle: shape.rotations[i] };
    return cut(part).map(({ corners, radius }) => ({
      corners: corners.map((corner) => fromFrame(frame, corner)),
      radius,
    }));
  });
}

function piecesOf(collider: RapierCollider): Piece[] {
  const isLasting = LASTING.includes(TYPES[collider.shapeType()]);
  const kept = isLasting && known.get(collider.shape as RapierShape);
  if (kept) return kept;
  // What Rapier has cached is as it was given: before any hull was taken, or any size was set.
  collider.clearShapeCache();
  const [shape, pieces] = [collider.shape as RapierShape, cut(collider.shape as RapierShape)];
  if (isLasting) known.set(shape, pieces);
  return pieces;
}

/** A collider's pieces, or only those `within` a circle in its frame. */
export function shapeOf(
  collider: RapierCollider,
  within?: { center: Point; radius: number },
): Pick<HostShape, 'pieces' | 'radius'> {
  const isNear = ({ corners, radius }: Piece): boolean =>
    !within ||
    within.center.every(
      (middle, axis) =>
        corners.some((corner) => corner[axis] < middle + within.radius + radius) &&
        corners.some((corner) => corner[axis] > middle - within.radius - radius),
    );
  const near = piecesOf(collider).filter(isNear);
  return { pieces: near.map((piece) => piece.corners), radius: near.map((piece) => piece.radius) };
}
