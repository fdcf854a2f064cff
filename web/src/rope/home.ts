import type { Body } from './body.js';
import type { WorldRope } from './world-rope.js';

/**
 * What a world shares with the handles of the things in it.
 * @internal
 */
export class Home {
  /** Oldest first. */
  ropes = new Set<WorldRope>();
  bodies = new Set<Body>();
  /** Each is called before any change. */
  watchers = new Set<() => void>();

  /** Passes the engine's side of something that is about to be changed. */
  changing<T>(inner: T): T {
    for (const watcher of this.watchers) watcher();
    return inner;
  }
}
