/** What every view on a canvas has: a surface, a loop that stops at rest, and a pointer. */

import { type Point, wrongType } from '../arguments.js';
import { FrameLoop } from '../frames.js';
import { Pointers } from '../pointer.js';
import { realmOf } from '../realm.js';
import { locate } from './box.js';
import { Surface } from './surface.js';

/** How near a press must be to take something, in CSS pixels. */
const REACH = { mouse: 10, finger: 24 };

/** What is shown on a stage. Places are in the canvas's CSS pixels. */
export interface Show {
  /** Tells whether it wants another frame. */
  step(seconds: number): boolean;
  draw(context: CanvasRenderingContext2D, size: Point): void;
  /** Tells whether it keeps the pointer. A finger that it does not keep scrolls the page. */
  press(at: Point, reach: number, isFinger: boolean): boolean;
  move(at: Point): void;
  /** The button has come up, unless the gesture `isCalledOff`. */
  release(isCalledOff: boolean): void;
  /** Whether a press here would take something, and whether one has. */
  touches(at: Point, reach: number): boolean;
  isHolding(): boolean;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  if (canvas?.localName !== 'canvas') throw wrongType('canvas', 'a <canvas>', canvas);
  const context = canvas.getContext('2d');
  if (!context) throw new TypeError('canvas must be free to take a 2d context');
  return context;
}

export class Stage {
  #canvas: HTMLCanvasElement;
  #show: Show;
  #surface: Surface;
  #frames: FrameLoop;
  #listeners = new AbortController();
  /** The canvas's own, for when the pointer is over nothing. */
  #cursor: string;

  /** A finger on nothing may scroll the page as far as `touchAction` lets it. */
  constructor(context: CanvasRenderingContext2D, show: Show, touchAction?: string) {
    const { canvas } = context;
    this.#canvas = canvas;
    this.#show = show;
    this.#cursor = canvas.style.cursor;
    this.#frames = FrameLoop.of(realmOf(canvas));
    this.#surface = new Surface(canvas, context, () => this.draw(), this.#listeners.signal);
    if (touchAction) canvas.style.touchAction = touchAction;
    this.#listen();
  }

  get size(): Point {
    return this.#surface.size;
  }

  get isDestroyed(): boolean {
    return this.#listeners.signal.aborted;
  }

  wake = (): void => {
    if (!this.isDestroyed) this.#frames.start(this.#frame);
  };

  draw(): void {
    if (!this.isDestroyed) this.#surface.repaint((context) => this.#show.draw(context, this.size));
  }

  /** Stops the loop, removes the listeners and gives the canvas back, cleared. */
  destroy(): void {
    if (this.isDestroyed) return;
    this.#listeners.abort();
    this.#frames.stop(this.#frame);
    this.#show.release(true);
  }

  #frame = (seconds: number): boolean => {
    try {
      const goesOn = this.#show.step(seconds);
      const { style } = this.#canvas;
      if (style.cursor === 'grabbing' && !this.#show.isHolding()) style.cursor = this.#cursor;
      this.draw();
      return goesOn;
    } catch (error) {
      // The loop is shared with all else that swings on the page.
      reportError(error);
      return false;
    }
  };

  #listen(): void {
    const [canvas, show, { signal }] = [this.#canvas, this.#show, this.#listeners];
    const { style } = canvas;
    const { touchAction } = style;
    const end = (isCalledOff: boolean): void => {
      show.release(isCalledOff);
      if (!this.isDestroyed) style.cursor = this.#cursor;
    };
    const press = (event: PointerEvent): Element | undefined => {
      const isFinger = event.pointerType === 'touch';
      const keeps = show.press(
        locate(canvas, event),
        isFinger ? REACH.finger : REACH.mouse,
        isFinger,
      );
      if (show.isHolding()) style.cursor = 'grabbing';
      return keeps ? canvas : undefined;
    };
    const move = (event: PointerEvent, isKept: boolean): void => {
      const at = locate(canvas, event);
      show.move(at);
      if (isKept) return;
      const touches = show.touches(at, REACH.mouse);
      style.cursor = touches ? 'grab' : this.#cursor;
      // A pen hovers before it presses, and only this keeps it from scrolling.
      style.touchAction = touches && event.pointerType === 'pen' ? 'none' : touchAction;
    };
    const pointers = new Pointers(
      canvas,
      { press, move, release: () => end(false), cancel: () => end(true) },
      signal,
    );
    // A pointer that was not kept is called off as it comes up, so this hears of it first.
    canvas.addEventListener('pointerup', () => pointers.holding || end(false), {
      signal,
      capture: true,
    });
  }
}
