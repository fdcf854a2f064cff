/// <reference lib="esnext.disposable" preserve="true" />

import type { Rope as EngineRope } from '#generated/rope.js';
import { ROPE_OPTIONS } from '#space/members.js';
import { AXES, type Point, type Points } from '#space/point.js';
import { piecesOf, RopeInSpace, type Shape } from '#space/scenery.js';
import * as check from '../arguments.js';
import { number } from '../arguments.js';
import { engine, makeRoom } from './engine.js';
import type { Obstacle } from './obstacle.js';
import { engineOptions, type RopeOptions } from './options.js';
import { refuseAssignments } from './read-only.js';
import { SharedObstacle } from './shared-obstacle.js';
import { packed, Snapshot } from './snapshot.js';
import { points as flatten, point } from './vectors.js';
import { Watchers } from './watchers.js';

export interface StraightRopeOptions extends RopeOptions {
  from: Point;
  to: Point;
  /** 1 to 100,000. */
  links: number;
}

/** In 2D the rope is by default the springy one: Verlet, with gravity 2160 and damping 1.83. */
export interface HangingRopeOptions extends RopeOptions {
  /** Where its first point is pinned. */
  at: Point;
  length: number;
  /** About how long a link is. */
  gap: number;
}

/**
 * A row of points joined by links, in any unit of length. Link `i` joins points `i`
 * and `i + 1`. A bad argument throws a `RangeError` or `TypeError`, and changes nothing.
 */
export class Rope extends RopeInSpace {
  #rope?: EngineRope;
  #obstacles = new Set<SharedObstacle>();
  #watchers = new Watchers();

  /**
   * A still rope of `links + 1` points of mass 1, with no pins. It is straight, unless it has a
   * longer `length`: then it is the catenary, or without gravity an arc.
   */
  constructor(options: StraightRopeOptions);
  /** @internal */
  constructor(made: EngineRope);
  constructor(options: StraightRopeOptions | EngineRope) {
    super(0);
    if (options instanceof engine().Rope) {
      this.#rope = options;
      return;
    }
    const { from, to, links } = check.options(options, ['from', 'to', 'links', ...ROPE_OPTIONS]);
    const ends = [...point('from', from), ...point('to', to)] as const;
    // The engine refuses too many, which need no room.
    makeRoom(number('links', links) < check.MOST_POINTS ? links : 0, 0);
    this.#rope = engine().Rope.line(...ends, links, engineOptions(options));
  }

  /**
   * A still rope of any shape, with no pins. The spacings of its points are the rest lengths, or
   * with a `length` their proportions.
   */
  static through(points: Points, options: RopeOptions = {}): Rope {
    const flat = flatten('points', points, check.MOST_POINTS);
    makeRoom(flat.length / AXES.length, 0);
    const settings = engineOptions(check.options(options, ROPE_OPTIONS));
    return new Rope(engine().Rope.through(flat, settings));
  }

  /** A rope that hangs straight down from a pin. Its links are equal, and as near to `gap` as they can be. */
  static hanging(options: HangingRopeOptions): Rope {
    const { at, length, gap, ...rest } = check.options(options, ['at', 'gap', ...ROPE_OPTIONS]);
    const size = [number('length', length), number('gap', gap)] as const;
    makeRoom(length / gap, 0);
    return new Rope(engine().Rope.hanging(...point('at', at), ...size, engineOptions(rest, true)));
  }

  override get gravity(): Point {
    return super.gravity;
  }

  override set gravity(gravity: Point) {
    this.change().setGravity(...point('gravity', gravity));
  }

  override get wind(): Point {
    return super.wind;
  }

  override set wind(wind: Point) {
    this.change().setWind(...point('wind', wind));
  }

  override get damping(): number {
    return super.damping;
  }

  override set damping(damping: number) {
    this.change().setDamping(number('damping', damping));
  }

  /** Its obstacles, oldest first, in a new array. */
  get obstacles(): Obstacle[] {
    return [...this.#obstacles];
  }

  /** Whether `free` has been called. */
  get freed(): boolean {
    return !this.#rope;
  }

  /** Calls a `listener` just before each change or step. Returns a function that stops that. */
  watch(listener: () => void): () => void {
    return this.#watchers.add(listener);
  }

  /** Advances time, by at most 0.25 s. Any more is dropped. */
  step(seconds: number): void {
    this.change().step(number('seconds', seconds));
  }

  /**
   * Removes a link, and returns the part beyond it, still moving. That part keeps its pins and
   * masses, and meets the same obstacles. Either part may be a lone point.
   */
  cut(link: number): Rope {
    const beyond = this.links - number('link', link);
    // The near part's working is made anew before the old is freed.
    makeRoom(Math.max(beyond, link), this.#obstacles.size);
    const far = new Rope(this.change().cut(link));
    for (const obstacle of this.#obstacles) obstacle.attach(far, far.#obstacles);
    return far;
  }

  /** Records the rope's whole state, with its obstacles. */
  snapshot(): Snapshot {
    makeRoom(this.links, this.#obstacles.size);
    return new Snapshot([packed(this.read().snapshot()), this.links, [...this.#obstacles]]);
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
    this.change().restore(...state);
    for (const obstacle of this.#obstacles) obstacle.detach(this.#obstacles);
    for (const obstacle of obstacles) obstacle.attach(this, this.#obstacles);
  }

  /** Frees the rope's memory now. Otherwise the garbage collector does. */
  free(): void {
    this.#rope?.free();
    this.#rope = undefined;
  }

  declare [Symbol.dispose]: () => void;

  /** @internal */
  protected addShape(shape: Shape): Obstacle {
    makeRoom(this.#obstacles.size ? 0 : this.links, this.#obstacles.size + 4 * piecesOf(shape));
    return new SharedObstacle(this.change().add(...shape)).attach(this, this.#obstacles);
  }

  /** @internal */
  read(): EngineRope {
    if (!this.#rope) throw new TypeError('this rope has been freed');
    return this.#rope;
  }

  /** @internal */
  change(): EngineRope {
    this.#watchers.tell();
    return this.read();
  }
}

refuseAssignments(Rope);
if (Symbol.dispose) Rope.prototype[Symbol.dispose] = Rope.prototype.free;
