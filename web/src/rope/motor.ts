import { coordinate, number } from '../arguments.js';
import type { Home } from './home.js';
import { refuseAssignments } from './read-only.js';
import { WorldRope } from './world-rope.js';

/** What a winch and a slider have in common. */
export abstract class Motor {
  /** @internal */
  protected readonly home: Home;
  /** @internal */
  protected readonly engineId: number;

  /** @internal */
  constructor(home: Home, id: number) {
    this.home = home;
    this.engineId = id;
  }

  get rope(): WorldRope {
    return this.home.handle(WorldRope, this.numbers()[0]);
  }

  /** The speed that it is driven at. */
  get speed(): number {
    return this.numbers()[1];
  }

  /** The most force that it is driven with. */
  get force(): number {
    return this.numbers()[2];
  }

  /**
   * Drives it at a `speed`, with at most a `force`. A positive speed pays out a winch, or raises a
   * slider's `at`. `drive(0)` locks it, and `drive(0, 0)` lets it run free. If it is jammed, it stalls.
   */
  drive(speed: number, force: number = Infinity): void {
    this.command(coordinate('speed', speed), number('force', force));
  }

  /**
   * What the engine says of it, which begins with those three.
   * @internal
   */
  protected abstract numbers(): Float64Array;

  /** @internal */
  protected abstract command(speed: number, force: number): void;
}

refuseAssignments(Motor);
