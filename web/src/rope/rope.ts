/// <reference lib="esnext.disposable" preserve="true" />

import type { Rope as EngineRope, ObstacleId } from '#generated/rope.js';
import * as check from './arguments.js';
import { coordinate, number, type Point, type Points, point } from './arguments.js';
import { engine, makeRoom } from './engine.js';
import {
  type CapsuleOptions,
  type CircleOptions,
  type Obstacle,
  type PolygonOptions,
  SharedObstacle,
} from './obstacle.js';
import { engineOptions, ROPE_OPTIONS, type RopeOptions } from './options.js';
import { Snapshot } from './snapshot.js';

export interface StraightRopeOptions extends RopeOptions {
  from: Point;
  to: Point;
  /** 1 to 100,000. */
  links: number;
}

/** A place on a rope's centre line. */
export interface Nearest {
  link: number;
  x: number;
  y: number;
  /** From the place that was asked about. */
  distance: number;
}

const MOST_POINTS = 100_001;
const MOST_CORNERS = 256;

function pair(first: string, x: unknown, second: string, y: unknown): Point {
  return [coordinate(first, x), coordinate(second, y)];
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

  /**
   * A still rope of `links + 1` points of mass 1, with no pins. It is straight, unless it has a
   * longer `length`: then it is the catenary, or without gravity an arc.
   */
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
    makeRoom(number('links', links), 0);
    this.#rope = engine().Rope.line(...ends, links, engineOptions(options));
  }

  /**
   * A still rope of any shape, with no pins. The spacings of its points are the rest lengths, or
   * with a `length` their proportions.
   */
  static through(points: Points, options: RopeOptions = {}): Rope {
    const flat = check.points('points', points, MOST_POINTS);
    makeRoom(flat.length / 2, 0);
    const settings = engineOptions(check.options(options, ROPE_OPTIONS));
    return new Rope(engine().Rope.through(flat, settings));
  }

  /** `x0, y0, x1, y1, …`, at the caller's time. The array is the caller's own. */
  get points(): Float64Array {
    return this.#read().points();
  }

  /** `vx0, vy0, vx1, vy1, …`. */
  get velocities(): Float64Array {
    return this.#read().velocities();
  }

  get masses(): Float64Array {
    return this.#read().masses();
  }

  /** The sum of the rest lengths, as last set. */
  get length(): number {
    return this.#read().length();
  }

  get gravity(): Point {
    const [x, y] = this.#read().gravity();
    return [x, y];
  }

  set gravity(gravity: Point) {
    this.#change().setGravity(...point('gravity', gravity));
  }

  get wind(): Point {
    const [x, y] = this.#read().wind();
    return [x, y];
  }

  set wind(wind: Point) {
    this.#change().setWind(...point('wind', wind));
  }

  get damping(): number {
    return this.#read().damping();
  }

  set damping(damping: number) {
    this.#change().setDamping(number('damping', damping));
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
    else this.#change().pinTo(number('index', index), ...pair('x', x, 'y', y));
  }

  /** Frees a point, which keeps its speed. */
  unpin(index: number): void {
    this.#change().unpin(number('index', index));
  }

  isPinned(index: number): boolean {
    return this.#read().isPinned(number('index', index));
  }

  /** Sets a point's velocity. Its links share that out in the next step, and a pin ignores it. */
  setVelocity(index: number, vx: number, vy: number): void {
    this.#change().setVelocity(number('index', index), ...pair('vx', vx, 'vy', vy));
  }

  /** Adds to a point's momentum. */
  applyImpulse(index: number, x: number, y: number): void {
    this.#change().applyImpulse(number('index', index), ...pair('x', x, 'y', y));
  }

  /** Reels the rope in or out, evenly over the next step. All links share the change. */
  setLength(length: number): void {
    this.#change().setLength(number('length', length));
  }

  /** Moves the points, the pins and the grab at once. They gain no speed. */
  translate(dx: number, dy: number): void {
    this.#change().translate(...pair('dx', dx, 'dy', dy));
  }

  /** The place on the rope that is nearest `(x, y)`. */
  nearest(x: number, y: number): Nearest {
    const found = this.#read().nearest(...pair('x', x, 'y', y));
    return { link: found[0], x: found[1], y: found[2], distance: found[3] };
  }

  /** The links that a segment crosses, ascending. */
  crossings(from: Point, to: Point): number[] {
    return [...this.#read().crossings(...point('from', from), ...point('to', to))];
  }

  setMass(index: number, mass: number): void {
    this.#change().setMass(number('index', index), number('mass', mass));
  }

  /** Pulls a point toward `(x, y)`, as far as the rope allows. Call it again to move the hand. */
  grab(index: number, x: number, y: number): void {
    this.#change().grab(number('index', index), ...pair('x', x, 'y', y));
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
    return this.#add((rope) => rope.addCircle(...point('center', center), ...surface));
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(capsule: CapsuleOptions): Obstacle {
    const known = ['from', 'to', 'radius', 'friction'];
    const { from, to, radius, friction = 0 } = check.options(capsule, known);
    const surface = [number('radius', radius), number('friction', friction)] as const;
    return this.#add((rope) =>
      rope.addCapsule(...point('from', from), ...point('to', to), ...surface),
    );
  }

  /** Adds a convex polygon. */
  addPolygon(polygon: PolygonOptions): Obstacle {
    const {
      points,
      radius = 0,
      friction = 0,
    } = check.options(polygon, ['points', 'radius', 'friction']);
    const corners = check.points('points', points, MOST_CORNERS);
    return this.#add((rope) =>
      rope.addPolygon(corners, number('radius', radius), number('friction', friction)),
    );
  }

  /**
   * Removes a link, and returns the part beyond it, still moving. That part keeps its pins and
   * masses, and meets the same obstacles. Either part may be a lone point.
   */
  cut(link: number): Rope {
    const beyond = this.#read().links() - number('link', link);
    // The near part's working is made anew before the old is freed.
    makeRoom(Math.max(beyond, link), this.#obstacles.size);
    const far = new Rope(this.#change().cut(link));
    for (const obstacle of this.#obstacles) obstacle.attach(far, far.#obstacles);
    return far;
  }

  /** Remembers all of the rope as it is now, obstacles too. */
  snapshot(): Snapshot {
    const rope = this.#read();
    makeRoom(rope.links(), this.#obstacles.size);
    return new Snapshot(rope.snapshot(), rope.links(), this.#obstacles);
  }

  /**
   * Goes back to a snapshot of this rope, exactly to the bit. It can be restored again. The handles
   * of the obstacles that it had then work again.
   */
  restore(snapshot: Snapshot): void {
    if (!(snapshot instanceof Snapshot))
      throw check.wrongType('snapshot', 'from snapshot()', snapshot);
    const [state, links, obstacles] = Snapshot.open(snapshot);
    makeRoom(links, obstacles.length);
    this.#change().restore(state);
    for (const obstacle of this.#obstacles) obstacle.detach(this.#obstacles);
    for (const obstacle of obstacles) obstacle.attach(this, this.#obstacles);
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

  #add(add: (rope: EngineRope) => ObstacleId): Obstacle {
    makeRoom(this.#obstacles.size ? 0 : this.#read().links(), this.#obstacles.size + 1);
    return new SharedObstacle(add(this.#change())).attach(this, this.#obstacles);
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
