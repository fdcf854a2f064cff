import { Box3, type Sphere, Vector3 } from 'three';
import { type AnyRope, checkRope } from './checks.js';

/** The most that a side which nothing holds turns about the rope in one update, in radians. */
const MOST_TURN = 0.1;

/** How strongly the sides keep to where they were, against twist. It is spread over all of them. */
const STEADINESS = 4;

const [box, place, before, after, across] = [
  new Box3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
  new Vector3(),
];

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
  #rope: AnyRope;
  #segments: number;

  /** It has so many `segments` for each link. */
  constructor(rope: AnyRope, segments: number) {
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
    return isNew;
  }

  /** Makes a `sphere` hold all that is within a `margin` of it. */
  bound(sphere: Sphere, margin: number): void {
    box.makeEmpty();
    for (let i = 0; i < this.points.length; i += 3)
      box.expandByPoint(place.fromArray(this.points, i));
    box.getBoundingSphere(sphere).radius += margin;
  }

  #resize(count: number): void {
    this.points = new Float64Array(3 * count);
    this.#rope.copyPoints(this.points);
    const length = count > 1 ? (count - 1) * this.#segments + 1 : 0;
    // What is left after a cut keeps its sides.
    this.sections = Array.from({ length }, (_, i) => {
      const vectors = {
        position: new Vector3(),
        tangent: new Vector3(0, -1, 0),
        side: new Vector3(),
      };
      return this.sections[i] ?? { ...vectors, twist: 0, grip: 0, share: 0, turn: 0 };
    });
  }

  /** The curve is a quadratic B-spline: it touches the middle of each link, and never overshoots. */
  #place(index: number, isNew: boolean): void {
    const { position, tangent, side } = this.sections[index];
    const last = this.points.length / 3 - 1;
    const point = Math.round(index / this.#segments);
    const share = index / this.#segments - point + 0.5;
    position.fromArray(this.points, 3 * point);
    before
      .fromArray(this.points, 3 * Math.max(point - 1, 0))
      .sub(position)
      .negate();
    after.fromArray(this.points, 3 * Math.min(point + 1, last)).sub(position);
    if (point === 0) before.copy(after);
    if (point === last) after.copy(before);
    position
      .addScaledVector(before, (-(1 - share) * (1 - share)) / 2)
      .addScaledVector(after, (share * share) / 2);

    // Rope that is wound on a winch has no direction, and keeps its last.
    after.lerp(before, 1 - share);
    if (after.lengthSq() > 1e-30) {
      carry(side, tangent, after.normalize());
      tangent.copy(after);
    }
    if (isNew && side.lengthSq() < 0.5) {
      const neighbour = this.sections[index - 1];
      if (neighbour) carry(side.copy(neighbour.side), neighbour.tangent, tangent);
      else side.set(Math.abs(tangent.x) < 0.9 ? 1 : 0, 0, Math.abs(tangent.x) < 0.9 ? 0 : 1);
    }
    side.addScaledVector(tangent, -side.dot(tangent)).normalize();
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
      measureTwist(own, next.tangent, next.side);
      // Across a kink there is no telling what the twist is.
      own.grip = i < last ? Math.max(own.tangent.dot(next.tangent), 0) ** 2 : 0;
      const grip = i ? previous.grip : 0;
      const rate = steadiness + own.grip + grip * (1 - previous.share);
      own.turn = (own.grip * own.twist + grip * (previous.turn - previous.twist)) / rate;
      own.share = own.grip / rate;
      const held = i === 0 ? start : i === last ? end : null;
      if (held) hold(own, held);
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
      side.multiplyScalar(Math.cos(angle)).addScaledVector(across, Math.sin(angle));
    }
  }
}

/** Turns a `side` by the least rotation that takes one unit tangent to another. */
function carry(side: Vector3, from: Vector3, to: Vector3): void {
  const agreement = 1 + from.dot(to);
  if (agreement > 1e-9)
    side.addScaledVector(across.addVectors(from, to), -side.dot(to) / agreement);
}

/** Gives a section the angle from its side to another, which is square to another `tangent`. */
function measureTwist(section: Section, tangent: Vector3, side: Vector3): void {
  carry(place.copy(side), tangent, section.tangent);
  section.twist = Math.atan2(
    across.crossVectors(section.side, place).dot(section.tangent),
    place.dot(section.side),
  );
}

/** Has a section turn its side `toward` a direction, whatever its neighbours do. */
function hold(section: Section, toward: Vector3): void {
  across.crossVectors(section.tangent, section.side);
  section.turn = Math.atan2(across.dot(toward), section.side.dot(toward));
  section.share = 0;
}
