import type { Rope as EngineRope, WorldRope as EngineWorldRope } from '#generated/rope.js';
import { number, type Point, pair, point } from './arguments.js';

/** A place on a rope's centre line. */
export interface Nearest {
  link: number;
  x: number;
  y: number;
  /** From the place that was asked about. */
  distance: number;
}

/** What a rope can do whether it is alone or in a world. Link `i` joins points `i` and `i + 1`. */
export abstract class Strand {
  /** `x0, y0, x1, y1, …`, at the caller's time. The array is the caller's own. */
  get points(): Float64Array {
    return this.read().points();
  }

  /** `vx0, vy0, vx1, vy1, …`. */
  get velocities(): Float64Array {
    return this.read().velocities();
  }

  get masses(): Float64Array {
    return this.read().masses();
  }

  /** The sum of the rest lengths, as last set. */
  get length(): number {
    return this.read().length();
  }

  /** The force in each link, as a mean over the last step. One that is pushed together has a negative force. */
  get tensions(): Float64Array {
    return this.read().tensions();
  }

  /** Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it. */
  get asleep(): boolean {
    return this.read().asleep();
  }

  /** Holds a point where it is. */
  pin(index: number): void;
  /** Pins a point and carries it to `(x, y)`, evenly over the next step. */
  pin(index: number, x: number, y: number): void;
  pin(index: number, x?: number, y?: number): void {
    if (x === undefined && y === undefined) this.change().pin(number('index', index));
    else this.change().pinTo(number('index', index), ...pair('x', x, 'y', y));
  }

  /** Frees a point, which keeps its speed. */
  unpin(index: number): void {
    this.change().unpin(number('index', index));
  }

  isPinned(index: number): boolean {
    return this.read().isPinned(number('index', index));
  }

  /** Sets a point's velocity. Its links share that out in the next step, and a pin ignores it. */
  setVelocity(index: number, vx: number, vy: number): void {
    this.change().setVelocity(number('index', index), ...pair('vx', vx, 'vy', vy));
  }

  /** Adds to a point's momentum. */
  applyImpulse(index: number, x: number, y: number): void {
    this.change().applyImpulse(number('index', index), ...pair('x', x, 'y', y));
  }

  /** Reels the rope in or out, evenly over the next step. All links share the change. */
  setLength(length: number): void {
    this.change().setLength(number('length', length));
  }

  /** Moves the points, the pins and the grab at once. They gain no speed. */
  translate(dx: number, dy: number): void {
    this.change().translate(...pair('dx', dx, 'dy', dy));
  }

  /** The place on the rope that is nearest `(x, y)`. */
  nearest(x: number, y: number): Nearest {
    const found = this.read().nearest(...pair('x', x, 'y', y));
    return { link: found[0], x: found[1], y: found[2], distance: found[3] };
  }

  /** The links that a segment crosses, ascending. */
  crossings(from: Point, to: Point): number[] {
    return [...this.read().crossings(...point('from', from), ...point('to', to))];
  }

  setMass(index: number, mass: number): void {
    this.change().setMass(number('index', index), number('mass', mass));
  }

  /** Pulls a point toward `(x, y)`, as far as the rope allows. Call it again to move the hand. */
  grab(index: number, x: number, y: number): void {
    this.change().grab(number('index', index), ...pair('x', x, 'y', y));
  }

  /** Lets go of the grabbed point, which keeps its speed. */
  release(): void {
    this.change().release();
  }

  /** @internal */
  protected abstract read(): EngineRope | EngineWorldRope;

  /** @internal */
  protected change(): EngineRope | EngineWorldRope {
    return this.read();
  }
}
