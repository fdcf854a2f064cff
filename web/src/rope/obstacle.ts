import type { Rope as EngineRope, ObstacleId } from '#generated/rope.js';
import { coordinate, type Point, type Points } from './arguments.js';
import type { Rope } from './rope.js';

export interface CircleOptions {
  center: Point;
  radius: number;
  /** The coefficient of Coulomb friction. Default: 0. */
  friction?: number;
}

export interface CapsuleOptions extends Omit<CircleOptions, 'center'> {
  from: Point;
  to: Point;
}

export interface PolygonOptions {
  /** 3 to 256 corners of a convex polygon, in order either way round. Its centre is their mean. */
  points: Points;
  /** Grows it on every side, which rounds its corners. Default: 0. */
  radius?: number;
  /** The coefficient of Coulomb friction. Default: 0. */
  friction?: number;
}

/** An obstacle, for the rope that it was added to and every part that is later cut from it. */
export interface Obstacle {
  /**
   * Carries its centre to `(x, y)`, evenly over the next step, sweeping the rope before it. It also
   * turns until it is at `angle` from how it was added: in radians, from x toward y.
   */
  moveTo(x: number, y: number, angle?: number): void;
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
    const to = [coordinate('x', x), coordinate('y', y)] as const;
    if (angle !== undefined) coordinate('angle', angle);
    if (this.#removed) throw new TypeError('this obstacle has been removed');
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
