import { BodyInSpace, type BodyShapeOptions, ROTATION } from '#space/members.js';
import {
  AXES,
  inertiaOf,
  type Point,
  rotationOf,
  type Spin,
  spinOf,
  type Velocity,
} from '#space/point.js';
import { corners } from '#space/scenery.js';
import * as check from '../arguments.js';
import { number } from '../arguments.js';
import { makeRoom } from './engine.js';
import type { Home } from './home.js';
import { FILTER_OPTIONS, type Filter, type FilterOptions, filterOf } from './layers.js';
import { refuseAssignments } from './read-only.js';
import { coordinates, point, pointAt } from './vectors.js';

export interface BodyOptions extends BodyShapeOptions, FilterOptions {
  /** Its centre of mass. */
  at: Point;
  /** Default: 1, which is that of a rope's point. */
  mass?: number;
  /** Alone it makes a ball. With `points` it grows them on every side. */
  radius?: number;
  /** The coefficient of Coulomb friction. In a contact, the greater one is used. Default: 0. */
  friction?: number;
  /** The share of its speed that it bounces back with, 0 to 1. In a contact, the greater one is used. Default: 0. */
  bounce?: number;
  /** Whether it meets other solid bodies. Default: the world's `solid`. */
  solid?: boolean;
  /** How many times the world's gravity it feels. Default: 1. */
  gravityScale?: number;
}

const NUMBERS = { mass: 1, radius: 0, friction: 0, bounce: 0, gravityScale: 1 } as const;
const OPTIONS = [
  'at',
  'inertia',
  'points',
  'solid',
  ROTATION,
  ...Object.keys(NUMBERS),
  ...FILTER_OPTIONS,
];

/** @internal */
export function addBody(home: Home, options: BodyOptions): Body {
  const { at, inertia, points, solid } = check.options(options, OPTIONS);
  const numbers = Object.entries(NUMBERS).map(
    ([name, usual]) => check.optional(number, name, options[name as keyof typeof NUMBERS]) ?? usual,
  );
  const all = Float64Array.of(
    ...point('at', at),
    ...rotationOf(options[ROTATION]),
    ...numbers,
    ...filterOf(options).map(Number),
  );
  const shape = points === undefined ? undefined : corners(points);
  const rest = [
    inertia === undefined ? undefined : Float64Array.from(inertiaOf(inertia)),
    shape,
    check.optional(check.boolean, 'solid', solid),
  ] as const;
  makeRoom(0, 1);
  return home.handle(Body, home.changing.addBody(all, ...rest));
}

/** A rigid load in a world. */
export class Body extends BodyInSpace {
  /** @internal */
  readonly engineId: number;
  #home: Home;

  /** @internal */
  constructor(home: Home, id: number) {
    super();
    this.#home = home;
    this.engineId = id;
  }

  /** Where its centre of mass is. */
  get position(): Point {
    return pointAt(this.numbers(), 10);
  }

  get velocity(): Point {
    return pointAt(this.numbers(), 13);
  }

  get mass(): number {
    return this.numbers()[5];
  }

  get radius(): number {
    return this.numbers()[6];
  }

  /** Its corners in its frame, one coordinate after another. A ball has none. In 2D they go from x toward y. */
  get points(): Float64Array {
    const points = this.#home.engine.corners(this.engineId);
    return points.length > AXES.length ? points : new Float64Array();
  }

  get friction(): number {
    return this.numbers()[7];
  }

  get bounce(): number {
    return this.numbers()[8];
  }

  get solid(): boolean {
    return !!this.numbers()[3];
  }

  /** Whether it is on an axle. */
  get pinned(): boolean {
    return !!this.numbers()[4];
  }

  /** How many times the world's gravity it feels. */
  get gravityScale(): number {
    return this.numbers()[9];
  }

  set gravityScale(scale: number) {
    this.#home.changing.setGravityScale(this.engineId, number('gravityScale', scale));
  }

  /** Where a `place` in its frame is in the world. */
  toWorld(place: Point): Point {
    return pointAt(
      this.#home.engine.convertPlace(this.engineId, ...point('place', place), true),
      0,
    );
  }

  /** Where a `place` in the world is in its frame. */
  toLocal(place: Point): Point {
    return pointAt(
      this.#home.engine.convertPlace(this.engineId, ...point('place', place), false),
      0,
    );
  }

  /** Sets its velocity. It pulls its ropes along in the next step. Without a `spin`, it keeps its spin. */
  setVelocity(...motion: [...Velocity, spin?: Spin]): void {
    const spin = motion[AXES.length] === undefined ? this.spin : motion[AXES.length];
    this.#home.changing.throwBody(this.engineId, ...coordinates('v', motion), ...spinOf(spin));
  }

  /** Adds to its momentum: at its centre, or `at` a place in the world, which turns it too. */
  applyImpulse(...blow: [...Point, at?: Point]): void {
    const at = blow[AXES.length] === undefined ? this.position : blow[AXES.length];
    this.#home.changing.strikeBody(this.engineId, ...coordinates('', blow), ...point('at', at));
  }

  /** Puts it on an axle at its centre. It still turns. */
  pin(): void;
  /** Puts it on an axle, and carries that to a place, evenly over the next step. */
  pin(...to: Point): void;
  pin(...to: unknown[]): void {
    const place = to.every((it) => it === undefined) ? this.position : to;
    this.#home.changing.pinBody(this.engineId, ...coordinates('', place));
  }

  /** Takes it off its axle. It keeps its speed. */
  unpin(): void {
    this.#home.changing.unpinBody(this.engineId);
  }

  /** Pulls a `place` in its frame toward one in the world. Call it again to move the target. */
  grab(place: Point, ...to: Point): void {
    this.#home.changing.grabBody(this.engineId, ...point('place', place), ...coordinates('', to));
  }

  /** Lets go of it. It keeps its speed. */
  release(): void {
    this.#home.changing.releaseBody(this.engineId);
  }

  /** Takes it out of its world, with its ties and sliders. A second call does nothing. */
  remove(): void {
    this.#home.changing.removeBody(this.engineId);
  }

  /** @internal */
  protected numbers(): Float64Array {
    return this.#home.engine.body(this.engineId);
  }

  /** @internal */
  protected setFilter(filter: Filter): void {
    this.#home.changing.filterBody(this.engineId, ...filter);
  }
}

refuseAssignments(Body);

/** @internal */
export function bodyOf(body: unknown): number {
  if (body instanceof Body) return body.engineId;
  throw check.wrongType('body', 'from addBody()', body);
}
