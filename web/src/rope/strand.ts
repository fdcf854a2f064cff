import type { Rope as EngineRope, World as EngineWorld } from '#generated/rope.js';
import { bits, number, type Point, pair, point, pointAt } from '../arguments.js';
import { refuseAssignments } from './read-only.js';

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
  /**
   * Among those of its world.
   * @internal
   */
  readonly engineId: number;

  /** @internal */
  constructor(id: number) {
    this.engineId = id;
  }

  /** `x0, y0, x1, y1, …`, at the caller's time. The array is the caller's own. */
  get points(): Float64Array {
    return this.read().points(this.engineId);
  }

  /** `vx0, vy0, vx1, vy1, …`. */
  get velocities(): Float64Array {
    return this.read().velocities(this.engineId);
  }

  get masses(): Float64Array {
    return this.read().masses(this.engineId);
  }

  /** The sum of the rest lengths, as last set. */
  get length(): number {
    return this.numbers()[3];
  }

  /** For each point, the sum of the rest lengths before it. */
  get distances(): Float64Array {
    return this.read().distances(this.engineId);
  }

  /** How many it has. */
  get links(): number {
    return this.numbers()[2];
  }

  get radius(): number {
    return this.numbers()[4];
  }

  /** That of all its points. */
  get mass(): number {
    return this.numbers()[5];
  }

  get stiffness(): number {
    return this.numbers()[6];
  }

  get bending(): number {
    return this.numbers()[7];
  }

  get friction(): number {
    return this.numbers()[8];
  }

  get solid(): boolean {
    return !!this.numbers()[9];
  }

  get gravity(): Point {
    return pointAt(this.numbers(), 12);
  }

  get wind(): Point {
    return pointAt(this.numbers(), 14);
  }

  get damping(): number {
    return this.numbers()[16];
  }

  get tickRate(): number {
    return this.numbers()[17];
  }

  /** The Verlet solver has none. */
  get substeps(): number | undefined {
    return this.numbers()[18] || undefined;
  }

  get solver(): 'direct' | 'verlet' {
    return this.substeps ? 'direct' : 'verlet';
  }

  /** The layers that it is on, a bit for each. */
  get layer(): number {
    return this.numbers()[0];
  }

  set layer(layer: number) {
    this.change().setRopeLayers(this.engineId, bits('layer', layer), this.mask);
  }

  /** The layers that it meets. */
  get mask(): number {
    return this.numbers()[1];
  }

  set mask(mask: number) {
    this.change().setRopeLayers(this.engineId, this.layer, bits('mask', mask));
  }

  /** The force in each link, as a mean over the last step. One that is pushed together has a negative force. */
  get tensions(): Float64Array {
    return this.read().tensions(this.engineId);
  }

  /** Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it. */
  get asleep(): boolean {
    return this.read().asleep(this.engineId);
  }

  /** Holds a point where it is. */
  pin(index: number): void;
  /** Pins a point and carries it to `(x, y)`, evenly over the next step. */
  pin(index: number, x: number, y: number): void;
  pin(index: number, x?: number, y?: number): void {
    if (x === undefined && y === undefined)
      this.change().pin(this.engineId, number('index', index));
    else this.change().pinTo(this.engineId, number('index', index), ...pair('x', x, 'y', y));
  }

  /** Frees a point, which keeps its speed. */
  unpin(index: number): void {
    this.change().unpin(this.engineId, number('index', index));
  }

  isPinned(index: number): boolean {
    return this.read().isPinned(this.engineId, number('index', index));
  }

  /** Sets a point's velocity. Its links share that out in the next step, and a pin ignores it. */
  setVelocity(index: number, vx: number, vy: number): void {
    this.change().setVelocity(this.engineId, number('index', index), ...pair('vx', vx, 'vy', vy));
  }

  /** Adds to a point's momentum. */
  applyImpulse(index: number, x: number, y: number): void {
    this.change().applyImpulse(this.engineId, number('index', index), ...pair('x', x, 'y', y));
  }

  /** Reels the rope in or out, evenly over the next step. All links share the change. */
  setLength(length: number): void {
    this.change().setLength(this.engineId, number('length', length));
  }

  /** Moves the points, the pins and the grab at once. They gain no speed. */
  translate(dx: number, dy: number): void {
    this.change().translate(this.engineId, ...pair('dx', dx, 'dy', dy));
  }

  /** The place on the rope that is nearest `(x, y)`. */
  nearest(x: number, y: number): Nearest {
    const found = this.read().nearest(this.engineId, ...pair('x', x, 'y', y));
    return { link: found[0], x: found[1], y: found[2], distance: found[3] };
  }

  /** The links that a segment crosses, ascending. */
  crossings(from: Point, to: Point): number[] {
    return [...this.read().crossings(this.engineId, ...point('from', from), ...point('to', to))];
  }

  setMass(index: number, mass: number): void {
    this.change().setMass(this.engineId, number('index', index), number('mass', mass));
  }

  /** Pulls a point toward `(x, y)`, as far as the rope allows. Call it again to move the hand. */
  grab(index: number, x: number, y: number): void {
    this.change().grab(this.engineId, number('index', index), ...pair('x', x, 'y', y));
  }

  /** Lets go of the grabbed point, which keeps its speed. */
  release(): void {
    this.change().release(this.engineId);
  }

  /** @internal */
  protected numbers(): Float64Array {
    return this.read().settings(this.engineId);
  }

  /** @internal */
  abstract read(): EngineRope | EngineWorld;

  /** @internal */
  abstract change(): EngineRope | EngineWorld;
}

refuseAssignments(Strand);
