import type { Snapshot as EngineSnapshot } from '#generated/rope.js';
import type { SharedObstacle } from './shared-obstacle.js';

/**
 * What the engine needs back to restore a snapshot. The bytes are nearly all of it, and are in
 * JavaScript's own memory, so they are collected as soon as it needs the room.
 * @internal
 */
export type Packed = [obstacles: EngineSnapshot, bytes: Uint8Array];

/** @internal */
export function packed(snapshot: EngineSnapshot): Packed {
  return [snapshot, snapshot.takeBytes()];
}

type State = [rope: Packed, links: number, obstacles: SharedObstacle[]];

/** All of a rope at one time. It is opaque, lives in memory only, and is collected when forgotten. */
export class Snapshot {
  #state: State;

  /** @internal */
  constructor(state: State) {
    this.#state = state;
  }

  /** @internal */
  static open(snapshot: Snapshot): State {
    return snapshot.#state;
  }
}

type WorldState = [world: Packed, size: number, handles: Map<number, object>];

/** All of a world at one time. It is opaque, lives in memory only, and is collected when forgotten. */
export class WorldSnapshot {
  #state: WorldState;

  /** @internal */
  constructor(state: WorldState) {
    this.#state = state;
  }

  /** Throws, because JSON would store a snapshot as `{}`. */
  toJSON(): never {
    throw new TypeError('a snapshot lives in memory only: to store a world, use its save()');
  }

  /** @internal */
  static open(snapshot: WorldSnapshot): WorldState {
    return snapshot.#state;
  }
}
