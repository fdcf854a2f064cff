import { wrongType } from '../arguments.js';
import { type Body, Exchange, type Point, type Thing, type World } from '../rope/index.js';
import {
  gravityOf,
  mountOf,
  pointOf,
  reportOf,
  surfaceOf,
  unsupported,
  vectorOf,
} from './report.js';
import { shapeOf } from './shapes.js';
import { tellSurroundings } from './surroundings.js';
import type { RapierBody, RapierCollider, RapierWorld } from './theirs.js';

/** Those of the build of Rapier that has this world. */
type BodyOf<Rapier extends RapierWorld> = NonNullable<ReturnType<Rapier['getRigidBody']>>;
type ColliderOf<Rapier extends RapierWorld> = NonNullable<ReturnType<Rapier['getCollider']>>;

function checkWorld<Rapier extends RapierWorld>(rapier: Rapier): Rapier {
  if (typeof rapier?.getRigidBody !== 'function')
    throw wrongType('rapierWorld', "Rapier's World", rapier);
  if (!rapier.impulseJoints)
    throw new RangeError('rapierWorld must be one that has not been freed');
  return rapier;
}

/** Rapier looks a handle up by its index alone, which another thing may have by now. */
function ifSame<T extends { handle: number }>(thing: T | null, handle?: number): T | undefined {
  return thing && thing.handle === handle ? thing : undefined;
}

function setForces(body: RapierBody, force: Point, torque: number): void {
  body.resetForces(false);
  body.resetTorques(false);
  body.addForce(vectorOf(force), false);
  body.addTorque(torque, false);
}

/** Steps a world of ropes and Rapier's world as one. All that it knows is in the first, and in its snapshots. */
export class Coupling<Rapier extends RapierWorld = RapierWorld> {
  #world: World;
  #bound: Rapier;
  #exchange: Exchange;

  /** @internal */
  constructor(world: World, rapier: Rapier) {
    this.#exchange = new Exchange(world);
    this.#world = world;
    this.#bound = checkWorld(rapier);
    this.#exchange.followGravity(gravityOf(rapier));
  }

  get #rapier(): Rapier {
    return checkWorld(this.#bound);
  }

  /**
   * Goes on with another of Rapier's worlds, which has the same handles. To roll back, restore both worlds
   * from snapshots of one time, and call this. The results are then exactly the same.
   */
  rebind(rapierWorld: Rapier): void {
    this.#bound = checkWorld(rapierWorld);
  }

  /**
   * A body for ropes to be attached to, which has the frame of Rapier's. That may be dynamic,
   * kinematic or fixed. The same one gives the same body.
   */
  body(body: RapierBody): Body {
    if (typeof body?.linvel !== 'function') throw wrongType('body', "Rapier's RigidBody", body);
    if (this.#findBody(body.handle) !== body) {
      throw new RangeError("body must be one that Rapier's world still has");
    }
    this.#checkSupported(body);
    return this.#exchange.addBody(reportOf(body, this.#rapier));
  }

  /** Makes ropes collide with a collider, and push its body. Call it again if its shape changes. */
  collider(collider: RapierCollider): void {
    if (typeof collider?.shapeType !== 'function')
      throw wrongType('collider', "Rapier's Collider", collider);
    if (this.#findCollider(collider.handle) !== collider) {
      throw new RangeError("collider must be one that Rapier's world still has");
    }
    const [shape, { owner, ...pose }] = [shapeOf(collider), mountOf(collider)];
    const body = owner && this.body(owner);
    this.#exchange.addCollider({ ...surfaceOf(collider), ...shape, ...pose, body });
  }

  /** Rapier's body that a thing of the world stands for, such as one in its contacts. */
  rigidBodyOf(thing: Thing): BodyOf<Rapier> | undefined {
    const key = this.#exchange.keyOf(thing);
    return ('mass' in thing ? this.#findBody(key) : undefined) as BodyOf<Rapier> | undefined;
  }

  /** Rapier's fixed collider that an obstacle of the world is a piece of. */
  colliderOf(thing: Thing): ColliderOf<Rapier> | undefined {
    const key = this.#exchange.keyOf(thing);
    return ('mass' in thing ? undefined : this.#findCollider(key)) as
      | ColliderOf<Rapier>
      | undefined;
  }

  /** Takes one of Rapier's timesteps, for both. It stands for both worlds' `step`, and takes Rapier's arguments. */
  step(...eventQueueAndHooks: Parameters<Rapier['step']>): void {
    const [exchange, rapier] = [this.#exchange, this.#rapier];
    const seconds = Exchange.checkTimestep(rapier.timestep);
    this.#followBodies();
    this.#followColliders();
    exchange.followGravity(gravityOf(rapier));

    this.#stepWithPulls(eventQueueAndHooks);
    for (const [theirs, ours] of this.#bodies) exchange.arrive(ours, reportOf(theirs, rapier));
    tellSurroundings(exchange, rapier, seconds);
    exchange.step(seconds);
    this.#takeReplies();
  }

  #findBody(key?: number): RapierBody | undefined {
    return ifSame(this.#rapier.getRigidBody(key ?? 0), key);
  }

  #findCollider(key?: number): RapierCollider | undefined {
    return ifSame(this.#rapier.getCollider(key ?? 0), key);
  }

  get #bodies(): [theirs: RapierBody, ours: Body][] {
    return this.#exchange.bodies.map(([key, ours]) => [this.#findBody(key) as RapierBody, ours]);
  }

  #checkSupported(body: RapierBody): void {
    const kind = unsupported(body, this.#rapier);
    if (kind)
      throw new RangeError(
        `body must be a rigid body that is free or has impulse joints, not ${kind}`,
      );
  }

  /** Forgets each body that Rapier has removed. */
  #followBodies(): void {
    for (const [key, ours] of this.#exchange.bodies) {
      const theirs = this.#findBody(key);
      if (!theirs) ours.remove();
      else if (unsupported(theirs, this.#rapier) && this.#world.bodies.includes(ours))
        this.#checkSupported(theirs);
    }
  }

  /** Keeps up with each collider that has been removed, moved, or changed in all but its shape. */
  #followColliders(): void {
    for (const [key, ours] of this.#exchange.colliders) {
      const theirs = this.#findCollider(key);
      const mount = theirs && mountOf(theirs);
      if (!theirs || !mount) ours.remove();
      else if (ours.isCurrent(surfaceOf(theirs), mount.owner?.handle))
        ours.moveTo(mount.position, mount.angle);
      else this.collider(theirs);
    }
  }

  /** Steps Rapier with the ropes' last pull on each body, and leaves the user's forces as they were. */
  #stepWithPulls(eventQueueAndHooks: never[]): void {
    const pulls = this.#bodies.flatMap(([body, ours]) => {
      const { force, torque } = this.#exchange.depart(ours, reportOf(body, this.#rapier));
      if (!force[0] && !force[1] && !torque) return [];
      return {
        body,
        force,
        torque,
        ownForce: pointOf(body.userForce()),
        ownTorque: body.userTorque(),
      };
    });
    for (const { body, force, torque, ownForce, ownTorque } of pulls) {
      setForces(body, [ownForce[0] + force[0], ownForce[1] + force[1]], ownTorque + torque);
    }
    try {
      this.#rapier.step(...eventQueueAndHooks);
    } finally {
      for (const { body, ownForce, ownTorque } of pulls) setForces(body, ownForce, ownTorque);
    }
  }

  #takeReplies(): void {
    for (const [theirs, ours] of this.#bodies) {
      const reply = this.#exchange.reply(ours);
      if (!reply) continue;
      theirs.setLinvel(vectorOf(reply.velocity), false);
      theirs.setAngvel(reply.spin, false);
      if (!reply.pose) continue;
      theirs.setTranslation(vectorOf(reply.pose.position), false);
      theirs.setRotation(reply.pose.angle, false);
      theirs.wakeUp();
    }
  }
}

/** Couples a world of ropes to Rapier's, and gives it Rapier's gravity, now and whenever that changes. */
export function couple<Rapier extends RapierWorld>(
  world: World,
  rapierWorld: Rapier,
): Coupling<Rapier> {
  return new Coupling(world, rapierWorld);
}
