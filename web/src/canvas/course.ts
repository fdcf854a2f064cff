import type { Point, Slider, WorldRope } from '../rope/index.js';

/** Where a rope goes: from its spool, through its points and its sliders. */
export class Course {
  /** For each place on it: where that is, how far along the rope, and which link comes next. */
  #places: Point[] = [];
  #distances: number[] = [];
  #links: number[] = [];

  constructor(rope: WorldRope, sliders: Slider[]) {
    const { points, distances } = rope;
    const kinks = sliders
      .map((it) => ({ at: it.at, place: it.body.toWorld(it.place) }))
      .sort((a, b) => b.at - a.at);
    const add = (place: Point, distance: number, link: number): void => {
      this.#places.push(place);
      this.#distances.push(distance);
      this.#links.push(link);
    };
    for (const [i, distance] of distances.entries()) {
      const isWound = points[2 * i + 2] === points[0] && points[2 * i + 3] === points[1];
      if (isWound && !this.#places.length) continue;
      while (i > 0 && (kinks.at(-1)?.at ?? Infinity) < distance) {
        const { at, place } = kinks.pop() as (typeof kinks)[number];
        // Twice, so that the corner there is not rounded.
        if (this.#places.length) for (let twice = 0; twice < 2; twice++) add(place, at, i - 1);
      }
      add([points[2 * i], points[2 * i + 1]], distance, i);
    }
    // Some of the first link may be wound.
    const [first, second = first] = this.#places;
    const span = Math.hypot(second[0] - first[0], second[1] - first[1]);
    this.#distances[0] = Math.max(this.#distances[0], (this.#distances[1] ?? 0) - span);
  }

  /** `x0, y0, x1, y1, …`. */
  get points(): Float64Array {
    return Float64Array.from(this.#places.flat());
  }

  /** For each of those, the link that comes next. */
  get links(): number[] {
    return this.#links;
  }

  /** How far along the rope its two ends are. */
  get ends(): [number, number] {
    return [this.#distances[0], this.#distances[this.#distances.length - 1]];
  }

  /** The link that is so far along the rope. */
  linkAt(distance: number): number {
    return this.#links[this.#before(distance)];
  }

  /** The place that is so far along the rope. Each corner is rounded, as far as half the shorter side. */
  placeAt(distance: number): Point {
    const [distances, before] = [this.#distances, this.#before(distance)];
    const corner =
      distance - distances[before] < distances[before + 1] - distance ? before : before + 1;
    const at = distances[corner];
    const reach =
      Math.min(at - (distances[corner - 1] ?? at), (distances[corner + 1] ?? at) - at) / 2;
    if (!(Math.abs(distance - at) < reach)) return this.#straight(before, distance);
    const share = (distance - at + reach) / (2 * reach);
    const [from, to] = [this.#straight(corner - 1, at - reach), this.#straight(corner, at + reach)];
    return between(
      between(from, this.#places[corner], share),
      between(this.#places[corner], to, share),
      share,
    );
  }

  #straight(first: number, distance: number): Point {
    const [from, to = from] = this.#distances.slice(first, first + 2);
    const [start, end = start] = this.#places.slice(first, first + 2);
    return between(
      start,
      end,
      to > from ? Math.min(Math.max((distance - from) / (to - from), 0), 1) : 0,
    );
  }

  /** The last place that is no farther along than a `distance`, and is not the end. */
  #before(distance: number): number {
    let [low, high] = [0, this.#distances.length - 2];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#distances[middle] <= distance) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function between([x0, y0]: Point, [x1, y1]: Point, share: number): Point {
  return [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share];
}
