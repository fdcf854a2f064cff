/** A cord on a page: passes time and pointer events to the engine, and draws what comes back. */

import { FrameLoop } from '../frames.js';
import { type Hand, Pointers } from '../pointer.js';
import { realmOf } from '../realm.js';
import { type CordEvent, type Engine, type Flag, NOTHING } from './engine.js';
import type { View } from './view.js';

/** What a cord needs of the element that it hangs in. */
export interface Host {
  /** Makes an engine whose cord has this length. */
  hang(length: number): Engine;
  /**
   * Ends each frame, and each call to the engine, which `isDrawn` unless a frame is to follow. It may
   * destroy the cord.
   */
  hear(event: CordEvent, isDrawn?: boolean): void;
}

export class LiveCord implements Hand {
  #host: Host;
  #engine: Engine;
  #view: View;
  #frames: FrameLoop;
  #pointers: Pointers;
  #listeners = new AbortController();
  #observers: (IntersectionObserver | ResizeObserver)[];
  #inSight = true;
  #length: number;
  #isLaidOut = false;
  /** How the cord lay in the viewport at the last frame, for as long as the button is down. */
  #heldAt?: DOMMatrix;
  #pointer!: PointerEvent;
  /** Where it was last taken. A quick second press there counts, though it has hopped away. */
  #spot?: DOMPoint;

  /** It has this `length` until the page's layout gives it one. */
  constructor(host: Host, view: View, length: number) {
    const realm = realmOf(view.box);
    const { signal } = this.#listeners;
    this.#host = host;
    this.#engine = host.hang(length);
    this.#view = view;
    this.#length = length;
    this.#frames = FrameLoop.of(realm);
    this.#pointers = new Pointers(view.box, this, signal);
    const see = (entries: IntersectionObserverEntry[]): void => {
      for (const entry of entries) this.#inSight = entry.isIntersecting;
      this.#after(NOTHING);
    };
    this.#observers = [
      // The cord swings beyond its box.
      new realm.IntersectionObserver(see, { rootMargin: '150px' }),
      new realm.ResizeObserver(this.#measure),
    ];
    for (const observer of this.#observers) observer.observe(view.ruler);
    realm.addEventListener('scroll', this.#scrolled, { signal, capture: true });
    realm.addEventListener('click', this.#clicked, { signal, capture: true });
    view.fit(length);
  }

  get progress(): number {
    return this.#engine.progress();
  }

  get isHeld(): Flag {
    return this.#engine.isHolding();
  }

  destroy(): void {
    this.#listeners.abort();
    for (const observer of this.#observers) observer.disconnect();
    this.#frames.stop(this.#frame);
    this.#engine.discard();
  }

  tug(): void {
    this.#engine.tug();
    this.#after(NOTHING);
  }

  nudge(vx: number, vy: number): void {
    this.#engine.nudge(vx, vy);
    this.#after(NOTHING);
  }

  letGo(): void {
    this.#pointers.letGo();
  }

  draw(): void {
    const [engine, spot] = [this.#engine, this.#spot];
    const mayComeBack = spot && !engine.isAsleep() && engine.touches(spot.x, spot.y);
    this.#view.draw(engine.shape(), mayComeBack ? spot : undefined);
  }

  viewportPoints(): { x: number; y: number }[] {
    this.#measure();
    const toViewport = this.#view.toViewport();
    return this.#view.points.flatMap((value, i, all) => {
      const { x, y } = toViewport.transformPoint({ x: value, y: all[i + 1] });
      return i % 2 ? [] : { x, y };
    });
  }

  press(event: PointerEvent): Element | undefined {
    const spot = this.#locate(event);
    const { offsetWidth, offsetHeight } = this.#view.pendant;
    if (!this.#engine.press(spot.x, spot.y, offsetWidth, offsetHeight)) return undefined;
    this.#spot = spot;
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
    // A page may tilt or shift the cord as it is drawn. It stays under the hand, and is not pulled.
    if (this.#heldAt) {
      this.#heldAt = this.#view.toViewport();
      const { x, y } = this.#locate(this.#pointer);
      this.#engine.reframe?.(x, y);
    }
    const event = this.#engine.step(seconds);
    this.draw();
    this.#host.hear(event, true);
    return !this.#listeners.signal.aborted && this.#wantsFrames();
  };

  #wantsFrames(): boolean {
    const engine = this.#engine;
    return !!(this.#heldAt && engine.reframe) || (this.#inSight && !engine.isAsleep());
  }

  /** The host hears last, as the page may answer by removing us. */
  #after(event: CordEvent): void {
    const isDrawn = !this.#wantsFrames();
    if (!isDrawn) this.#frames.start(this.#frame);
    this.#host.hear(event, isDrawn);
  }

  /** A cord that has been seen is reeled to a new length. One that has not just has it. */
  #measure = (): void => {
    const length = this.#view.measure();
    if (length && length !== this.#length) {
      this.#length = length;
      if (this.#isLaidOut) this.#engine.reel(length);
      else {
        this.#engine.discard();
        this.#engine = this.#host.hang(length);
      }
      this.#view.fit(length);
      this.draw();
      this.#after(NOTHING);
    }
    this.#isLaidOut = !!length;
  };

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

  #locate(event: PointerEvent): DOMPoint {
    this.#pointer = event;
    const toViewport = this.#heldAt ?? this.#view.toViewport();
    return toViewport.inverse().transformPoint({ x: event.clientX, y: event.clientY });
  }
}
