/** Each engine's rope. A peer that is given `substeps` is tuned; otherwise it has its defaults. */

import RAPIER from '@dimforge/rapier2d-compat';
import Box2D from 'box2d3-wasm';
import Matter from 'matter-js';
import { Rope, type RopeOptions } from 'tugline/rope';
import {
  FRAME,
  GRAVITY,
  massOf,
  type Point,
  type Scene,
  type Simulation,
  startPoints,
} from './scene.js';

await RAPIER.init();
const b2 = await Box2D();

function pairs(flat: ArrayLike<number>, scale: number): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => [
    flat[2 * i] / scale,
    flat[2 * i + 1] / scale,
  ]);
}

export function tugline(scene: Scene, options: RopeOptions): Simulation {
  const rope = Rope.through(startPoints(scene), options);
  rope.pin(0);
  rope.setMass(scene.links, scene.load);
  return {
    frame: () => rope.step(FRAME),
    points: () => pairs(rope.points, 1),
    free: () => rope.free(),
  };
}

/** Soft-body edges, with 5 mm links. */
export function rapier(scene: Scene, substeps?: number): Simulation {
  const scale = 0.005 / scene.link;
  const points = startPoints(scene, scale);
  const description = new RAPIER.SoftBodyDesc(points.flat())
    .setMasses(points.map((_, i) => massOf(scene, i)))
    .setPinnedParticles([0])
    .setEdges(points.slice(1).flatMap((_, i) => [i, i + 1]))
    .setNoSurfaceCollider()
    .setCanSleep(false);
  const world = new RAPIER.World({ x: 0, y: GRAVITY * scale });
  if (substeps) {
    description.setSoftness(100 * 60 * substeps, 1);
    world.numSolverIterations = substeps;
  }
  const rope = world.createSoftBody(description);
  return {
    frame: () => world.step(),
    points: () => pairs(rope.particlePositions(), scale),
    free: () => world.free(),
  };
}

/** Distance joints between bodies without shapes, with 10 cm links. */
export function box2d(scene: Scene, substeps?: number): Simulation {
  const scale = 0.1 / scene.link;
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, GRAVITY * scale);
  worldDef.enableSleep = false;
  const world = b2.b2CreateWorld(worldDef);

  const bodies = startPoints(scene, scale).map(([x, y], i) => {
    const bodyDef = b2.b2DefaultBodyDef();
    bodyDef.position.Set(x, y);
    if (i) bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    const body = b2.b2CreateBody(world, bodyDef);
    if (i)
      b2.b2Body_SetMassData(
        body,
        Object.assign(b2.b2Body_GetMassData(body), { mass: massOf(scene, i) }),
      );
    return body;
  });
  bodies.slice(1).forEach((body, i) => {
    const joint = b2.b2DefaultDistanceJointDef();
    Object.assign(joint.base, { bodyIdA: bodies[i], bodyIdB: body });
    joint.length = 0.1;
    if (substeps)
      Object.assign(joint, { enableSpring: true, hertz: 0.4 * 60 * substeps, dampingRatio: 0.5 });
    b2.b2CreateDistanceJoint(world, joint);
  });
  return {
    frame: () => b2.b2World_Step(world, FRAME, substeps ?? 4),
    points: () =>
      bodies.map((body) => {
        const position = b2.b2Body_GetPosition(body);
        const point: Point = [position.x / scale, position.y / scale];
        position.delete();
        return point;
      }),
    free: () => b2.b2DestroyWorld(world),
  };
}

/** Constraints between bodies that do not collide. */
export function matter(scene: Scene, substeps?: number, iterations = 2): Simulation {
  const engine = Matter.Engine.create({ constraintIterations: iterations });
  engine.gravity.scale = GRAVITY / 1e6;
  const bodies = startPoints(scene).map(([x, y], i) => {
    const body = Matter.Bodies.rectangle(x, y, 0.5, 0.5, {
      frictionAir: 0,
      collisionFilter: { mask: 0 },
    });
    Matter.Body.setMass(body, massOf(scene, i));
    Matter.Body.setInertia(body, Number.POSITIVE_INFINITY);
    Matter.Body.setStatic(body, i === 0);
    return body;
  });
  // It scales stiffness down with the step, which this undoes.
  const stiffness = substeps ?? 1;
  const links = bodies
    .slice(1)
    .map((bodyB, i) => Matter.Constraint.create({ bodyA: bodies[i], bodyB, stiffness }));
  Matter.Composite.add(engine.world, [...bodies, ...links]);
  return {
    frame: () => {
      for (let i = 0; i < stiffness; i++) Matter.Engine.update(engine, (1000 * FRAME) / stiffness);
    },
    points: () => bodies.map(({ position }) => [position.x, position.y]),
    free: () => Matter.Engine.clear(engine),
  };
}
