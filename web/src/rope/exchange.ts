import { coordinate, number, type Point, type Points, point, wrongType } from '../arguments.js';
import { Body, bodyOf } from './body.js';
import { engine, makeRoom } from './engine.js';
import { corners } from './shapes.js';
import { World } from './world.js';

/** A body of another engine, the host, at one moment. */
export interface HostBody {
  /** That of its frame's origin. */
  position: Point;
  angle: number;
  /** That of its centre of mass. Default: still. */
  velocity?: Point;
  spin?: number;
  /** Without one, ropes cannot move it: it is fixed, or kinematic. */
  mass?: number;
  /** Without one, ropes cannot turn it. */
  inertia?: number;
  /** Its centre of mass, in its frame. Default: the origin. */
  center?: Point;
  locked?: readonly [x: boolean, y: boolean, turn: boolean];
  /** It is left so until the ropes move it. */
  asleep?: boolean;
}

/** What the ropes have made of a host's body, for the host to take over. */
export interface Reply {
  velocity: Point;
  spin: number;
  /** The host is to wake the body too. There is none for one that is slow and nearly in place. */
  pose?: { position: Point; angle: number };
}

/** All that is within `radius` of some convex pieces. */
export interface HostCollider {
  /** Each is a point, the two ends of a segment, or the corners of a polygon. */
  pieces: readonly Points[];
  radius: number;
  friction: number;
  /** Ropes push it. Without one the collider is an obstacle. */
  body?: Body;
  /** Those of its frame: in that of its body, or else in the world. */
  position: Point;
  angle: number;
}

/** A host's collider that ropes meet. */
export interface MetCollider {
  /** Tells whether the world still has it, which it does not without its body. */
  moveTo(position: Point, angle: number): boolean;
  remove(): void;
}

function flat(body: HostBody): Float64Array {
  const {
    position,
    angle,
    velocity = [0, 0],
    spin = 0,
    mass = 0,
    inertia = 0,
    center = [0, 0],
  } = body;
  const { locked = [false, false, false], asleep = false } = body;
  return Float64Array.of(
    ...point('position', position),
    number('angle', angle),
    ...point('velocity', velocity),
    number('spin', spin),
    number('mass', mass),
    number('inertia', inertia),
    ...point('center', center),
    ...[locked[0], locked[1], locked[2], asleep].map((flag) => (flag ? 1 : 0)),
  );
}

/**
 * A world, as an adapter to another physics engine sees it. `tugline/rapier` is such an adapter. In
 * each step it calls `depart` for each body, steps the host, calls `arrive` and perhaps `touch` for each,
 * then `step`, and gives the host each `reply`.
 */
export class Exchange {
  #world: World;

  constructor(world: World) {
    if (!(world instanceof World)) throw wrongType('world', 'a World', world);
    this.#world = world;
  }

  /** Passes the length of a host's step, before it is taken: from 0 to 0.25 s. */
  static checkTimestep(seconds: number): number {
    return engine().checkTimestep(number('timestep', seconds));
  }

  /** Adds a copy of a host's body, for ropes to be attached to. Its frame is the host's. */
  addBody(body: HostBody): Body {
    makeRoom(0, 1);
    return this.#world.home.handle(Body, this.#world.home.changing.addGuest(flat(body)));
  }

  addCollider({ pieces, radius, friction, body, position, angle }: HostCollider): MetCollider {
    if (!Array.isArray(pieces)) throw wrongType('pieces', 'an array', pieces);
    const each = pieces.map((piece) => [...corners(piece)]);
    const numbers = [
      number('radius', radius),
      number('friction', friction),
      ...point('position', position),
    ];
    makeRoom(0, each.length);
    const id = this.#world.home.changing.addCollider(
      Float64Array.from(each.flat()),
      Uint32Array.from(each, (piece) => piece.length / 2),
      Float64Array.of(...numbers, coordinate('angle', angle)),
      body === undefined ? undefined : bodyOf(body),
    );
    return {
      moveTo: (to, turn) =>
        this.#world.home.engine.moveCollider(id, ...point('position', to), number('angle', turn)),
      remove: () => this.#world.home.changing.removeCollider(id),
    };
  }

  /** Takes in a body as it is before the host's step, and returns what the host is to add for that step. */
  depart(body: Body, before: HostBody): { force: Point; torque: number } {
    const [x, y, torque] = this.#world.home.engine.depart(bodyOf(body), flat(before));
    return { force: [x, y], torque };
  }

  /** Takes in a body as the host's step has left it. */
  arrive(body: Body, after: HostBody): void {
    this.#world.home.engine.arrive(bodyOf(body), flat(after));
  }

  /**
   * Takes in a contact of a body with ground that is fixed or kinematic, as the host's step has left it.
   * In this step, ropes cannot push the point `own` far past the point `ground`, against the `normal`
   * out of that. All are in the world. It matters for a body that is lighter than its ropes.
   */
  touch(body: Body, own: Point, ground: Point, normal: Point): void {
    const numbers = [point('own', own), point('ground', ground), point('normal', normal)];
    this.#world.home.engine.touch(bodyOf(body), Float64Array.from(numbers.flat()));
  }

  /** Runs the world for as long as the host has. That is from now on its tick. */
  step(seconds: number): void {
    this.#world.home.changing.stepWithHost(number('timestep', seconds));
  }

  /** What the latest step has made of a body, if the ropes had a part in that. */
  reply(body: Body): Reply | undefined {
    const numbers = this.#world.home.engine.reply(bodyOf(body));
    if (!numbers.length) return undefined;
    const [vx, vy, spin, x, y, angle] = numbers;
    return {
      velocity: [vx, vy],
      spin,
      pose: numbers.length > 3 ? { position: [x, y], angle } : undefined,
    };
  }
}
