import * as check from '../arguments.js';
import { Hand, Rope, type RopeOptions } from '../rope/index.js';
import { ROPE_OPTIONS } from '../rope-options.js';
import { contentSize } from './box.js';
import { checkStyle, DEFAULT_STYLE, paint, type RopeStyle } from './rope-painter.js';
import { contextOf, Stage } from './stage.js';

/** In the canvas's CSS pixels. The rope is by default Verlet, with gravity 2160 and damping 1.83. */
export interface CanvasRopeOptions extends RopeOptions, RopeStyle {
  /** The anchor. Default: the middle of the canvas, however wide that becomes. */
  x?: number;
  /** The anchor. Default: 0. */
  y?: number;
  /** Default: 200. */
  length?: number;
  /** About how long a link is. Default: 5. */
  gap?: number;
}

const OWN_OPTIONS = ['x', 'y', ...Object.keys(DEFAULT_STYLE)];
const OPTIONS = [...OWN_OPTIONS, 'gap', ...ROPE_OPTIONS];

/** A hanging rope to brush, take and drag. It runs its own loop, which stops at rest. */
export class CanvasRope {
  /** The rope, with its first point pinned. Changes to it show on the canvas. */
  readonly rope: Rope;
  #stage: Stage;
  #unwatch: () => void;

  constructor(canvas: HTMLCanvasElement, options: CanvasRopeOptions = {}) {
    const context = contextOf(canvas);
    let middle = (contentSize(canvas)?.[0] ?? canvas.width) / 2;
    const { x = middle, y = 0, length = 200, gap = 5 } = check.options(options, OPTIONS);
    const [style, isCentred] = [checkStyle(options), options.x === undefined];
    const rest = Object.fromEntries(
      Object.entries(options).filter(([name]) => !OWN_OPTIONS.includes(name)),
    );
    const rope = Rope.hanging({ ...rest, at: check.pair('x', x, 'y', y), length, gap });
    // A damping that the caller chose is left to do its own work.
    const hand = new Hand(rope, { settles: options.damping === undefined });

    /** Acts on the rope, unless it has been freed. */
    const act = <T>(action: () => T): T | undefined => {
      if (rope.freed) return undefined;
      const result = action();
      if (!rope.asleep) this.#stage.wake();
      return result;
    };
    this.rope = rope;
    this.#stage = new Stage(context, {
      step(seconds) {
        act(() => hand.step(seconds));
        return !rope.freed && !rope.asleep;
      },
      draw(onto, [width]) {
        if (rope.freed) return;
        if (isCentred && width !== 2 * middle) rope.translate(width / 2 - middle, 0);
        middle = width / 2;
        paint(onto, style, rope.points, hand.pendant);
      },
      press: (at, reach) => !!act(() => hand.press(...at, reach)),
      move: (at) => act(() => hand.moveTo(...at)),
      release: () => act(() => hand.release()),
      touches: (at) => !!act(() => hand.touches(...at)),
      isHolding: () => hand.holding,
    });
    this.#unwatch = rope.watch(this.#stage.wake);
    this.#stage.draw();
    this.#stage.wake();
  }

  /** Stops the loop, removes the listeners and gives the canvas back, cleared. */
  destroy(): void {
    this.#unwatch();
    this.#stage.destroy();
  }
}
