import { Box3, Sphere, Vector3 } from 'three';
import { type AnyRope, checkRope } from './checks.js';

/** The most that a side which nothing holds turns about the rope in one update, in radians. */
const MOST_TURN = 0.1;

/** How strongly the sides keep to where they were, against twist. It is spread over all of them. */
const STEADINESS = 4;

// Sums are written out by coordinate. A number that is passed to a function, or returned, may be allocated.
const [box, place, along, across] = [new Box3(), new Vector3(), new Vector3(), new Vector3()];
const sums = new Float64Array(6);

const [BACK, UP] = [new Vector3(0, 0, -1), new Vector3(0, 1, 0)];

/** A place on a spine, with the unit vectors along it and to one side. */
export interface Section {
  position: Vector3;
  tangent: Vector3;
  side: Vector3;
  /** The terms of the system that untwists it. */
  twist: number;
  grip: number;
  share: number;
  turn: number;
}

/**
 * A smooth curve along a rope, with a side at each section.
 *
 * A rope has no twist of its own. Carrying a side along the curve would spin the far end whenever the middle
 * bends, so each section carries its own through time instead. They are then eased toward no twist.
 * @internal
 */
export class Spine {
  points = new Float64Array();
  sections: Section[] = [];
  readonly bounds = new Sphere();
  #rope: AnyRope;
  #segments: number;
  #margin: number;

  /** It has so many `segments` for each link. What is drawn on it reaches a `margin` beyond it. */
  constructor(rope: AnyRope, segments: number, margin: number) {
    this.#margin = margin;
    this.#rope = checkRope(rope);
    this.#segments = segments;
  }

  /** Follows the rope, with its sides held toward a `start` and an `end`. Tells whether its count has changed. */
  update(start?: Vector3 | null, end?: Vector3 | null): boolean {
    const count = this.#rope.copyPoints(this.points);
    const isNew = 3 * count !== this.points.length;
    if (isNew) this.#resize(count);
    const { sections } = this;
    for (let i = 0; i < sections.length; i++) this.#place(i, isNew);
    if (sections.length) this.#untwist(start, end, isNew);
    this.#bound();
    return isNew;
  }

  /** Makes its `bounds` hold all that is within its `margin`. */
  #bound(): void {
    const { min, max } = box.makeEmpty();
    for (let i = 0; i < this.points.length; i += 3)
      box.expandByPoint(place.fromArray(this.points, i));
    box.getCenter(this.bounds.center);
    const square = (max.x - min.x) ** 2 + (max.y - min.y) ** 2 + (max.z - min.z) ** 2;
    this.bounds.radius = this.points.length ? Math.sqrt(square) / 2 + this.#margin : -1;
  }

  #resize(count: number): void {
    this.points = new Float64Array(3 * count);
    this.#rope.copyPoints(this.points);
    const length = count > 1 ? (count - 1) * this.#segments + 1 : 0;
    // What is left after a cut keeps its sides.
    this.sections = Array.from({ length }, (_, i) => this.sections[i] ?? newSection());
  }

  /** The curve is a quadratic B-spline: it touches the middle of each link, and never overshoots. */
  #place(index: number, isNew: boolean): void {
    const { position, tangent, side } = this.sections[index];
    const { points } = this;
    const point = Math.round(index / this.#segments);
    const share = index / this.#segments - point + 0.5;
    for (let axis = 0, at = 3 * point; axis < 3; axis++, at++) {
      const before = at < 3 ? points[at + 3] - points[at] : points[at] - points[at - 3];
      const after = at + 3 < points.length ? points[at + 3] - points[at] : before;
      sums[axis] = points[at] + (after * share * share - before * (1 - share) * (1 - share)) / 2;
      sums[3 + axis] = before + (after - before) * share;
    }
    position.fromArray(sums);
    // Rope that is wound on a winch has no direction, and keeps its last.
    if (normalize(along.fromArray(sums, 3))) {
      carry(side, tangent, along);
      tangent.copy(along);
    }
    if (isNew && side.lengthSq() < 0.5) {
      const neighbour = this.sections[index - 1];
      if (neighbour) carry(side.copy(neighbour.side), neighbour.tangent, tangent);
      else side.copy(tangent).cross(Math.abs(tangent.z) < 0.9 ? BACK : UP);
    }
    normalize(side.crossVectors(across.crossVectors(tangent, side), tangent));
  }

  /** Turns each side so that the sum of the squares of the twists, and a little of the turns, is least. */
  #untwist(
    start: Vector3 | null | undefined,
    end: Vector3 | null | undefined,
    isNew: boolean,
  ): void {
    const { sections } = this;
    const last = sections.length - 1;
    const steadiness = (isNew ? 1e-6 : STEADINESS) / (last * last);
    // The system is tridiagonal. On the way out, each turn is given as `turn + share × the next one's`.
    for (let i = 0; i <= last; i++) {
      const own = sections[i];
      const next = sections[Math.min(i + 1, last)];
      const previous = sections[Math.max(i - 1, 0)];
      compare(own, next);
      if (i === last) own.grip = 0;
      const grip = i ? previous.grip : 0;
      const rate = steadiness + own.grip + grip * (1 - previous.share);
      own.turn = (own.grip * own.twist + grip * (previous.turn - previous.twist)) / rate;
      own.share = own.grip / rate;
      const held = i === 0 ? start : i === last ? end : null;
      if (held) {
        aim(own, held);
        own.share = 0;
      }
    }
    const most = start || end || isNew ? Infinity : MOST_TURN;
    let largest = 0;
    for (let i = last; i >= 0; i--) {
      if (i < last) sections[i].turn += sections[i].share * sections[i + 1].turn;
      largest = Math.max(largest, Math.abs(sections[i].turn));
    }
    for (let i = 0; i <= last; i++) {
      const { side, tangent, turn } = sections[i];
      const angle = largest > most ? (turn * most) / largest : turn;
      across.crossVectors(tangent, side);
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      side.x = side.x * cos + across.x * sin;
      side.y = side.y * cos + across.y * sin;
      side.z = side.z * cos + across.z * sin;
    }
  }
}

function newSection(): Section {
  const [position, tangent, side] = [new Vector3(), new Vector3(0, -1, 0), new Vector3()];
  return { position, tangent, side, twist: 0, grip: 0, share: 0, turn: 0 };
}

/** Tells whether it had any length. */
function normalize(vector: Vector3): boolean {
  const length = Math.sqrt(vector.x ** 2 + vector.y ** 2 + vector.z ** 2);
  if (length < 1e-15) return false;
  vector.x /= length;
  vector.y /= length;
  vector.z /= length;
  return true;
}

/** Turns a `side` by the least rotation that takes one unit tangent to another. */
function carry(side: Vector3, from: Vector3, to: Vector3): void {
  const agreement = 1 + from.x * to.x + from.y * to.y + from.z * to.z;
  if (agreement < 1e-9) return;
  const share = (side.x * to.x + side.y * to.y + side.z * to.z) / agreement;
  side.x -= (from.x + to.x) * share;
  side.y -= (from.y + to.y) * share;
  side.z -= (from.z + to.z) * share;
}

/** Gives a section the `turn` that takes its side `toward` a direction. */
function aim(section: Section, { x, y, z }: Vector3): void {
  const { side } = section;
  across.crossVectors(section.tangent, side);
  section.turn = Math.atan2(
    across.x * x + across.y * y + across.z * z,
    side.x * x + side.y * y + side.z * z,
  );
}

/** Gives a section its twist from the `next`. Across a kink there is no telling that, and so no grip. */
function compare(section: Section, next: Section): void {
  const { x, y, z } = section.tangent;
  carry(place.copy(next.side), next.tangent, section.tangent);
  aim(section, place);
  section.twist = section.turn;
  section.grip = Math.max(x * next.tangent.x + y * next.tangent.y + z * next.tangent.z, 0) ** 2;
}
