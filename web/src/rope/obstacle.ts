import type { ObstacleId } from '#generated/rope.js';
import { finite, type Point } from './arguments.js';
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

/** An obstacle, for the rope that it was added to and every part that is later cut from it. */
export interface Obstacle {
  /** Carries its centre to `(x, y)`, evenly over the next step, sweeping the rope before it. */
  moveTo(x: number, y: number): void;
  remove(): void;
}

/**
 * In the engine each part of a cut rope has its own copy of an obstacle. This keeps them as one.
 * @internal
 */
export class SharedObstacle implements Obstacle {
  #id?: ObstacleId;
  /** Each rope that has it, with that rope's list of obstacles. It keeps no rope alive. */
  #ropes = new Map<WeakRef<Rope>, Set<SharedObstacle>>();

  constructor(id: ObstacleId) {
    this.#id = id;
  }

  attach(rope: Rope, obstacles: Set<SharedObstacle>): this {
    this.#ropes.set(new WeakRef(rope), obstacles.add(this));
    return this;
  }

  moveTo(x: number, y: number): void {
    const [id, to] = [this.#id, [finite('x', x), finite('y', y)] as const];
    if (!id) throw new TypeError('this obstacle has been removed');
    for (const rope of this.#liveRopes()) rope.inner?.moveObstacle(id, ...to);
  }

  remove(): void {
    const id = this.#id;
    if (!id) return;
    for (const rope of this.#liveRopes()) rope.inner?.removeObstacle(id);
    for (const obstacles of this.#ropes.values()) obstacles.delete(this);
    this.#id = undefined;
    id.free();
  }

  *#liveRopes(): Generator<Rope> {
    for (const reference of this.#ropes.keys()) {
      const rope = reference.deref();
      if (rope?.inner) {
        rope.watcher?.();
        yield rope;
      } else {
        this.#ropes.delete(reference);
      }
    }
  }
}
