import { Obstacle, type Owner } from './obstacle.js';
import type { Rope } from './rope.js';

/**
 * In the engine each part of a cut rope has its own copy of an obstacle. This keeps them as one.
 * @internal
 */
export class SharedObstacle extends Obstacle {
  #removed = false;
  /** The list of obstacles of each rope that has it, with that rope. It keeps no rope alive. */
  #ropes = new Map<Set<SharedObstacle>, WeakRef<Rope>>();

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

  remove(): void {
    if (this.#removed) return;
    for (const rope of this.owners(true)) rope.removeObstacle(this.engineId);
    for (const obstacles of this.#ropes.keys()) this.detach(obstacles);
    this.#removed = true;
  }

  protected owners(willChange: boolean): Owner[] {
    const owners: Owner[] = [];
    for (const [obstacles, reference] of this.#ropes) {
      const rope = reference.deref();
      if (rope && !rope.freed) owners.push(willChange ? rope.change() : rope.read());
      else this.#ropes.delete(obstacles);
    }
    // One whose ropes are all gone can still be told to move, which does nothing.
    if (owners.length || (willChange && !this.#removed)) return owners;
    throw new RangeError('obstacle must be one that this rope still has, not one that was removed');
  }
}
