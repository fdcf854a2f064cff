import { wrongType } from '../arguments.js';
import { type Body, Exchange, type MetCollider, type Point, type World } from '../rope/index.js';
import { mountOf, pointOf, reportOf, shapeOf } from './report.js';
import type { RapierBody, RapierCollider, RapierWorld } from './theirs.js';
import { touchesOf } from './touches.js';

/** A collider as the ropes have it, with the body that it is on. */
interface Mounted {
  met: MetCollider;
  owner?: RapierBody;
}

function setForces(body: RapierBody, [x, y]: Point, torque: number): void {
  body.resetForces(false);
  body.resetTorques(false);
  body.addForce({ x, y }, false);
  body.addTorque(torque, false);
}

/** Steps a world of ropes and Rapier's world as one. */
export class Coupling<Rapier extends RapierWorld = RapierWorld> {
  #world: World;
  #rapier: Rapier;
  #exchange: Exchange;
  #gravity?: Point;
  #bodies = new Map<RapierBody, Body>();
  /** One that is disabled is not mounted. */
  #colliders = new Map<RapierCollider, Mounted | undefined>();

  /** @internal */
  constructor(world: World, rapier: Rapier) {
    this.#exchange = new Exchange(world);
    if (typeof rapier?.getRigidBody !== 'function')
      throw wrongType('rapierWorld', "Rapier's World", rapier);
    this.#world = world;
    this.#rapier = rapier;
    this.#followGravity();
  }

  /**
   * A body for ropes to be attached to, which has the frame of Rapier's. That may be dynamic,
   * kinematic or fixed. The same one gives the same body.
   */
  body(body: RapierBody): Body {
    if (typeof body?.linvel !== 'function') throw wrongType('body', "Rapier's RigidBody", body);
    if (this.#rapier.getRigidBody(body.handle) !== body) {
      throw new RangeError("body must be one that Rapier's world still has");
    }
    const known = this.#bodies.get(body);
    const ours =
      known && this.#world.bodies.includes(known) ? known : this.#exchange.addBody(reportOf(body));
    this.#bodies.set(body, ours);
    return ours;
  }

  /** Has ropes meet a collider, and push its body. Call it again once its shape or friction changes. */
  collider(collider: RapierCollider): void {
    if (typeof collider?.shapeType !== 'function')
      throw wrongType('collider', "Rapier's Collider", collider);
    if (this.#rapier.getCollider(collider.handle) !== collider) {
      throw new RangeError("collider must be one that Rapier's world still has");
    }
    const shape = { ...shapeOf(collider), friction: collider.friction() };
    const mount = mountOf(collider);
    const body = mount?.owner && this.body(mount.owner);
    const met = mount && this.#exchange.addCollider({ ...shape, ...mount, body });
    this.#colliders.get(collider)?.met.remove();
    this.#colliders.set(collider, met && { met, owner: mount?.owner });
  }

  /** Takes one of Rapier's timesteps, for both. It stands for both worlds' `step`, and takes Rapier's arguments. */
  step(...eventQueueAndHooks: Parameters<Rapier['step']>): void {
    const exchange = this.#exchange;
    const seconds = Exchange.checkTimestep(this.#rapier.timestep);
    this.#followGravity();
    this.#followBodies();
    this.#followColliders();

    const pulls = [...this.#bodies].flatMap(([theirs, ours]) => {
      const { force, torque } = exchange.depart(ours, reportOf(theirs));
      if (!force[0] && !force[1] && !torque) return [];
      return {
        theirs,
        ours,
        force,
        torque,
        ownForce: pointOf(theirs.userForce()),
        ownTorque: theirs.userTorque(),
      };
    });
    for (const { theirs, force, torque, ownForce, ownTorque } of pulls) {
      setForces(theirs, [ownForce[0] + force[0], ownForce[1] + force[1]], ownTorque + torque);
    }
    this.#rapier.step(...eventQueueAndHooks);
    for (const { theirs, ownForce, ownTorque } of pulls) setForces(theirs, ownForce, ownTorque);

    for (const [theirs, ours] of this.#bodies) exchange.arrive(ours, reportOf(theirs));
    for (const { theirs, ours } of pulls) {
      for (const touch of touchesOf(theirs, this.#rapier)) exchange.touch(ours, ...touch);
    }
    exchange.step(seconds);
    for (const [theirs, ours] of this.#bodies) {
      const reply = exchange.reply(ours);
      if (!reply) continue;
      theirs.setLinvel({ x: reply.velocity[0], y: reply.velocity[1] }, false);
      theirs.setAngvel(reply.spin, false);
      if (!reply.pose) continue;
      theirs.setTranslation({ x: reply.pose.position[0], y: reply.pose.position[1] }, false);
      theirs.setRotation(reply.pose.angle, false);
      theirs.wakeUp();
    }
  }

  #followGravity(): void {
    const gravity = pointOf(this.#rapier.gravity);
    if (gravity.some((part, i) => part !== this.#gravity?.[i])) this.#world.gravity = gravity;
    this.#gravity = gravity;
  }

  /** Forgets each body that either side has removed. */
  #followBodies(): void {
    const kept = new Set(this.#world.bodies);
    for (const [theirs, ours] of this.#bodies) {
      if (kept.has(ours) && theirs.isValid()) continue;
      if (kept.has(ours)) ours.remove();
      this.#bodies.delete(theirs);
    }
  }

  /** Keeps up with each collider that has been moved, removed, disabled or put on another body. */
  #followColliders(): void {
    for (const [collider, mounted] of this.#colliders) {
      let isKept = collider.isValid();
      const mount = isKept ? mountOf(collider) : undefined;
      if (mount && mounted && mount.owner === mounted.owner) {
        isKept = mounted.met.moveTo(mount.position, mount.angle);
      } else if (isKept && (mount || mounted)) {
        this.collider(collider);
      }
      if (isKept) continue;
      mounted?.met.remove();
      this.#colliders.delete(collider);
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
