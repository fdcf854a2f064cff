import { realmOf } from '../realm.js';

/** A move by a fiftieth of an element's size is noticed. */
const THRESHOLDS = Array.from({ length: 51 }, (_, i) => i / 50);

/**
 * Notices when an element moves or turns on the screen, with no frames and no reading of layout.
 * Browsers have no event for that. So this sets an observer's root to just the element's box, and
 * hears when the element leaves it.
 */
export class Tracker {
  #element: Element;
  #onMove: () => void;
  #observer?: IntersectionObserver;

  constructor(element: Element, onMove: () => void) {
    this.#element = element;
    this.#onMove = onMove;
  }

  /** Watches from a `box`, which is where the element now is in the viewport. */
  watch(box: DOMRectReadOnly): void {
    this.stop();
    const root = this.#element.ownerDocument;
    const { clientWidth, clientHeight } = root.scrollingElement ?? root.documentElement;
    const insets = [box.top, clientWidth - box.right, clientHeight - box.bottom, box.left];
    const rootMargin = insets.map((inset) => `${-Math.floor(inset)}px`).join(' ');
    const see = (entries: IntersectionObserverEntry[]): void => {
      const now = entries[entries.length - 1].boundingClientRect;
      if (JSON.stringify(now) === JSON.stringify(box)) return;
      this.watch(now);
      this.#onMove();
    };
    const { IntersectionObserver } = realmOf(this.#element);
    this.#observer = new IntersectionObserver(see, { root, rootMargin, threshold: THRESHOLDS });
    this.#observer.observe(this.#element);
  }

  stop(): void {
    this.#observer?.disconnect();
  }
}
