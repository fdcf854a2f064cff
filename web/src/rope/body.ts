import type { Body as EngineBody, Tie as EngineTie } from '#generated/rope.js';
import { coordinate, type Point, type Points, pair, point, wrongType } from './arguments.js';
import type { Home } from './home.js';

export interface BodyOptions {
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
}

/** A rigid load in a world. Angles are in radians, from x toward y. */
export class Body {
  /** @internal */
  readonly inner: EngineBody;
  #home: Home;

  /** @internal */
  constructor(inner: EngineBody, home: Home) {
    this.inner = inner;
    this.#home = home;
    home.bodies.add(this);
  }

  /** That of its centre of mass, at the caller's time. */
  get position(): Point {
    const [x, y] = this.inner.state();
    return [x, y];
  }

  /** It counts whole turns too. */
  get angle(): number {
    return this.inner.state()[2];
  }

  get velocity(): Point {
    const [, , , vx, vy] = this.inner.state();
    return [vx, vy];
  }

  /** In radians a second. */
  get spin(): number {
    return this.inner.state()[5];
  }

  /** Its ties share that out in the next step. Without a `spin`, it keeps the one that it has. */
  setVelocity(vx: number, vy: number, spin: number = this.spin): void {
    this.#changing.setVelocity(...pair('vx', vx, 'vy', vy), coordinate('spin', spin));
  }

  /** Adds to its momentum: at its centre, or `at` a place in the world, which turns it too. */
  applyImpulse(x: number, y: number, at?: Point): void {
    if (at === undefined) this.#changing.applyImpulse(...pair('x', x, 'y', y));
    else this.#changing.applyImpulseAt(...pair('x', x, 'y', y), ...point('at', at));
  }

  /** Puts it on an axle at its centre. It still turns. */
  pin(): void;
  /** Puts it on an axle, and carries that to `(x, y)`, evenly over the next step. */
  pin(x: number, y: number): void;
  pin(x?: number, y?: number): void {
    if (x === undefined && y === undefined) this.#changing.pin();
    else this.#changing.pinTo(...pair('x', x, 'y', y));
  }

  /** Takes it off its axle. It keeps its speed. */
  unpin(): void {
    this.#changing.unpin();
  }

  /** Pulls a `place` in its frame toward `(x, y)`. Call it again to move the hand. */
  grab(place: Point, x: number, y: number): void {
    this.#changing.grab(...point('place', place), ...pair('x', x, 'y', y));
  }

  /** Lets go of it. It keeps its speed. */
  release(): void {
    this.#changing.release();
  }

  /** Takes it out of its world, with its ties. A second time does nothing. */
  remove(): void {
    this.#changing.remove();
    this.#home.bodies.delete(this);
  }

  get #changing(): EngineBody {
    return this.#home.changing(this.inner);
  }
}

/** @internal */
export function bodyOf(body: unknown): EngineBody {
  if (body instanceof Body) return body.inner;
  throw wrongType('body', 'from addBody()', body);
}

/** What holds a point of a rope to another, or to a place on a body. */
export class Tie {
  #inner: EngineTie;
  #home: Home;

  /** @internal */
  constructor(inner: EngineTie, home: Home) {
    this.#home = home;
    this.#inner = inner;
  }

  /** On its first point, as a mean over the last step. */
  get force(): Point {
    const [x, y] = this.#inner.force();
    return [x, y];
  }

  /** Both of its ends keep their speed. A second time does nothing. */
  remove(): void {
    this.#home.changing(this.#inner).remove();
  }
}
