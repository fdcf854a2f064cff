/// <reference lib="esnext.disposable" preserve="true" />

import type { Rope as EngineRope } from '#generated/rope.js';
import * as check from './arguments.js';
import { finite, number, type Point, point } from './arguments.js';
import { engine } from './engine.js';
import {
  type CapsuleOptions,
  type CircleOptions,
  type Obstacle,
  SharedObstacle,
} from './obstacle.js';
import { engineOptions, ROPE_OPTIONS, type RopeOptions } from './options.js';

export interface StraightRopeOptions extends RopeOptions {
  from: Point;
  to: Point;
  /** 1 to 100,000. */
  links: number;
}

/**
 * A row of points joined by links, in any unit of length, with y down. Link `i` joins points `i`
 * and `i + 1`. A bad argument throws a `RangeError` or `TypeError`, and changes nothing.
 */
export class Rope {
  #rope?: EngineRope;
  #obstacles = new Set<SharedObstacle>();

  /**
   * Called before each change.
   * @internal
   */
  watcher?: () => void;

  /** A straight, still rope of `links + 1` points of mass 1, with no pins. */
  constructor(options: StraightRopeOptions);
  /** @internal */
  constructor(made: EngineRope);
  constructor(options: StraightRopeOptions | EngineRope) {
    if (options instanceof engine().Rope) {
      this.#rope = options;
      return;
    }
    const { from, to, links } = check.options(options, ['from', 'to', 'links', ...ROPE_OPTIONS]);
    const ends = [...point('from', from), ...point('to', to)] as const;
    this.#rope = engine().Rope.line(...ends, number('links', links), engineOptions(options));
  }

  /** A still rope of any shape, with no pins. The spacings of its points are the rest lengths. */
  static through(points: readonly Point[], options: RopeOptions = {}): Rope {
    if (!Array.isArray(points)) throw check.wrongType('points', 'an array of [x, y]', points);
    // One more than the engine allows is enough for it to refuse.
    const listed = Array.from(points.slice(0, 100_002), (each, i) => point(`points[${i}]`, each));
    const settings = engineOptions(check.options(options, ROPE_OPTIONS));
    return new Rope(engine().Rope.through(new Float64Array(listed.flat()), settings));
  }

  /** `x0, y0, x1, y1, …`, interpolated between ticks. The array is the caller's own. */
  get points(): Float64Array {
    return this.#read().points();
  }

  /** The force in each link. One that is pushed together has a negative force. */
  get tensions(): Float64Array {
    return this.#read().tensions();
  }

  /** Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it. */
  get asleep(): boolean {
    return this.#read().asleep();
  }

  /** Lets time pass: at most 0.25 s a call, and the rest is dropped. */
  step(seconds: number): void {
    this.#change().step(number('seconds', seconds));
  }

  /** Holds a point where it is. */
  pin(index: number): void;
  /** Pins a point and carries it to `(x, y)`, evenly over the next step. */
  pin(index: number, x: number, y: number): void;
  pin(index: number, x?: number, y?: number): void {
    if (x === undefined && y === undefined) this.#change().pin(number('index', index));
    else this.#change().pinTo(number('index', index), finite('x', x), finite('y', y));
  }

  /** Frees a point, which keeps its speed. */
  unpin(index: number): void {
    this.#change().unpin(number('index', index));
  }

  setMass(index: number, mass: number): void {
    this.#change().setMass(number('index', index), number('mass', mass));
  }

  /** Pulls a point toward `(x, y)`, as far as the rope allows. Call it again to move the hand. */
  grab(index: number, x: number, y: number): void {
    this.#change().grab(number('index', index), finite('x', x), finite('y', y));
  }

  /** Lets go of the grabbed point, which keeps its speed. */
  release(): void {
    this.#change().release();
  }

  /** Adds a circle for the direct solver's rope to meet. A rope inside it comes out gently. */
  addCircle(circle: CircleOptions): Obstacle {
    const {
      center,
      radius,
      friction = 0,
    } = check.options(circle, ['center', 'radius', 'friction']);
    const surface = [number('radius', radius), number('friction', friction)] as const;
    const id = this.#change().addCircle(...point('center', center), ...surface);
    return new SharedObstacle(id).attach(this, this.#obstacles);
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(capsule: CapsuleOptions): Obstacle {
    const known = ['from', 'to', 'radius', 'friction'];
    const { from, to, radius, friction = 0 } = check.options(capsule, known);
    const surface = [number('radius', radius), number('friction', friction)] as const;
    const id = this.#change().addCapsule(...point('from', from), ...point('to', to), ...surface);
    return new SharedObstacle(id).attach(this, this.#obstacles);
  }

  /**
   * Removes a link, and returns the part beyond it, still moving. That part keeps its pins and
   * masses, and meets the same obstacles. Either part may be a lone point.
   */
  cut(link: number): Rope {
    const far = new Rope(this.#change().cut(number('link', link)));
    for (const obstacle of this.#obstacles) obstacle.attach(far, far.#obstacles);
    return far;
  }

  /** Frees the rope's memory now. A forgotten rope is collected without this. */
  free(): void {
    this.#rope?.free();
    this.#rope = undefined;
  }

  declare [Symbol.dispose]: () => void;

  /**
   * The engine's rope, until it is freed.
   * @internal
   */
  get inner(): EngineRope | undefined {
    return this.#rope;
  }

  #read(): EngineRope {
    if (!this.#rope) throw new TypeError('this rope has been freed');
    return this.#rope;
  }

  #change(): EngineRope {
    this.watcher?.();
    return this.#read();
  }
}

if (Symbol.dispose) Rope.prototype[Symbol.dispose] = Rope.prototype.free;
