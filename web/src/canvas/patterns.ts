/** Patterns on a rope. Each is laid out by the distance along it, so it moves and winds as the rope does. */

import { wrongType } from '../arguments.js';
import type { Point } from '../rope/index.js';
import type { Course } from './course.js';

export type Pattern = 'plain' | 'twisted' | 'chain';

const PATTERNS: Pattern[] = ['plain', 'twisted', 'chain'];

/** From one strand to the next, and from one link of a chain to the next, in widths of the rope. */
const LAY = 0.8;
const PITCH = 1.15;

/** A chain's wire, in those widths too. */
export const WIRE = 0.28;

/** @internal */
export function checkPattern(pattern: unknown): Pattern {
  const found = PATTERNS.find((it) => it === String(pattern).trim().toLowerCase());
  if (found) return found;
  throw wrongType('pattern', "'plain', 'twisted' or 'chain'", pattern);
}

/** Each whole multiple of a `pitch` that is on a `course`. */
function* marks(course: Course, pitch: number): Generator<[distance: number, count: number]> {
  const [first, last] = course.ends;
  for (let count = Math.floor(first / pitch); count * pitch < last; count++)
    yield [count * pitch, count];
}

/** The grooves between a rope's strands, and the ridge of each. */
export function twist(course: Course, width: number): { grooves: Path2D; ridges: Path2D } {
  const [grooves, ridges, [first, last]] = [new Path2D(), new Path2D(), course.ends];
  const aside = (distance: number, offset: number): Point => {
    const [[x, y], [x0, y0], [x1, y1]] = [0, -0.1, 0.1].map((by) =>
      course.placeAt(distance + by * width),
    );
    const scale = (offset * width) / (Math.hypot(x1 - x0, y1 - y0) || 1);
    return [x - (y1 - y0) * scale, y + (x1 - x0) * scale];
  };
  for (const [distance] of marks(course, LAY * width)) {
    for (const [path, middle, reach] of [
      [grooves, distance, 0.44],
      [ridges, distance + (LAY * width) / 2, 0.22],
    ] as const) {
      const lean = 1.2 * reach * width;
      if (middle - lean < first || middle + lean > last) continue;
      path.moveTo(...aside(middle - lean, -reach));
      path.lineTo(...aside(middle + lean, reach));
    }
  }
  return { grooves, ridges };
}

/** The middle of the wire of a chain's links, by their colour: those seen flat, and those seen on edge. */
export function chain(
  course: Course,
  width: number,
  colorOf: (link: number) => string,
): Map<string, Path2D>[] {
  const [sides, pitch, radius] = [
    [new Map<string, Path2D>(), new Map<string, Path2D>()],
    PITCH * width,
    ((1 - WIRE) * width) / 2,
  ];
  for (const [distance, count] of marks(course, pitch)) {
    const [side, color] = [sides[count % 2], colorOf(course.linkAt(distance + pitch / 2))];
    const path = side.get(color) ?? new Path2D();
    side.set(color, path);
    // Each link reaches into the next by half of the wire.
    const inset = count % 2 ? -WIRE * width * 0.5 : radius - WIRE * width * 0.5;
    const [from, to] = [course.placeAt(distance + inset), course.placeAt(distance + pitch - inset)];
    if (count % 2) {
      path.moveTo(...from);
      path.lineTo(...to);
      continue;
    }
    const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
    path.moveTo(from[0] + radius * Math.cos(across), from[1] + radius * Math.sin(across));
    path.arc(...from, radius, across, across + Math.PI);
    path.arc(...to, radius, across + Math.PI, across);
    path.closePath();
  }
  return sides;
}
