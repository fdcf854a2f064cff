import type { Point } from '#space/point.js';
import { Body } from './body.js';
import { Motor } from './motor.js';
import { refuseAssignments } from './read-only.js';
import { pointAt } from './vectors.js';

export interface SliderOptions {
  /** Its distance from the rope's point 0. Default: where the rope is nearest. */
  at?: number;
  /** In the body's frame. Default: its centre. */
  place?: Point;
}

/** A place on a body that runs along a rope, and cannot leave it. It starts free. */
export class Slider extends Motor {
  /** Its distance along the rope from point 0. */
  get at(): number {
    return this.numbers()[3];
  }

  get body(): Body {
    return this.home.handle(Body, this.numbers()[4]);
  }

  /** In the body's frame. */
  get place(): Point {
    return pointAt(this.numbers(), 5);
  }

  /** Removes it. Its body and its rope keep their speed. A second call does nothing. */
  remove(): void {
    this.home.changing.removeSlider(this.engineId);
  }

  /** @internal */
  protected numbers(): Float64Array {
    return this.home.engine.slider(this.engineId);
  }

  /** @internal */
  protected command(speed: number, force: number): void {
    this.home.changing.driveSlider(this.engineId, speed, force);
  }
}

refuseAssignments(Slider);
