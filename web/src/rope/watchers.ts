import { wrongType } from '../arguments.js';

/**
 * Those who hear of each change to a rope or a world.
 * @internal
 */
export class Watchers {
  #listeners = new Set<() => void>();

  /** Returns what stops it. */
  add(listener: () => void): () => void {
    if (typeof listener !== 'function') throw wrongType('listener', 'a function', listener);
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
