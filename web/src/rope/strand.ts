import type { Rope as EngineRope, World as EngineWorld } from '#generated/rope.js';
import { type Nearest, StrandInSpace } from '#space/members.js';
import { AXES, type Point, type Shift, type Velocity } from '#space/point.js';
import { bits, number } from '../arguments.js';
import { refuseAssignments } from './read-only.js';
import { coordinates, pointAt } from './vectors.js';

/** What a rope can do whether it is alone or in a world. Link `i` joins points `i` and `i + 1`. */
export abstract class Strand extends StrandInSpace {
  /**
   * Among those of its world.
   * @internal
   */
  readonly engineId: number;

  /** @internal */
  constructor(id: number) {
    super();
    this.engineId = id;
  }

  /** `x0, y0, x1, y1, …`, with a z for each in 3D, in a new array. */
  get points(): Float64Array {
    return this.read().points(this.engineId);
  }

  /** The velocities of its points, laid out as `points` is. */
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

  /** The number of links. */
  get links(): number {
    return this.numbers()[2];
  }

  get radius(): number {
    return this.numbers()[4];
  }

  /** The sum of its points' masses. */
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
    return pointAt(this.numbers(), 11);
  }

  get wind(): Point {
    return pointAt(this.numbers(), 14);
  }

  get damping(): number {
    return this.numbers()[17];
  }

  get tickRate(): number {
    return this.numbers()[18];
  }

  /** It is `undefined` for the Verlet solver. */
  get substeps(): number | undefined {
    return this.numbers()[19] || undefined;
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

  /** The force in each link, as a mean over the last step. It is negative if the link is compressed. */
  get tensions(): Float64Array {
    return this.read().tensions(this.engineId);
  }

  /** Whether the rope has come to rest. Stepping it then costs nothing; any change wakes it. */
  get asleep(): boolean {
    return this.read().asleep(this.engineId);
  }

  /** Holds a point where it is. */
  pin(index: number): void;
  /** Pins a point and carries it to a place, evenly over the next step. */
  pin(index: number, ...to: Point): void;
  pin(index: number, ...to: unknown[]): void {
    if (to.every((it) => it === undefined))
      this.change().pin(this.engineId, number('index', index));
    else this.change().pinTo(this.engineId, number('index', index), ...coordinates('', to));
  }

  /** Frees a point, which keeps its speed. */
  unpin(index: number): void {
    this.change().unpin(this.engineId, number('index', index));
  }

  isPinned(index: number): boolean {
    return this.read().isPinned(this.engineId, number('index', index));
  }

  /** Sets a point's velocity. It pulls its neighbours along in the next step. A pinned point ignores it. */
  setVelocity(index: number, ...velocity: Velocity): void {
    this.change().setVelocity(this.engineId, number('index', index), ...coordinates('v', velocity));
  }

  /** Adds to a point's momentum. */
  applyImpulse(index: number, ...impulse: Point): void {
    this.change().applyImpulse(this.engineId, number('index', index), ...coordinates('', impulse));
  }

  /** Reels the rope in or out, evenly over the next step. All links share the change. */
  setLength(length: number): void {
    this.change().setLength(this.engineId, number('length', length));
  }

  /** Moves the points, the pins and the grab at once. They gain no speed. */
  translate(...by: Shift): void {
    this.change().translate(this.engineId, ...coordinates('d', by));
  }

  /** The place on the rope that is nearest another. */
  nearest(...to: Point): Nearest {
    const found = this.read().nearest(this.engineId, ...coordinates('', to));
    const at = Object.fromEntries(AXES.map((axis, i) => [axis, found[2 + i]]));
    return { link: found[0], ...at, distance: found[1] } as Nearest;
  }

  setMass(index: number, mass: number): void {
    this.change().setMass(this.engineId, number('index', index), number('mass', mass));
  }

  /** Pulls a point toward a place, as far as the rope allows. Call it again to move the target. */
  grab(index: number, ...to: Point): void {
    this.change().grab(this.engineId, number('index', index), ...coordinates('', to));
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
  abstract change(): EngineRope | EngineWorld;
}

refuseAssignments(Strand);
