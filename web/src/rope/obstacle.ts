import type { Rope as EngineRope, ObstacleId } from '#generated/rope.js';
import { coordinate, pair } from './arguments.js';
import type { Rope } from './rope.js';

/** An obstacle in a world, or for the rope that it was added to and every part later cut from it. */
export interface Obstacle {
  /**
   * Carries its centre to `(x, y)`, evenly over the next step, sweeping the rope before it. It also
   * turns until it is at `angle` from how it was added: in radians, from x toward y.
   */
  moveTo(x: number, y: number, angle?: number): void;
  /** A second time does nothing. */
  remove(): void;
}

/**
 * In the engine each part of a cut rope has its own copy of an obstacle. This keeps them as one.
 * @internal
 */
export class SharedObstacle implements Obstacle {
  #id: ObstacleId;
  #removed = false;
  /** The list of obstacles of each rope that has it, with that rope. It keeps no rope alive. */
  #ropes = new Map<Set<SharedObstacle>, WeakRef<Rope>>();

  constructor(id: ObstacleId) {
    this.#id = id;
  }

  attach(rope: Rope, obstacles: Set<SharedObstacle>): this {
    this.#ropes.set(obstacles.add(this), new WeakRef(rope));
    this.#removed = false;
    return this;
  }

  detach(obstacles: Set<SharedObstacle>): void {
    obstacles.delete(this);
    this.#ropes.delete(obstacles);
    this.#removed = !this.#ropes.size;
  }

  moveTo(x: number, y: number, angle?: number): void {
    const to = pair('x', x, 'y', y);
    if (angle !== undefined) coordinate('angle', angle);
    if (this.#removed) {
      throw new RangeError(
        'obstacle must be one that this rope still has, not one that was removed',
      );
    }
    for (const rope of this.#liveRopes()) {
      rope.moveObstacle(this.#id, ...to);
      if (angle !== undefined) rope.turnObstacle(this.#id, angle);
    }
  }

  remove(): void {
    for (const rope of this.#liveRopes()) rope.removeObstacle(this.#id);
    for (const obstacles of this.#ropes.keys()) this.detach(obstacles);
    this.#removed = true;
  }

  *#liveRopes(): Generator<EngineRope> {
    for (const [obstacles, reference] of this.#ropes) {
      const rope = reference.deref();
      if (rope?.inner) {
        rope.watcher?.();
        yield rope.inner;
      } else {
        this.#ropes.delete(obstacles);
      }
    }
  }
}
