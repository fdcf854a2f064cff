import { realmOf } from '../realm.js';
import { Tracker } from './tracker.js';
import type { View } from './view.js';

/** A move of fewer pixels than this is only rounding. */
export const STIR = 0.1;

/** What a cord needs to know of its anchor. */
interface Listener {
  /** Whether the cord is to swing when its anchor moves. */
  sways(): boolean;
  sway(x: number, y: number): void;
}

/** Follows what a cord hangs from about the screen: keeps the cord plumb, and sways it. */
export class Anchor {
  /** Whether the cord is in the viewport, or near enough to swing into it. */
  isInSight = true;
  #view: View;
  #listener: Listener;
  #tracker: Tracker;
  /** Where it was last seen in the viewport, and how far the page was scrolled then. */
  #seen?: [x: number, y: number, scrollX: number, scrollY: number];

  constructor(view: View, listener: Listener) {
    this.#view = view;
    this.#listener = listener;
    this.#tracker = new Tracker(view.ruler, this.follow);
  }

  /** The cord has come into sight, or left it. */
  see({ isIntersecting, boundingClientRect }: IntersectionObserverEntry): void {
    this.isInSight = isIntersecting;
    if (isIntersecting) this.#tracker.watch(boundingClientRect);
    else this.stop();
    this.follow();
  }

  stop(): void {
    this.#tracker.stop();
  }

  /** It may have moved or turned. One that is fixed on the screen feels a scroll instead. */
  follow = (): void => {
    if (!this.isInSight) return;
    const { x, y } = this.#view.hangPlumb();
    if (!this.#listener.sways()) {
      this.#seen = undefined;
      return;
    }
    const { scrollX, scrollY, document } = realmOf(this.#view.box);
    const before = this.#seen;
    this.#seen = [x, y, scrollX, scrollY];
    // A page that is loading moves things about, and that is no reason to start the engine.
    if (!before || document.readyState !== 'complete') return;
    let [dx, dy] = [x - before[0], y - before[1]];
    if (Math.hypot(dx, dy) < STIR) [dx, dy] = [before[2] - scrollX, before[3] - scrollY];
    if (dx || dy) this.#listener.sway(dx, dy);
  };
}
