import { coordinate, number } from '../arguments.js';
import type { Home } from './home.js';
import { refuseAssignments } from './read-only.js';
import { WorldRope } from './world-rope.js';

export interface WinchOptions {
  /** How much of the rope's far end is not wound. Default: all of it. */
  out?: number;
}

/** A spool at a rope's point 0, which rides with that point. It starts locked. */
export class Winch {
  #home: Home;
  #id: number;

  /** @internal */
  constructor(home: Home, id: number) {
    this.#home = home;
    this.#id = id;
  }

  /** The length that it has paid out. */
  get out(): number {
    return this.#numbers[3];
  }

  get rope(): WorldRope {
    return this.#home.handle(WorldRope, this.#numbers[0]);
  }

  /** The speed that it is driven at. */
  get speed(): number {
    return this.#numbers[1];
  }

  /** The most force that it is driven with. */
  get force(): number {
    return this.#numbers[2];
  }

  /**
   * Has it go at a `speed`, with at most a `force`. A positive speed pays out, and never pushes.
   * `drive(0)` locks it, and `drive(0, 0)` lets it run free. If the rope is jammed, it stalls.
   */
  drive(speed: number, force: number = Infinity): void {
    this.#home.changing.driveWinch(this.#id, coordinate('speed', speed), number('force', force));
  }

  /** What was wound stays at point 0 as a heap, until it is pulled off. A second time does nothing. */
  remove(): void {
    this.#home.changing.removeWinch(this.#id);
  }

  get #numbers(): Float64Array {
    return this.#home.engine.winch(this.#id);
  }
}

refuseAssignments(Winch);
