import { finite, number, type Point, point, wrongType } from '../arguments.js';
import { Body, bodyOf } from './body.js';
import { engine, makeRoom } from './engine.js';
import type { Home } from './home.js';
import type { HostBody, HostJoint, HostShape, HostSurface } from './host.js';
import { bodyNumbers, jointNumbers, keyOf, shapeNumbers, surfaceNumbers } from './host.js';
import type { Thing } from './reports.js';
import { pointAt } from './vectors.js';
import { World } from './world.js';

/** What the ropes have made of a host's body, for the host to take over. */
export interface Reply {
  velocity: Point;
  spin: number;
  /** The host is to wake the body too. There is none for one that is slow and nearly in place. */
  pose?: { position: Point; angle: number };
}

/** A host's collider, and where it is. */
export interface HostCollider extends HostShape {
  /** Ropes push it. Without one the collider is an obstacle. */
  body?: Body;
  /** Its position and angle are in its body's frame, or in the world if it has no body. */
  position: Point;
  angle: number;
}

/** A host's collider that ropes meet. */
export interface MetCollider {
  /** Whether it has this surface, and is on the body that has this key. */
  isCurrent(surface: HostSurface, body?: number): boolean;
  /** Tells whether the world still has it, which it does not without its body. */
  moveTo(position: Point, angle: number): boolean;
  remove(): void;
}

function pose(position: Point, angle: number): [number, number, number] {
  return [...point('position', position), number('angle', angle)];
}

function keyed<T>(numbers: Float64Array, make: (id: number) => T): [key: number, T][] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [
    numbers[2 * i],
    make(numbers[2 * i + 1]),
  ]);
}

/**
 * A world, as an adapter to another physics engine sees it. `tugline/rapier` is such an adapter. In
 * each step it calls `depart` for each body, steps the host, calls `arrive` for each, answers
 * `nextExposed`, calls `step`, and gives the host each `reply`.
 */
export class Exchange {
  #world: World;

  constructor(world: World) {
    if (!(world instanceof World)) throw wrongType('world', 'a World', world);
    this.#world = world;
  }

  get #home(): Home {
    return this.#world.home;
  }

  /** Passes the length of a host's step, before it is taken: from 0 to 0.25 s. */
  static checkTimestep(seconds: number): number {
    return engine().checkTimestep(number('timestep', seconds));
  }

  /** Gives the world the host's gravity, if that has changed since the last call. */
  followGravity(gravity: Point): void {
    this.#home.changing.followGravity(...point('gravity', gravity));
  }

  /** Adds a copy of a host's body, for ropes to be attached to. The same key gives the same copy. */
  addBody(body: HostBody): Body {
    makeRoom(0, 1);
    return this.#home.handle(Body, this.#home.changing.addGuest(bodyNumbers('body', body)));
  }

  /** The copies that have keys. Some are not in the world's list, and are only round one that ropes move. */
  get bodies(): [key: number, body: Body][] {
    return keyed(this.#home.engine.guests(), (id) => this.#home.handle(Body, id));
  }

  /** Adds a collider for ropes to meet. It replaces any that has its key. */
  addCollider(collider: HostCollider): MetCollider {
    const [numbers, { pieces, body, position, angle }] = [shapeNumbers(collider), collider];
    makeRoom(0, pieces.length);
    const owner = body === undefined ? undefined : bodyOf(body);
    return this.#met(this.#home.changing.addCollider(numbers, owner, ...pose(position, angle)));
  }

  /** The colliders that have keys. */
  get colliders(): [key: number, collider: MetCollider][] {
    return keyed(this.#home.engine.colliders(), (id) => this.#met(id));
  }

  #met(id: number): MetCollider {
    return {
      isCurrent: (surface, body) =>
        this.#home.engine.isCurrent(
          id,
          Float64Array.from(surfaceNumbers(surface)),
          keyOf('body', body),
        ),
      moveTo: (position, angle) => this.#home.engine.moveCollider(id, ...pose(position, angle)),
      remove: () => this.#home.changing.removeCollider(id),
    };
  }

  /** The key of the host's body that a thing is a copy of, or of the collider that it is a piece of. */
  keyOf(thing: Thing): number | undefined {
    const id = thing?.engineId;
    if (typeof id !== 'number') throw wrongType('thing', 'a rope, a body or an obstacle', thing);
    return this.#home.engine.hostKey(id);
  }

  /** Reports a body as it is before the host's step, and returns what the host is to add for that step. */
  depart(body: Body, before: HostBody): { force: Point; torque: number } {
    const [x, y, torque] = this.#home.engine.depart(bodyOf(body), bodyNumbers('before', before));
    return { force: [x, y], torque };
  }

  /** Reports a body as the host's step has left it. */
  arrive(body: Body, after: HostBody): void {
    this.#home.engine.arrive(bodyOf(body), bodyNumbers('after', after));
  }

  /**
   * Reports a contact of a body with ground that is fixed or kinematic, as the host's step has left it.
   * In this step, ropes cannot push the point `own` far past the point `ground`, against the `normal`
   * out of that. All are in the world. A host that reports its walls does not need this.
   */
  touch(body: Body, own: Point, ground: Point, normal: Point): void {
    const numbers = [point('own', own), point('ground', ground), point('normal', normal)];
    this.#home.engine.touch(bodyOf(body), Float64Array.from(numbers.flat()));
  }

  /**
   * The key of the next body that ropes may move in the step. Call it, after every `arrive`, until there is
   * none. Report each body's colliders by `addSolid`, and of its joints by `addJoint`.
   */
  nextExposed(seconds: number): number | undefined {
    return this.#home.engine.nextExposed(number('timestep', seconds));
  }

  /**
   * Reports a collider of the body that was last exposed, and its pose on that. Report each collider that
   * it meets within the reach that is returned, by `addWall` or `addNeighbour`.
   */
  addSolid(collider: HostShape, position: Point, angle: number): { center: Point; radius: number } {
    const reach = this.#home.engine.addSolid(shapeNumbers(collider), ...pose(position, angle));
    return { center: pointAt(reach, 0), radius: reach[2] };
  }

  /** Reports a collider that the last solid cannot move. It has the pair's friction, and moves as its `frame`. */
  addWall(collider: HostShape, frame: HostBody): void {
    this.#home.engine.addWall(shapeNumbers(collider), bodyNumbers('frame', frame));
  }

  /** Reports the key of a collider that the last solid can push, its body, and the pair's friction. */
  addNeighbour(collider: number, body: HostBody, friction: number): void {
    const [key, numbers] = [finite('collider', collider), bodyNumbers('body', body)];
    this.#home.engine.addNeighbour(key, numbers, number('friction', friction));
  }

  /** Reports a joint of the body that was last exposed. */
  addJoint(joint: HostJoint): void {
    this.#home.engine.addJoint(...jointNumbers(joint));
  }

  /** Runs the world for as long as the host has. That is from now on its tick. */
  step(seconds: number): void {
    this.#home.changing.stepWithHost(number('timestep', seconds));
  }

  /** What the latest step has made of a body, if the ropes had a part in that. */
  reply(body: Body): Reply | undefined {
    const numbers = this.#home.engine.reply(bodyOf(body));
    if (!numbers.length) return undefined;
    const [vx, vy, spin, x, y, angle] = numbers;
    return {
      velocity: [vx, vy],
      spin,
      pose: numbers.length > 3 ? { position: [x, y], angle } : undefined,
    };
  }
}
