import type { Rope as EngineRope, World as EngineWorld } from '#generated/rope.js';
import { ObstacleInSpace } from '#space/members.js';
import { AXES, type Point, rotationOf, type Turn } from '#space/point.js';
import type { Home } from './home.js';
import type { Filter } from './layers.js';
import { refuseAssignments } from './read-only.js';
import { coordinates, pointAt } from './vectors.js';

/** @internal */
export type Owner = EngineRope | EngineWorld;

/** An obstacle in a world, or for the rope that it was added to and every part later cut from it. */
export abstract class Obstacle extends ObstacleInSpace {
  /** @internal */
  readonly engineId: number;

  /** @internal */
  constructor(id: number) {
    super();
    this.engineId = id;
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

  /** Where its points are now, as one flat list. A ball has one, and a capsule two. A polygon's go from x toward y. */
  get points(): Float64Array {
    return this.numbers().slice(13);
  }

  /** Its first point, such as a capsule's first end. */
  get from(): Point {
    return pointAt(this.points, 0);
  }

  /** Its last point. */
  get to(): Point {
    return pointAt(this.points.slice(-AXES.length), 0);
  }

  /**
   * Carries its centre to a place, evenly over the next step, sweeping things before it. It also turns
   * until it has an angle, or in 3D a rotation, from how it was added.
   */
  moveTo(...pose: [...Point, ...Turn]): void {
    const [to, given] = [coordinates('', pose), pose[AXES.length]];
    const turn = given === undefined ? undefined : rotationOf(given);
    for (const owner of this.owners(true)) {
      owner.moveObstacle(this.engineId, ...to);
      if (turn) owner.turnObstacle(this.engineId, ...turn);
    }
  }

  /** Removes it. A second call does nothing. */
  abstract remove(): void;

  /** @internal */
  protected numbers(): Float64Array {
    return this.owners(false)[0].obstacle(this.engineId);
  }

  /** @internal */
  protected setFilter(filter: Filter): void {
    for (const owner of this.owners(true)) owner.filterObstacle(this.engineId, ...filter);
  }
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
