import * as check from '../arguments.js';
import { coordinate, number, type Point, type Points, pair, point } from '../arguments.js';
import { makeRoom } from './engine.js';
import type { Home } from './home.js';
import { FILTER_OPTIONS, type Filter, Filtered, type FilterOptions, filterOf } from './layers.js';
import { refuseAssignments } from './read-only.js';
import { corners } from './shapes.js';

export interface BodyOptions extends FilterOptions {
  /** Its centre of mass. */
  at: Point;
  /** How far its frame is turned, in radians from x toward y. Default: 0. */
  angle?: number;
  /** Default: 1, which is that of a rope's point. */
  mass?: number;
  /**
   * With `Infinity` it does not turn. Default: that of its shape, evenly filled. A body with no shape
   * needs it, and meets nothing.
   */
  inertia?: number;
  /** Alone it makes a disc. With `points` it grows them on every side. */
  radius?: number;
  /** 3 to 256 corners of a convex polygon in its frame, in order either way round. */
  points?: Points;
  /** The coefficient of Coulomb friction. Of two, the greater counts. Default: 0. */
  friction?: number;
  /** The share of its speed that it bounces back with, 0 to 1. Of two, the greater counts. Default: 0. */
  bounce?: number;
  /** Whether it meets other solid bodies. Default: the world's `solid`. */
  solid?: boolean;
  /** How many times the world's gravity it feels. Default: 1. */
  gravityScale?: number;
}

const NUMBERS = { angle: 0, mass: 1, radius: 0, friction: 0, bounce: 0, gravityScale: 1 } as const;
const OPTIONS = ['at', 'inertia', 'points', 'solid', ...Object.keys(NUMBERS), ...FILTER_OPTIONS];

/** @internal */
export function addBody(home: Home, options: BodyOptions): Body {
  const { at, inertia, points, solid } = check.options(options, OPTIONS);
  const numbers = Object.entries(NUMBERS).map(
    ([name, usual]) => check.optional(number, name, options[name as keyof typeof NUMBERS]) ?? usual,
  );
  const all = Float64Array.of(...point('at', at), ...numbers, ...filterOf(options).map(Number));
  const shape = points === undefined ? undefined : corners(points);
  const rest = [
    check.optional(number, 'inertia', inertia),
    shape,
    check.optional(check.boolean, 'solid', solid),
  ] as const;
  makeRoom(0, 1);
  return home.handle(Body, home.changing.addBody(all, ...rest));
}

/** A rigid load in a world. Angles are in radians, from x toward y. */
export class Body extends Filtered {
  /** @internal */
  readonly engineId: number;
  #home: Home;

  /** @internal */
  constructor(home: Home, id: number) {
    super();
    this.#home = home;
    this.engineId = id;
  }

  /** That of its centre of mass, at the caller's time. */
  get position(): Point {
    return check.pointAt(this.numbers(), 5);
  }

  /** It counts whole turns too. */
  get angle(): number {
    return this.numbers()[7];
  }

  get velocity(): Point {
    return check.pointAt(this.numbers(), 8);
  }

  /** In radians a second. */
  get spin(): number {
    return this.numbers()[10];
  }

  get mass(): number {
    return this.numbers()[11];
  }

  /** It is `Infinity` if the body does not turn. */
  get inertia(): number {
    return this.numbers()[12];
  }

  get radius(): number {
    return this.numbers()[13];
  }

  /** `x0, y0, x1, y1, …` in its frame, from x toward y. A disc has none. */
  get points(): Float64Array {
    const points = this.#home.engine.corners(this.engineId);
    return points.length > 2 ? points : new Float64Array();
  }

  get friction(): number {
    return this.numbers()[14];
  }

  get bounce(): number {
    return this.numbers()[15];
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
    return this.numbers()[16];
  }

  set gravityScale(scale: number) {
    this.#home.changing.setGravityScale(this.engineId, number('gravityScale', scale));
  }

  /** Where a `place` in its frame is in the world. */
  toWorld(place: Point): Point {
    return check.pointAt(
      this.#home.engine.convertPlace(this.engineId, ...point('place', place), true),
      0,
    );
  }

  /** Where a `place` in the world is in its frame. */
  toLocal(place: Point): Point {
    return check.pointAt(
      this.#home.engine.convertPlace(this.engineId, ...point('place', place), false),
      0,
    );
  }

  /** Its ties share that out in the next step. Without a `spin`, it keeps the one that it has. */
  setVelocity(vx: number, vy: number, spin: number = this.spin): void {
    this.#home.changing.throwBody(
      this.engineId,
      ...pair('vx', vx, 'vy', vy),
      coordinate('spin', spin),
    );
  }

  /** Adds to its momentum: at its centre, or `at` a place in the world, which turns it too. */
  applyImpulse(x: number, y: number, at: Point = this.position): void {
    this.#home.changing.strikeBody(this.engineId, ...pair('x', x, 'y', y), ...point('at', at));
  }

  /** Puts it on an axle at its centre. It still turns. */
  pin(): void;
  /** Puts it on an axle, and carries that to `(x, y)`, evenly over the next step. */
  pin(x: number, y: number): void;
  pin(x?: number, y?: number): void {
    const to = x === undefined && y === undefined ? this.position : pair('x', x, 'y', y);
    this.#home.changing.pinBody(this.engineId, ...to);
  }

  /** Takes it off its axle. It keeps its speed. */
  unpin(): void {
    this.#home.changing.unpinBody(this.engineId);
  }

  /** Pulls a `place` in its frame toward `(x, y)`. Call it again to move the hand. */
  grab(place: Point, x: number, y: number): void {
    this.#home.changing.grabBody(this.engineId, ...point('place', place), ...pair('x', x, 'y', y));
  }

  /** Lets go of it. It keeps its speed. */
  release(): void {
    this.#home.changing.releaseBody(this.engineId);
  }

  /** Takes it out of its world, with its ties and sliders. A second time does nothing. */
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
