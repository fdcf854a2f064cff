import type { Snapshot as EngineSnapshot } from '#generated/rope.js';
import type { SharedObstacle } from './obstacle.js';

/** All of a rope at one time. It is opaque, lives in memory only, and is collected when forgotten. */
export class Snapshot {
  #state: [rope: EngineSnapshot, links: number, obstacles: SharedObstacle[]];

  /** @internal */
  constructor(rope: EngineSnapshot, links: number, obstacles: Iterable<SharedObstacle>) {
    this.#state = [rope, links, [...obstacles]];
  }

  /** @internal */
  static open(
    snapshot: Snapshot,
  ): [rope: EngineSnapshot, links: number, obstacles: SharedObstacle[]] {
    return snapshot.#state;
  }
}
