import { coordinate, number, type Point, pointAt } from '../arguments.js';
import { Body } from './body.js';
import type { Home } from './home.js';
import { refuseAssignments } from './read-only.js';
import { WorldRope } from './world-rope.js';

export interface SliderOptions {
  /** Its distance from the rope's point 0. Default: where the rope is nearest. */
  at?: number;
  /** In the body's frame. Default: its centre. */
  place?: Point;
}

/** A place on a body that runs along a rope, and cannot leave it. It starts free. */
export class Slider {
  #home: Home;
  #id: number;

  /** @internal */
  constructor(home: Home, id: number) {
    this.#home = home;
    this.#id = id;
  }

  /** Its distance along the rope from point 0. */
  get at(): number {
    return this.#numbers[3];
  }

  get body(): Body {
    return this.#home.handle(Body, this.#numbers[4]);
  }

  /** In the body's frame. */
  get place(): Point {
    return pointAt(this.#numbers, 5);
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
   * Has it go at a `speed`, with at most a `force`. A positive speed raises `at`. `drive(0)` locks it,
   * and `drive(0, 0)` lets it run free.
   */
  drive(speed: number, force: number = Infinity): void {
    this.#home.changing.driveSlider(this.#id, coordinate('speed', speed), number('force', force));
  }

  /** Its body and its rope keep their speed. A second time does nothing. */
  remove(): void {
    this.#home.changing.removeSlider(this.#id);
  }

  get #numbers(): Float64Array {
    return this.#home.engine.slider(this.#id);
  }
}

refuseAssignments(Slider);
