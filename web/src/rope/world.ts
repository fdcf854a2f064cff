/// <reference lib="esnext.disposable" preserve="true" />

import type { Rope as EngineRope, World as EngineWorld, Shape } from '#generated/rope.js';
import * as check from './arguments.js';
import { coordinate, number, type Point, pair, point } from './arguments.js';
import { Body, type BodyOptions, bodyOf, Tie } from './body.js';
import { engine, makeRoom } from './engine.js';
import { Home } from './home.js';
import type { Obstacle } from './obstacle.js';
import type { RopeOptions } from './options.js';
import { Rope } from './rope.js';
import * as shapes from './shapes.js';
import { type Packed, packed } from './snapshot.js';
import { WorldRope, type WorldRopeOptions } from './world-rope.js';

export interface WorldOptions
  extends Pick<RopeOptions, 'gravity' | 'wind' | 'damping' | 'substeps' | 'tickRate'> {
  /** The default of `solid` for each rope and body that is added. Default: `false`. */
  solid?: boolean;
}

const OF_A_ROPE = ['length', 'radius', 'stiffness', 'bending', 'mass', 'friction', 'solid'];
const OF_A_BODY = [
  'at',
  'angle',
  'mass',
  'inertia',
  'radius',
  'points',
  'friction',
  'bounce',
  'solid',
];

type Through = Extract<WorldRopeOptions, { through: unknown }>;
type Straight = Exclude<WorldRopeOptions, Through>;

type State = [world: Packed, size: number, ropes: WorldRope[], bodies: Body[]];

/** All of a world at one time. It is opaque, lives in memory only, and is collected when forgotten. */
export class WorldSnapshot {
  #state: State;

  /** @internal */
  constructor(state: State) {
    this.#state = state;
  }

  /** @internal */
  static open(snapshot: WorldSnapshot): State {
    return snapshot.#state;
  }
}

function optional(name: string, value: unknown): number | undefined {
  return value === undefined ? undefined : number(name, value);
}

function ropeOf(name: string, rope: unknown): WorldRope['inner'] {
  if (rope instanceof WorldRope) return rope.inner;
  throw check.wrongType(name, 'from addRope()', rope);
}

/**
 * Ropes that are tied to each other and to rigid bodies, among shared obstacles. A bad argument
 * throws a `RangeError` or `TypeError`, and changes nothing. So does a handle that is stale, or
 * another world's.
 */
export class World {
  #world?: EngineWorld;
  /** @internal */
  readonly home = new Home();

  constructor(options: WorldOptions = {}) {
    const known = ['gravity', 'wind', 'damping', 'substeps', 'tickRate', 'solid'];
    const {
      gravity,
      wind,
      damping,
      substeps,
      tickRate,
      solid = false,
    } = check.options(options, known);
    this.#world = new (engine().World)(
      optional('substeps', substeps),
      optional('tickRate', tickRate),
      check.boolean('solid', solid),
    );
    if (gravity !== undefined) this.gravity = gravity;
    if (wind !== undefined) this.wind = wind;
    if (damping !== undefined) this.damping = damping;
  }

  get gravity(): Point {
    const [x, y] = this.inner.gravity();
    return [x, y];
  }

  set gravity(gravity: Point) {
    this.changing.setGravity(...point('gravity', gravity));
  }

  get wind(): Point {
    const [x, y] = this.inner.wind();
    return [x, y];
  }

  set wind(wind: Point) {
    this.changing.setWind(...point('wind', wind));
  }

  get damping(): number {
    return this.inner.damping();
  }

  set damping(damping: number) {
    this.changing.setDamping(number('damping', damping));
  }

  /** Oldest first. The array is the caller's own. */
  get ropes(): WorldRope[] {
    return [...this.home.ropes];
  }

  get bodies(): Body[] {
    return [...this.home.bodies];
  }

  /** Whether all has come to rest. Stepping then costs nothing; a change wakes what it concerns. */
  get asleep(): boolean {
    return this.inner.asleep();
  }

  /** Lets time pass: at most 0.25 s a call, and the rest is dropped. */
  step(seconds: number): void {
    this.changing.step(number('seconds', seconds));
  }

  /** Adds a rope that is still, as `new Rope` or `Rope.through` makes one. */
  addRope(options: WorldRopeOptions): WorldRope {
    const { gravity } = this;
    let rope: Rope;
    if ('through' in check.options(options, ['from', 'to', 'links', 'through', ...OF_A_ROPE])) {
      const { through, ...own } = check.options(options, ['through', ...OF_A_ROPE]) as Through;
      rope = Rope.through(check.points('through', through, check.MOST_POINTS), own);
    } else {
      rope = new Rope({ ...(options as Straight), gravity });
    }
    const made = rope.inner as EngineRope;
    makeRoom(made.links(), 1);
    return new WorldRope(this.changing.addRope(made), this.home);
  }

  /** Adds a body that is still. */
  addBody(options: BodyOptions): Body {
    const { at, inertia, points } = check.options(options, OF_A_BODY);
    const { angle = 0, mass = 1, radius = 0, friction = 0, bounce = 0 } = options;
    const numbers = Object.entries({ angle, mass, radius, friction, bounce }).map((it) =>
      number(...it),
    );
    const corners = points === undefined ? undefined : shapes.corners(points);
    makeRoom(0, 1);
    const all = Float64Array.of(...point('at', at), ...numbers);
    const solid = options.solid === undefined ? undefined : check.boolean('solid', options.solid);
    const body = this.changing.addBody(all, optional('inertia', inertia), corners, solid);
    return new Body(body, this.home);
  }

  /** Ties a point of a rope to a point of any rope. If they are apart they are drawn together gently. */
  tie(rope: WorldRope, index: number, other: WorldRope, otherIndex: number): Tie {
    const first = [ropeOf('rope', rope), number('index', index)] as const;
    return new Tie(
      this.changing.tie(...first, ropeOf('other', other), number('otherIndex', otherIndex)),
      this.home,
    );
  }

  /** Ties a point of a rope to a `place` in a body's frame. */
  attach(rope: WorldRope, index: number, body: Body, place: Point = [0, 0]): Tie {
    const first = [ropeOf('rope', rope), number('index', index)] as const;
    return new Tie(
      this.changing.attach(...first, bodyOf(body), ...point('place', place)),
      this.home,
    );
  }

  /** Adds a circle for all to meet. What is inside it comes out gently. */
  addCircle(circle: shapes.CircleOptions): Obstacle {
    return this.#add(shapes.circle(circle));
  }

  /** Adds a bar with round ends: everything within `radius` of a segment. */
  addCapsule(capsule: shapes.CapsuleOptions): Obstacle {
    return this.#add(shapes.capsule(capsule));
  }

  /** Adds a convex polygon. */
  addPolygon(polygon: shapes.PolygonOptions): Obstacle {
    return this.#add(shapes.polygon(polygon));
  }

  /** Remembers all of the world as it is now. */
  snapshot(): WorldSnapshot {
    const size = this.inner.size();
    makeRoom(size, 1);
    return new WorldSnapshot([packed(this.inner.snapshot()), size, this.ropes, this.bodies]);
  }

  /**
   * Goes back to a snapshot of this world, exactly to the bit. It can be restored again. The handles
   * that it had then work again, and any later one is stale.
   */
  restore(snapshot: WorldSnapshot): void {
    if (!(snapshot instanceof WorldSnapshot)) {
      throw check.wrongType('snapshot', "from a world's snapshot()", snapshot);
    }
    const [state, size, ropes, bodies] = WorldSnapshot.open(snapshot);
    makeRoom(size, 1);
    this.changing.restore(...state);
    this.home.ropes = new Set(ropes);
    this.home.bodies = new Set(bodies);
  }

  /** Frees the world's memory now. A forgotten world is collected without this. */
  free(): void {
    this.home.changing(this.#world)?.clear();
    this.#world?.free();
    this.#world = undefined;
    this.home.ropes.clear();
    this.home.bodies.clear();
  }

  declare [Symbol.dispose]: () => void;

  /** @internal */
  get inner(): EngineWorld {
    if (!this.#world) throw new TypeError('this world has been freed');
    return this.#world;
  }

  /** @internal */
  get changing(): EngineWorld {
    return this.home.changing(this.inner);
  }

  /** @internal */
  get isFreed(): boolean {
    return !this.#world;
  }

  #add(shape: Shape): Obstacle {
    makeRoom(0, 1);
    const id = this.changing.add(shape);
    return {
      moveTo: (x, y, angle) => {
        const to = pair('x', x, 'y', y);
        if (angle !== undefined) this.changing.turnObstacle(id, coordinate('angle', angle));
        this.changing.moveObstacle(id, ...to);
      },
      remove: () => void this.changing.removeObstacle(id),
    };
  }
}

if (Symbol.dispose) World.prototype[Symbol.dispose] = World.prototype.free;
