/** A cord on a page: passes time and pointer events to the engine, and draws what comes back. */

import { FrameLoop } from '../frames.js';
import { type Hand, Pointers } from '../pointer.js';
import { realmOf } from '../realm.js';
import { type CordEvent, type Engine, NOTHING } from './engine.js';
import type { View } from './view.js';

export class LiveCord implements Hand {
  #engine: Engine;
  #view: View;
  #report: (event: CordEvent) => void;
  #frames: FrameLoop;
  #pointers: Pointers;
  #listeners = new AbortController();
  #sight: IntersectionObserver;
  #inSight = true;
  /** How the cord lay in the viewport when it was taken, for as long as it is held. */
  #heldAt?: DOMMatrix;

  /** Takes over `engine`, and passes its events to `report`. */
  constructor(engine: Engine, view: View, report: (event: CordEvent) => void) {
    const realm = realmOf(view.box);
    const { signal } = this.#listeners;
    this.#engine = engine;
    this.#view = view;
    this.#report = report;
    this.#frames = FrameLoop.of(realm);
    this.#pointers = new Pointers(view.box, this, signal);
    this.#sight = new realm.IntersectionObserver(
      (entries) => {
        for (const entry of entries) this.#inSight = entry.isIntersecting;
        this.#after(NOTHING);
      },
      // The cord swings beyond its box.
      { rootMargin: '150px' },
    );
    this.#sight.observe(view.box);
    realm.addEventListener('scroll', this.#scrolled, { signal, capture: true });
    realm.addEventListener('click', this.#clicked, { signal, capture: true });
  }

  destroy(): void {
    this.#listeners.abort();
    this.#sight.disconnect();
    this.#frames.stop(this.#frame);
    this.#engine.free();
  }

  tug(): void {
    this.#engine.tug();
    this.#after(NOTHING);
  }

  letGo(): void {
    this.#pointers.letGo();
  }

  draw(): void {
    this.#view.draw(this.#engine.shape());
  }

  viewportPoints(): { x: number; y: number }[] {
    const toViewport = this.#view.toViewport();
    return this.#view.points.flatMap((value, i, all) => {
      const { x, y } = toViewport.transformPoint({ x: value, y: all[i + 1] });
      return i % 2 ? [] : { x, y };
    });
  }

  press(event: PointerEvent): Element | undefined {
    const { x, y } = this.#locate(event);
    const { offsetWidth, offsetHeight } = this.#view.pendant;
    if (!this.#engine.press(x, y, offsetWidth, offsetHeight)) return undefined;
    this.#heldAt = this.#view.toViewport();
    this.#after(NOTHING);
    return this.#view.pad;
  }

  move(event: PointerEvent, holding: boolean): void {
    // A pointer that is dragging something else does not brush the cord.
    if (event.buttons && !holding) return;
    const { x, y } = this.#locate(event);
    this.#after(this.#engine.moveTo(x, y));
  }

  release(event: PointerEvent): void {
    this.#view.renewTargets();
    this.move(event, true);
    this.#heldAt = undefined;
    if (!this.#listeners.signal.aborted) this.#after(this.#engine.release());
  }

  cancel(): void {
    if (this.#heldAt) this.#view.renewTargets();
    this.#heldAt = undefined;
    this.#after(this.#engine.cancel());
  }

  #frame = (seconds: number): boolean => {
    const event = this.#engine.step(seconds);
    const goesOn = this.#wantsFrames();
    this.draw();
    this.#report(event);
    return goesOn;
  };

  #wantsFrames(): boolean {
    return (this.#inSight || !!this.#heldAt) && !this.#engine.isAsleep();
  }

  /** Ends each call to the engine. The report comes last, as the page may answer by removing us. */
  #after(event: CordEvent): void {
    if (this.#wantsFrames()) this.#frames.start(this.#frame);
    this.#report(event);
  }

  /** Scrolling takes the cord out of the hand. It is no pull. */
  #scrolled = (): void => {
    if (this.#heldAt && `${this.#heldAt}` !== `${this.#view.toViewport()}`) this.letGo();
  };

  /** The engine has judged the gesture, so a click that still comes of it is not for the page. */
  #clicked = (event: MouseEvent): void => {
    if (event.detail && event.composedPath().includes(this.#view.box)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };

  /** A held cord keeps its frame, so that a page that shifts under the hand does not pull it. */
  #locate(event: PointerEvent): DOMPoint {
    const toViewport = this.#heldAt ?? this.#view.toViewport();
    return toViewport.inverse().transformPoint({ x: event.clientX, y: event.clientY });
  }
}
