/// <reference lib="esnext.disposable" preserve="true" />

import type { World as EngineWorld } from '#generated/rope.js';
import { ORIGIN, type Point, type Shift } from '#space/point.js';
import { piecesOf, type Shape, WorldInSpace } from '#space/scenery.js';
import * as check from '../arguments.js';
import { number, optional } from '../arguments.js';
import { addBody, Body, type BodyOptions, bodyOf } from './body.js';
import { engine, makeRoom } from './engine.js';
import { Home } from './home.js';
import { EVERY_LAYER } from './layers.js';
import { type Obstacle, WorldObstacle } from './obstacle.js';
import type { RopeOptions } from './options.js';
import { refuseAssignments } from './read-only.js';
import * as reports from './reports.js';
import { Slider, type SliderOptions } from './slider.js';
import { packed, WorldSnapshot } from './snapshot.js';
import { strengthOf, Tie, type TieOptions } from './tie.js';
import { coordinates, point, pointAt } from './vectors.js';
import { Winch, type WinchOptions } from './winch.js';
import { addRope, ropeOf, WorldRope, type WorldRopeOptions } from './world-rope.js';

export interface WorldOptions
  extends Pick<RopeOptions, 'gravity' | 'wind' | 'damping' | 'substeps' | 'tickRate'> {
  /** The default of `solid` for each rope and body that is added. Default: `false`. */
  solid?: boolean;
}

export interface QueryOptions {
  /** It finds only what is on one of these layers. Default: all. */
  mask?: number;
}

function maskOf(given: QueryOptions): number {
  const { mask = EVERY_LAYER } = check.options(given, ['mask']);
  return check.bits('mask', mask);
}

/** It stands in for every world that has been freed, so that their handles are stale. */
let vacant: EngineWorld | undefined;

/**
 * Ropes that are tied to each other and to rigid bodies, among shared obstacles. A bad argument
 * throws a `RangeError` or `TypeError`, and changes nothing. So does a handle that is stale, or
 * another world's.
 */
export class World extends WorldInSpace {
  #home: Home;

  constructor(options?: WorldOptions);
  /** @internal */
  constructor(loaded: EngineWorld);
  constructor(options: WorldOptions | EngineWorld = {}) {
    super();
    if (options instanceof engine().World) {
      this.#home = new Home(options);
      return;
    }
    const known = ['gravity', 'wind', 'damping', 'substeps', 'tickRate', 'solid'];
    const {
      gravity,
      wind,
      damping,
      substeps,
      tickRate,
      solid = false,
    } = check.options(options, known);
    const clock = [
      optional(number, 'substeps', substeps),
      optional(number, 'tickRate', tickRate),
    ] as const;
    this.#home = new Home(new (engine().World)(...clock, check.boolean('solid', solid)));
    if (gravity !== undefined) this.gravity = gravity;
    if (wind !== undefined) this.wind = wind;
    if (damping !== undefined) this.damping = damping;
  }

  /**
   * The world that was saved as these `bytes`. It continues exactly as that would, and its lists are in the
   * same order. Bytes that are damaged, cut off or from a newer version throw a `RangeError`.
   */
  static load(bytes: ArrayBufferView | ArrayBuffer): World {
    const view = check.bytes('bytes', bytes);
    // In memory it takes about twice as much again, and an obstacle stands for 256 bytes.
    makeRoom(0, view.length / 64);
    const world = new World(engine().World.load(view));
    makeRoom(world.#engine.size(), 1);
    return world;
  }

  get gravity(): Point {
    return pointAt(this.#engine.air(), 0);
  }

  set gravity(gravity: Point) {
    this.home.changing.setGravity(...point('gravity', gravity));
  }

  get wind(): Point {
    return pointAt(this.#engine.air(), 3);
  }

  set wind(wind: Point) {
    this.home.changing.setWind(...point('wind', wind));
  }

  get damping(): number {
    return this.#engine.air()[6];
  }

  set damping(damping: number) {
    this.home.changing.setDamping(number('damping', damping));
  }

  get tickRate(): number {
    return this.#engine.air()[7];
  }

  get substeps(): number {
    return this.#engine.air()[8];
  }

  /** The default of `solid` for each rope and body that is added. */
  get solid(): boolean {
    return !!this.#engine.air()[9];
  }

  /** Its ropes, oldest first, in a new array. The other lists work the same way. */
  get ropes(): WorldRope[] {
    return this.#home.list(WorldRope, 'ropes');
  }

  get bodies(): Body[] {
    return this.#home.list(Body, 'bodies');
  }

  get obstacles(): Obstacle[] {
    return this.#home.list(WorldObstacle, 'obstacles');
  }

  get ties(): Tie[] {
    return this.#home.list(Tie, 'ties');
  }

  get winches(): Winch[] {
    return this.#home.list(Winch, 'winches');
  }

  get sliders(): Slider[] {
    return this.#home.list(Slider, 'sliders');
  }

  /** Each pair of things that has touched in the last step. A pair that sleeps stays listed. */
  get contacts(): reports.Contact[] {
    return reports.contactsOf(this.home);
  }

  /** What has broken in the last step, in order. */
  get breaks(): reports.Break[] {
    return reports.breaksOf(this.home);
  }

  /** The shapes of its obstacles and then of its bodies, for whoever draws them. */
  get outlines(): reports.Outline[] {
    return reports.outlinesOf(this.home);
  }

  /** Whether everything is at rest. A step then costs nothing. A change wakes what it affects. */
  get asleep(): boolean {
    return this.#engine.isAsleep();
  }

  /** Whether `free` has been called. */
  get freed(): boolean {
    return this.#home.engine === vacant;
  }

  /** Calls a `listener` just before each change or step. Returns a function that stops that. */
  watch(listener: () => void): () => void {
    return this.#home.watchers.add(listener);
  }

  /** Advances time, by at most 0.25 s. Any more is dropped. */
  step(seconds: number): void {
    this.home.changing.step(number('seconds', seconds));
  }

  /** Adds a rope that is still, as `new Rope` or `Rope.through` makes one. */
  addRope(options: WorldRopeOptions): WorldRope {
    return addRope(this.home, options, this.gravity);
  }

  /** Adds a body that is still. */
  addBody(options: BodyOptions): Body {
    return addBody(this.home, options);
  }

  /** Ties a point of a rope to a point of any rope. If they are apart they are drawn together gently. */
  tie(
    rope: WorldRope,
    index: number,
    other: WorldRope,
    otherIndex: number,
    options: TieOptions = {},
  ): Tie {
    const first = [ropeOf('rope', rope), number('index', index)] as const;
    const second = [ropeOf('other', other), number('otherIndex', otherIndex)] as const;
    return this.#addTie(strengthOf(options), this.home.changing.tie(...first, ...second));
  }

  /** Ties a point of a rope to a `place` in a body's frame. */
  attach(
    rope: WorldRope,
    index: number,
    body: Body,
    place: Point = ORIGIN,
    options: TieOptions = {},
  ): Tie {
    const first = [ropeOf('rope', rope), number('index', index)] as const;
    const second = [bodyOf(body), ...point('place', place)] as const;
    return this.#addTie(strengthOf(options), this.home.changing.attach(...first, ...second));
  }

  /**
   * Puts a locked winch at a rope's point 0. All but the last `out` of the rope is wound there at once,
   * which draws the rest in along its own path. Links keep their length, and points their indices.
   */
  addWinch(rope: WorldRope, options: WinchOptions = {}): Winch {
    const [id, { out = rope.length }] = [ropeOf('rope', rope), check.options(options, ['out'])];
    makeRoom(rope.links, 1);
    return this.home.handle(Winch, this.home.changing.addWinch(id, number('out', out)));
  }

  /**
   * Puts a place on a body on a rope, where it runs free. If they are apart they are drawn together
   * gently. The body and that rope no longer meet.
   */
  addSlider(rope: WorldRope, body: Body, options: SliderOptions = {}): Slider {
    const ids = [ropeOf('rope', rope), bodyOf(body)] as const;
    const { at, place = ORIGIN } = check.options(options, ['at', 'place']);
    makeRoom(rope.links, 1);
    const id = this.home.changing.addSlider(
      ...ids,
      optional(number, 'at', at),
      ...point('place', place),
    );
    return this.home.handle(Slider, id);
  }

  /** The first thing on the straight way between two places. It passes through sensors, and out of whatever it starts in. */
  raycast(from: Point, to: Point, options: QueryOptions = {}): reports.Hit | null {
    const ends = [...point('from', from), ...point('to', to)] as const;
    return reports.hitOf(this.#home, this.#engine.raycast(...ends, maskOf(options)));
  }

  /** The thing that is nearest a place, and within `reach` of it. */
  pick(at: Point, reach = 0, options: QueryOptions = {}): reports.Hit | null {
    const numbers = this.#engine.pick(...point('at', at), number('reach', reach), maskOf(options));
    return reports.hitOf(this.#home, numbers);
  }

  /** Moves some `things` at once, with their pins. They gain no speed. Without a list, it moves everything. */
  translate(...jump: [...Shift, things?: Iterable<reports.Thing>]): void {
    const things = jump[ORIGIN.length];
    const numbers = things === undefined ? undefined : reports.numbersOf(things);
    this.home.changing.translateThings(...coordinates('d', jump), numbers);
  }

  /** Records the world's whole state, in memory. */
  snapshot(): WorldSnapshot {
    const size = this.#engine.size();
    makeRoom(size, 1);
    return new WorldSnapshot([packed(this.#engine.snapshot()), size, this.#home.handles]);
  }

  /**
   * Goes back to a snapshot of this world, exactly to the bit. It can be restored again. The handles
   * that it had then work again, and any later one is stale.
   */
  restore(snapshot: WorldSnapshot): void {
    if (!(snapshot instanceof WorldSnapshot)) {
      throw check.wrongType('snapshot', "from a world's snapshot()", snapshot);
    }
    const [state, size, handles] = WorldSnapshot.open(snapshot);
    makeRoom(size, 1);
    this.home.changing.restore(...state);
    this.#home.recall(handles);
  }

  /** All of the world as bytes, for `World.load`. They carry a format version. Rust gives the same. */
  save(): Uint8Array {
    makeRoom(this.#engine.size(), 1);
    return this.#engine.save();
  }

  /** Frees the world's memory now. Otherwise the garbage collector does. */
  free(): void {
    if (this.freed) return;
    this.#home.changing.free();
    vacant ??= new (engine().World)(undefined, undefined, false);
    this.#home.engine = vacant;
    this.#home.handles = new Map();
  }

  declare [Symbol.dispose]: () => void;

  /** @internal */
  get home(): Home {
    if (this.freed) throw new TypeError('this world has been freed');
    return this.#home;
  }

  get #engine(): EngineWorld {
    return this.home.engine;
  }

  /** @internal */
  protected addShape(shape: Shape): Obstacle {
    makeRoom(0, 4 * piecesOf(shape));
    return this.home.handle(WorldObstacle, this.home.changing.add(...shape));
  }

  #addTie(strength: number, id: number): Tie {
    this.#engine.setTieStrength(id, strength);
    return this.#home.handle(Tie, id);
  }
}

refuseAssignments(World);
if (Symbol.dispose) World.prototype[Symbol.dispose] = World.prototype.free;
