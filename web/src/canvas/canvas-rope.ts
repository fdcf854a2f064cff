import * as check from '../rope/arguments.js';
import { engine, makeRoom } from '../rope/engine.js';
import { Rope } from '../rope/index.js';
import { engineOptions, ROPE_OPTIONS, type RopeOptions } from '../rope/options.js';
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

const OPTIONS = ['x', 'y', 'gap', ...Object.keys(DEFAULT_STYLE), ...ROPE_OPTIONS];

/** A hanging rope to brush, take and drag. It runs its own loop, which stops at rest. */
export class CanvasRope {
  /** The rope, with its first point pinned. Changes to it show on the canvas. */
  readonly rope: Rope;
  #stage: Stage;

  constructor(canvas: HTMLCanvasElement, options: CanvasRopeOptions = {}) {
    const context = contextOf(canvas);
    let middle = (contentSize(canvas)?.[0] ?? canvas.width) / 2;
    const { x = middle, y = 0, length = 200, gap = 5 } = check.options(options, OPTIONS);
    const [style, isCentred] = [checkStyle(options), options.x === undefined];
    const anchor = [check.coordinate('x', x), check.coordinate('y', y)] as const;
    const size = [check.number('length', length), check.number('gap', gap)] as const;
    makeRoom(length / gap, 0);
    const settings = engineOptions({ ...options, length: undefined }, true);
    const rope = new Rope(engine().Rope.hanging(...anchor, ...size, settings));
    // A damping that the caller chose is left to do its own work.
    const hand = new (engine().Hand)(options.damping === undefined);

    /** Acts on the rope, unless it has been freed. */
    const act = <T>(action: (inner: NonNullable<Rope['inner']>) => T): T | undefined => {
      const result = rope.inner && action(rope.inner);
      if (rope.inner && !rope.asleep) this.#stage.wake();
      return result;
    };
    this.rope = rope;
    this.#stage = new Stage(context, {
      step(seconds) {
        act((inner) => hand.step(inner, seconds));
        return !!rope.inner && !rope.asleep;
      },
      draw(onto, [width]) {
        if (!rope.inner) return;
        if (isCentred && width !== 2 * middle) rope.translate(width / 2 - middle, 0);
        middle = width / 2;
        paint(onto, style, rope.points, hand.pendant(rope.inner));
      },
      press: (at, reach) => !!act((inner) => hand.press(inner, ...at, reach)),
      move: (at) => act((inner) => hand.moveTo(inner, ...at)),
      release: () => act((inner) => hand.release(inner)),
      touches: (at) => !!act((inner) => hand.touches(inner, ...at)),
      isHolding: () => hand.isHolding(),
    });
    rope.watcher = this.#stage.wake;
    this.#stage.draw();
    this.#stage.wake();
  }

  /** Stops the loop, removes the listeners and gives the canvas back, cleared. */
  destroy(): void {
    this.rope.watcher = undefined;
    this.#stage.destroy();
  }
}
