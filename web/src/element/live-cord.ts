/** A cord on a page: passes time and pointer events to the engine, and draws what comes back. */

import { FrameLoop } from '../frames.js';
import { type Hand, Pointers } from '../pointer.js';
import { realmOf } from '../realm.js';
import { Anchor, STIR } from './anchor.js';
import { type CordEvent, type Engine, type Flag, NOTHING } from './engine.js';
import { stillCord, straight } from './still-cord.js';
import type { View } from './view.js';

/** What a cord needs of the element that it hangs in. */
export interface Host {
  /** Makes an engine whose cord has this length, where wasm can run. */
  hang(length: number): Engine | undefined;
  /** Whether it is to swing when its anchor moves on the screen. */
  sways(): boolean;
  /**
   * Ends each frame, and each call to the engine, which `isDrawn` unless a frame is to follow. It may
   * destroy the cord.
   */
  hear(event: CordEvent, isDrawn?: boolean): void;
}

export class LiveCord implements Hand {
  #host: Host;
  /** A still cord until something moves it, so that a page that nobody touches compiles no wasm. */
  #engine: Engine;
  #isStarted = false;
  #view: View;
  #frames: FrameLoop;
  #pointers: Pointers;
  #listeners = new AbortController();
  #observers: (IntersectionObserver | ResizeObserver)[];
  #anchor: Anchor;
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
    this.#engine = stillCord(length);
    this.#view = view;
    this.#length = length;
    this.#frames = FrameLoop.of(realm);
    this.#pointers = new Pointers(view.box, this, signal);
    this.#anchor = new Anchor(view, this);
    const see = (entries: IntersectionObserverEntry[]): void => {
      this.#anchor.see(entries[entries.length - 1]);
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
    this.#anchor.stop();
    this.#frames.stop(this.#frame);
    this.#engine.discard();
  }

  tug(): void {
    this.#start().tug();
    this.#after(NOTHING);
  }

  nudge(vx: number, vy: number): void {
    this.#start().nudge(vx, vy);
    this.#after(NOTHING);
  }

  sways(): boolean {
    return this.#host.sways() && !this.#heldAt;
  }

  sway(x: number, y: number): void {
    this.#start().sway(x, y);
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
    this.#view.hangPlumb();
    const toViewport = this.#view.toViewport();
    const points = this.#view.points.length > 4 ? this.#view.points : straight(this.#length);
    return points.flatMap((value, i, all) => {
      const { x, y } = toViewport.transformPoint({ x: value, y: all[i + 1] });
      return i % 2 ? [] : { x, y };
    });
  }

  press(event: PointerEvent): Element | undefined {
    const spot = this.#locate(event);
    const { offsetWidth, offsetHeight } = this.#view.pendant;
    if (!this.#start().press(spot.x, spot.y, offsetWidth, offsetHeight)) return undefined;
    this.#spot = spot;
    this.#heldAt = this.#view.toViewport();
    this.#after(NOTHING);
    return this.#view.pad;
  }

  move(event: PointerEvent, holding: boolean): void {
    // A pointer that is dragging something else does not brush the cord.
    if (event.buttons && !holding) return;
    const { x, y } = this.#locate(event);
    this.#after(this.#start().moveTo(x, y));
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

  /** The engine that can move. */
  #start(): Engine {
    if (!this.#isStarted) this.#engine = this.#host.hang(this.#length) ?? this.#engine;
    this.#isStarted = true;
    return this.#engine;
  }

  #frame = (seconds: number): boolean => {
    // A page may tilt or shift the cord as it is drawn. It stays under the hand, and is not pulled.
    if (this.#heldAt) {
      this.#view.hangPlumb();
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
    return !!(this.#heldAt && engine.reframe) || (this.#anchor.isInSight && !engine.isAsleep());
  }

  /** The host hears last, as the page may answer by removing us. */
  #after(event: CordEvent): void {
    const isDrawn = !this.#wantsFrames();
    if (!isDrawn) this.#frames.start(this.#frame);
    this.#host.hear(event, isDrawn);
  }

  /** A cord that has been seen is reeled to a new length. On a page that is loading, it just has it. */
  #measure = (): void => {
    const length = this.#view.measure();
    if (length && length !== this.#length) {
      const isLoading = this.#view.box.ownerDocument.readyState !== 'complete';
      if (this.#isLaidOut && (this.#isStarted || !isLoading)) this.#start().reel(length);
      else {
        this.#engine.discard();
        this.#engine = stillCord(length);
        this.#isStarted = false;
      }
      this.#length = length;
      this.#view.fit(length);
      this.draw();
      this.#after(NOTHING);
    }
    if (length && !this.#isLaidOut) this.#view.hangPlumb();
    this.#isLaidOut = !!length;
  };

  /** Scrolling takes the cord out of the hand. It is no pull. */
  #scrolled = (): void => {
    if (this.#heldAt) {
      const { e, f } = this.#view.toViewport();
      if (Math.hypot(e - this.#heldAt.e, f - this.#heldAt.f) > STIR) this.letGo();
    }
    if (this.sways()) this.#anchor.follow();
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
