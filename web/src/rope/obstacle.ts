import type { Rope as EngineRope, World as EngineWorld } from '#generated/rope.js';
import { coordinate, optional, type Point, pair, pointAt } from '../arguments.js';
import type { Home } from './home.js';
import { type Filter, Filtered } from './layers.js';
import { refuseAssignments } from './read-only.js';

/** By the engine's number for each. The last is closed. */
const KINDS = ['circle', 'capsule', 'polygon', 'chain', 'chain'] as const;

/** @internal */
export type Owner = EngineRope | EngineWorld;

/** An obstacle in a world, or for the rope that it was added to and every part later cut from it. */
export abstract class Obstacle extends Filtered {
  /** @internal */
  readonly engineId: number;

  /** @internal */
  constructor(id: number) {
    super();
    this.engineId = id;
  }

  get kind(): 'circle' | 'capsule' | 'polygon' | 'chain' {
    return KINDS[this.numbers()[3]];
  }

  /** Whether it is a chain whose last point is joined to its first. */
  get closed(): boolean {
    return this.numbers()[3] === KINDS.length - 1;
  }

  get radius(): number {
    return this.numbers()[4];
  }

  get friction(): number {
    return this.numbers()[5];
  }

  /** The place that it is carried by, and turns about. */
  get center(): Point {
    return pointAt(this.numbers(), 6);
  }

  /** In radians from how it was added, from x toward y. */
  get angle(): number {
    return this.numbers()[8];
  }

  /** `x0, y0, x1, y1, …`, where they are now. A circle has one, and a capsule two. A polygon's go from x toward y. */
  get points(): Float64Array {
    return this.numbers().slice(9);
  }

  /** Its first point, which is a capsule's first end. */
  get from(): Point {
    return pointAt(this.points, 0);
  }

  /** Its last point. */
  get to(): Point {
    return pointAt(this.points.slice(-2), 0);
  }

  /**
   * Carries its centre to `(x, y)`, evenly over the next step, sweeping things before it. It also
   * turns until it is at `angle` from how it was added: in radians, from x toward y.
   */
  moveTo(x: number, y: number, angle?: number): void {
    const [to, turn] = [pair('x', x, 'y', y), optional(coordinate, 'angle', angle)];
    for (const owner of this.owners(true)) {
      owner.moveObstacle(this.engineId, ...to);
      if (turn !== undefined) owner.turnObstacle(this.engineId, turn);
    }
  }

  /** A second time does nothing. */
  abstract remove(): void;

  /** @internal */
  protected numbers(): Float64Array {
    return this.owners(false)[0].obstacle(this.engineId);
  }

  /** @internal */
  protected setFilter(filter: Filter): void {
    for (const owner of this.owners(true)) owner.filterObstacle(this.engineId, ...filter);
  }

  /**
   * Each engine that has a copy of it.
   * @internal
   */
  protected abstract owners(willChange: boolean): Owner[];
}

refuseAssignments(Obstacle);

/** @internal */
export class WorldObstacle extends Obstacle {
  #home: Home;

  constructor(home: Home, id: number) {
    super(id);
    this.#home = home;
  }

  remove(): void {
    this.#home.changing.removeObstacle(this.engineId);
  }

  protected owners(willChange: boolean): Owner[] {
    return [willChange ? this.#home.changing : this.#home.engine];
  }
}
