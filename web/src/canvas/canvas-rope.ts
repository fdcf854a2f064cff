import type { Rope as EngineRope, Hand } from '#generated/rope.js';
import { FrameLoop } from '../frames.js';
import { type Hand as PointerHand, Pointers } from '../pointer.js';
import { realmOf } from '../realm.js';
import * as check from '../rope/arguments.js';
import { engine, makeRoom } from '../rope/engine.js';
import { Rope } from '../rope/index.js';
import { engineOptions, ROPE_OPTIONS, type RopeOptions } from '../rope/options.js';
import { checkStyle, DEFAULT_STYLE, paint, type RopeStyle } from './painter.js';
import { contentSize, Surface } from './surface.js';

/** In the canvas's CSS pixels. The rope is by default Verlet, with gravity 2160 and damping 1.83. */
export interface CanvasRopeOptions extends RopeOptions, RopeStyle {
  /** The anchor. Default: the middle of the canvas. */
  x?: number;
  /** The anchor. Default: 0. */
  y?: number;
  /** Default: 200. */
  length?: number;
  /** About how long a link is. Default: 5. */
  gap?: number;
}

const OPTIONS = ['x', 'y', 'gap', ...Object.keys(DEFAULT_STYLE), ...ROPE_OPTIONS];

/** A hanging rope to brush, take and drag. It runs its own loop, which stops at rest. */
export class CanvasRope {
  /** The rope, with its first point pinned. Changes to it show on the canvas. */
  readonly rope: Rope;
  #style: Required<RopeStyle>;
  #hand: Hand;
  #surface: Surface;
  #listeners = new AbortController();
  #frames: FrameLoop;

  constructor(canvas: HTMLCanvasElement, options: CanvasRopeOptions = {}) {
    if (canvas?.localName !== 'canvas') throw check.wrongType('canvas', 'a <canvas>', canvas);
    const middle = contentSize(canvas)[0] / 2;
    const { x = middle, y = 0, length = 200, gap = 5 } = check.options(options, OPTIONS);
    this.#style = checkStyle(options);
    const anchor = [check.coordinate('x', x), check.coordinate('y', y)] as const;
    const size = [check.number('length', length), check.number('gap', gap)] as const;
    makeRoom(length / gap, 0);
    this.rope = new Rope(
      engine().Rope.hanging(
        ...anchor,
        ...size,
        engineOptions({ ...options, length: undefined }, true),
      ),
    );
    const context = canvas.getContext('2d');
    if (!context) throw new TypeError('canvas must be free to take a 2d context');

    // A damping that the caller chose is left to do its own work.
    this.#hand = new (engine().Hand)(options.damping === undefined);
    this.#surface = new Surface(canvas, context, () => this.#draw());
    this.#frames = FrameLoop.of(realmOf(canvas));
    this.rope.watcher = () => this.#frames.start(this.#frame);
    this.#listen(canvas);
    this.#draw();
    this.#frames.start(this.#frame);
  }

  /** Stops the loop, removes the listeners and gives the canvas back, cleared. */
  destroy(): void {
    if (this.#listeners.signal.aborted) return;
    this.#listeners.abort();
    this.rope.watcher = undefined;
    this.#frames.stop(this.#frame);
    this.#surface.destroy();
    if (this.rope.inner) this.#hand.release(this.rope.inner);
    this.#hand.free();
  }

  #frame = (seconds: number): boolean => {
    const rope = this.rope.inner;
    if (rope) this.#hand.step(rope, seconds);
    this.#draw();
    return !!rope && !rope.asleep();
  };

  #draw(): void {
    const rope = this.rope.inner;
    this.#surface.repaint((context) => {
      if (rope) paint(context, this.#style, rope.points(), this.#hand.pendant(rope));
    });
  }

  #listen(canvas: HTMLCanvasElement): void {
    const { cursor, touchAction } = canvas.style;
    /** Acts on the rope, unless it has been freed. */
    const act = <T>(action: (rope: EngineRope) => T): T | undefined => {
      const rope = this.rope.inner;
      if (!rope) return undefined;
      const result = action(rope);
      if (!rope.asleep()) this.#frames.start(this.#frame);
      return result;
    };
    const letGo = (): void => {
      act((rope) => this.#hand.release(rope));
      canvas.style.cursor = cursor;
    };
    const hand: PointerHand = {
      press: (event) => {
        if (!act((rope) => this.#hand.press(rope, ...this.#surface.locate(event))))
          return undefined;
        canvas.style.cursor = 'grabbing';
        return canvas;
      },
      move: (event, holding) => {
        const at = this.#surface.locate(event);
        act((rope) => this.#hand.moveTo(rope, ...at));
        if (holding) return;
        const touches = act((rope) => this.#hand.touches(rope, ...at));
        canvas.style.cursor = touches ? 'grab' : cursor;
        // A pen hovers before it presses, and only this keeps it from scrolling.
        canvas.style.touchAction = touches && event.pointerType === 'pen' ? 'none' : touchAction;
      },
      release: letGo,
      cancel: letGo,
    };
    new Pointers(canvas, hand, this.#listeners.signal);
  }
}
