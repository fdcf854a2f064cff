/** What a scene of the playground is made of. */

import type { CapsuleOptions, CircleOptions, Point, Rope } from 'tugline/rope';

export interface Size {
  width: number;
  height: number;
}

/** The values of a scene's sliders. */
export type Settings = Record<string, number>;

/** A rope, and what to draw on its points. */
export interface Strand {
  rope: Rope;
  pins?: number[];
  /** The mass on each point that has a load. */
  loads?: Record<number, number>;
  thickness?: number;
  /** Shows this name, with the rope's stretch and cost. */
  title?: string;
}

export interface World {
  strands: Strand[];
  obstacles?: (CircleOptions | CapsuleOptions)[];
  /** The tension that is drawn hottest. */
  taut: number;
  /** Hears a drag that took no rope. */
  swipe?(from: Point, to: Point): void;
}

/** Places about `gap` apart on the straight line `from` one place `to` another, less the last. */
export function along([x0, y0]: Point, [x1, y1]: Point, gap: number): Point[] {
  const count = Math.max(Math.round(Math.hypot(x1 - x0, y1 - y0) / gap), 1);
  return Array.from({ length: count }, (_, i) => [
    x0 + ((x1 - x0) * i) / count,
    y0 + ((y1 - y0) * i) / count,
  ]);
}

/** The first link of a rope that a segment crosses, or -1. */
export function crossedLink({ points }: Rope, from: Point, to: Point): number {
  const side = (a: Point, b: Point, c: Point): number =>
    Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
  for (let link = 0; 2 * link + 2 < points.length; link++) {
    const [x0, y0, x1, y1] = points.subarray(2 * link);
    const [a, b]: Point[] = [
      [x0, y0],
      [x1, y1],
    ];
    if (side(from, to, a) !== side(from, to, b) && side(a, b, from) !== side(a, b, to)) return link;
  }
  return -1;
}

/** The strand for a `rope` that was cut from another at `link`. Marks off its ends are not drawn. */
export function farPart(near: Strand, link: number, rope: Rope): Strand {
  const loads = Object.entries(near.loads ?? {}).map(([point, mass]) => [+point - link - 1, mass]);
  return {
    ...near,
    rope,
    pins: near.pins?.map((point) => point - link - 1),
    loads: Object.fromEntries(loads),
  };
}
