import { Motor } from './motor.js';
import { refuseAssignments } from './read-only.js';

export interface WinchOptions {
  /** How much of the rope's far end is not wound. Default: all of it. */
  out?: number;
}

/** A spool at a rope's point 0, which rides with that point. It starts locked. */
export class Winch extends Motor {
  /** The length that it has paid out. */
  get out(): number {
    return this.numbers()[3];
  }

  /** Removes it. Wound rope stays at point 0 until it is pulled away. A second call does nothing. */
  remove(): void {
    this.home.changing.removeWinch(this.engineId);
  }

  /** @internal */
  protected numbers(): Float64Array {
    return this.home.engine.winch(this.engineId);
  }

  /** @internal */
  protected command(speed: number, force: number): void {
    this.home.changing.driveWinch(this.engineId, speed, force);
  }
}

refuseAssignments(Winch);
