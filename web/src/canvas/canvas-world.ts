import * as check from '../arguments.js';
import { type Point, World } from '../rope/index.js';
import { Brush } from './brush.js';
import { checkColor } from './colors.js';
import { type Drag, dragAt } from './drags.js';
import { checkPattern } from './patterns.js';
import { contextOf, Stage } from './stage.js';
import { checkView, Lens, type View } from './view.js';
import { paintWorld, type WorldStyle } from './world-painter.js';

/** Every place, and all that is drawn, is in the world's units. */
export interface CanvasWorldOptions extends WorldStyle {
  /**
   * The part of the world to show, as large as it fits, and in the middle. The hand stays inside it.
   * With a negative height, y is up. Default: the canvas's CSS pixels.
   */
  view?: View;
  /** Is called in place of the world's `step`. While it returns true, frames go on though the world sleeps. */
  step?(seconds: number): unknown;
  /** Draw behind the world, and in front of it. */
  under?(context: CanvasRenderingContext2D): void;
  over?(context: CanvasRenderingContext2D): void;
  /** Says what a press would take in place of a rope or a body. It is asked on hover too, so change nothing until the first `move`. */
  take?(at: Point, reach: number): Drag | undefined;
  /**
   * Is called for each move of a drag that took nothing. `from` is two moves back, so that a swinging rope
   * cannot slip between strokes. A finger that sets off up or down scrolls the page, unless it starts
   * within 80 px of a rope or a body.
   */
  swipe?(from: Point, to: Point): void;
  /** Is called for a click or a tap that took nothing. */
  tap?(at: Point): void;
}

/** A finger that comes down within so many CSS pixels of a rope or a body means to swipe, not to scroll. */
const SWIPE_REACH = 80;

const COLORS = ['color', 'bodyColor', 'obstacleColor'] as const;
const HOOKS = ['step', 'under', 'over', 'take', 'swipe', 'tap'] as const;

/** What the pointer is doing, while it is down. */
type Gesture =
  { drag: Drag } | { from: Point; trail: [Point, Point]; reach: number; isTap: boolean };

function checkOptions(given: CanvasWorldOptions): CanvasWorldOptions {
  const options = { ...check.options(given, ['view', 'taut', 'pattern', ...COLORS, ...HOOKS]) };
  for (const name of COLORS) {
    const isOfEach = typeof options[name] === 'function' && name !== 'obstacleColor';
    if (options[name] !== undefined && !isOfEach) checkColor(name, options[name]);
  }
  for (const name of HOOKS) {
    if (!['undefined', 'function'].includes(typeof options[name]))
      throw check.wrongType(name, 'a function', options[name]);
  }
  if (options.pattern !== undefined && typeof options.pattern !== 'function')
    checkPattern(options.pattern);
  if (options.taut !== undefined && check.finite('taut', options.taut) <= 0) {
    throw new RangeError(`taut must be more than 0, not ${options.taut}`);
  }
  return { ...options, view: options.view === undefined ? undefined : checkView(options.view) };
}

/** Steps and draws a world, and lets a pointer drag its ropes and bodies. Its loop stops at rest. */
export class CanvasWorld {
  #world: World;
  #options: CanvasWorldOptions;
  #context: CanvasRenderingContext2D;
  #stage: Stage;
  #unwatch: () => void;
  #gesture?: Gesture;

  constructor(canvas: HTMLCanvasElement, world: World, options: CanvasWorldOptions = {}) {
    this.#context = contextOf(canvas);
    if (!(world instanceof World)) throw check.wrongType('world', 'a World', world);
    this.#world = world;
    this.#options = checkOptions(options);
    const show = {
      step: (seconds: number) => this.#step(seconds),
      draw: () => this.#draw(),
      press: (at: Point, reach: number, isFinger: boolean) => this.#press(at, reach, isFinger),
      move: (at: Point) => this.#move(at),
      release: (isCalledOff: boolean) => this.#release(isCalledOff),
      touches: (at: Point, reach: number) => !!this.#dragAt(at, reach),
      isHolding: () => !!this.#gesture && 'drag' in this.#gesture,
    };
    this.#stage = new Stage(this.#context, show, options.swipe && 'pan-y pinch-zoom');
    this.#unwatch = world.watch(this.#stage.wake);
    this.#stage.wake();
  }

  /** Starts the loop again. Any change to the world does so by itself. */
  wake(): void {
    this.#stage.wake();
  }

  /** Stops the loop, removes the listeners and gives the canvas back, cleared. The world is left as it is. */
  destroy(): void {
    this.#unwatch();
    this.#stage.destroy();
  }

  get #lens(): Lens {
    return new Lens(this.#stage.size, this.#options.view);
  }

  #step(seconds: number): boolean {
    const [world, { step }] = [this.#world, this.#options];
    if (world.freed) return false;
    // A stall is not made up for, since a hook may pass the time on to what cannot take so much.
    const goesOn = step ? step(Math.min(seconds, 0.1)) : world.step(seconds);
    if (!world.freed && this.#gesture && 'drag' in this.#gesture) this.#gesture.drag.follow?.();
    return !world.freed && (goesOn === true || !world.asleep);
  }

  #draw(): void {
    const [context, world, lens, { under, over }] = [
      this.#context,
      this.#world,
      this.#lens,
      this.#options,
    ];
    if (world.freed) return;
    lens.apply(context);
    const paint = (): void =>
      paintWorld(new Brush(context, lens.pixel, lens.down), world, this.#options);
    for (const layer of [under, paint, over]) {
      context.save();
      try {
        layer?.(context);
      } finally {
        context.restore();
      }
    }
  }

  #dragAt(onCanvas: Point, reach: number): Drag | undefined {
    if (this.#world.freed) return undefined;
    const [at, within] = [this.#lens.toWorld(onCanvas), reach * this.#lens.pixel];
    return this.#options.take?.(at, within) || dragAt(this.#world, this.#context, at, within);
  }

  #press(at: Point, reach: number, isFinger: boolean): boolean {
    const [drag, { swipe, tap }] = [this.#dragAt(at, reach), this.#options];
    this.#gesture = drag ? { drag } : { from: at, trail: [at, at], reach, isTap: true };
    if (drag) {
      this.#move(at);
      return true;
    }
    return isFinger ? !!swipe && !!this.#dragAt(at, SWIPE_REACH) : !!(swipe || tap);
  }

  #move(at: Point): void {
    const [gesture, lens] = [this.#gesture, this.#lens];
    if (!gesture || this.#world.freed) return;
    if ('drag' in gesture) {
      gesture.drag.move(lens.confine(lens.toWorld(at)));
      this.wake();
      return;
    }
    gesture.isTap &&= Math.hypot(at[0] - gesture.from[0], at[1] - gesture.from[1]) < gesture.reach;
    const [tail, last] = gesture.trail;
    gesture.trail = [last, at];
    this.#options.swipe?.(lens.toWorld(tail), lens.toWorld(at));
  }

  #release(isCalledOff: boolean): void {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (!gesture || this.#world.freed) return;
    if ('drag' in gesture) gesture.drag.release?.();
    else if (gesture.isTap && !isCalledOff) this.#options.tap?.(this.#lens.toWorld(gesture.from));
    this.wake();
  }
}
