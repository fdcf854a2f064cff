/** A cord on a page: passes time and pointer events to the engine, and draws what comes back. */

import { start, stop } from '../frames.js';
import type { Engine } from './engine.js';
import type { View } from './view.js';

/** The pointer that holds the cord, and how the cord lay in the viewport when it took hold. */
interface Hold {
  pointerId: number;
  toViewport: DOMMatrix;
}

export class LiveCord {
  #engine: Engine;
  #view: View;
  #report: (event: number) => void;
  #listeners = new AbortController();
  #sight: IntersectionObserver;
  #inSight = true;
  #hold?: Hold;
  #points: number[] = [];

  /** Takes over `engine`, and passes its events to `report`. */
  constructor(engine: Engine, view: View, report: (event: number) => void) {
    this.#engine = engine;
    this.#view = view;
    this.#report = report;
    this.#sight = new IntersectionObserver(
      (entries) => {
        for (const entry of entries) this.#inSight = entry.isIntersecting;
        this.#after(0);
      },
      // The cord swings beyond its box.
      { rootMargin: '150px' },
    );
    this.#sight.observe(view.box);
    this.#listen();
  }

  destroy(): void {
    this.#listeners.abort();
    this.#sight.disconnect();
    stop(this.#frame);
    this.#engine.discard();
  }

  tug(): void {
    this.#engine.tug();
    this.#after(0);
  }

  /** Calls off whatever the pointer is doing. */
  letGo(): void {
    this.#hold = undefined;
    this.#after(this.#engine.cancel());
  }

  draw(): void {
    const shape: number[] = [];
    do shape.push(this.#engine.shape(shape.length));
    while (!Number.isNaN(shape.at(-1)));
    this.#points = shape.slice(2, -1);
    this.#view.draw(shape[0], shape[1], this.#points);
  }

  viewportPoints(): { x: number; y: number }[] {
    const toViewport = this.#view.toViewport();
    return this.#points.flatMap((value, i, all) => {
      const { x, y } = toViewport.transformPoint({ x: value, y: all[i + 1] });
      return i % 2 ? [] : { x, y };
    });
  }

  #frame = (seconds: number): boolean => {
    this.#report(this.#engine.advance(seconds));
    this.draw();
    return this.#wantsFrames();
  };

  #wantsFrames(): boolean {
    return (this.#inSight || !!this.#hold) && !this.#engine.asleep();
  }

  /** Ends each call to the engine. The report comes last, as the page may answer by removing us. */
  #after(event: number): void {
    if (this.#wantsFrames()) start(this.#frame);
    this.#report(event);
  }

  #listen(): void {
    const { box, pendant } = this.#view;
    const { signal } = this.#listeners;
    // While one pointer holds the cord, no other counts.
    const on = (type: string, listener: (event: PointerEvent) => void): void =>
      box.addEventListener(
        type,
        (event) => {
          const { pointerId } = event as PointerEvent;
          if ((this.#hold?.pointerId ?? pointerId) === pointerId) listener(event as PointerEvent);
        },
        { signal },
      );

    on('pointerdown', (event) => {
      const { x, y } = this.#locate(event);
      if (!event.button && this.#engine.press(x, y, pendant.offsetWidth, pendant.offsetHeight)) {
        this.#hold = { pointerId: event.pointerId, toViewport: this.#view.toViewport() };
        if (event.isTrusted) box.setPointerCapture(event.pointerId);
        this.#after(0);
      }
    });
    on('pointermove', (event) => {
      // The button came up where no event could tell us.
      if (this.#hold && !event.buttons) this.letGo();
      else if (this.#hold || !event.buttons) this.#move(event);
    });
    on('pointerup', (event) => {
      if (this.#hold) this.#move(event);
      this.#hold = undefined;
      if (!signal.aborted) this.#after(this.#engine.release());
    });
    on('pointerleave', () => this.letGo());
    on('pointercancel', () => this.letGo());
    on('dragstart', (event) => event.preventDefault());
    // The engine has already judged the gesture that this click ends.
    box.addEventListener(
      'click',
      (event) => {
        if (!event.detail) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { signal },
    );
    // WebKit would select the text that the hand passes over.
    addEventListener('selectstart', (event) => this.#hold && event.preventDefault(), { signal });
    // Scrolling takes the cord out of the hand. It is no pull.
    addEventListener(
      'scroll',
      () => {
        if (this.#hold && `${this.#hold.toViewport}` !== `${this.#view.toViewport()}`) this.letGo();
      },
      { signal, capture: true },
    );
  }

  #move(event: PointerEvent): void {
    const { x, y } = this.#locate(event);
    this.#after(this.#engine.moveTo(x, y));
  }

  /** A held cord keeps its frame, so that a page that shifts under the hand does not pull it. */
  #locate(event: PointerEvent): DOMPoint {
    const toViewport = this.#hold?.toViewport ?? this.#view.toViewport();
    return toViewport.inverse().transformPoint({ x: event.clientX, y: event.clientY });
  }
}
