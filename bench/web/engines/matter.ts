import Matter from 'matter-js';
import { edges, FRAME, GRAVITY, type Scene, type Simulation } from '../scene.js';

/** Constraints between bodies that do not collide. Without `substeps` it has its defaults. */
export function matter(scene: Scene, substeps = 1, iterations = 2): Simulation {
  const engine = Matter.Engine.create({ constraintIterations: iterations });
  engine.gravity.scale = GRAVITY / 1e6;
  const bodies = scene.points.map(([x, y], i) => {
    const body = Matter.Bodies.rectangle(x, y, 0.5, 0.5, {
      frictionAir: 0,
      collisionFilter: { mask: 0 },
    });
    Matter.Body.setMass(body, scene.masses[i]);
    Matter.Body.setInertia(body, Number.POSITIVE_INFINITY);
    Matter.Body.setStatic(body, scene.pins.includes(i));
    return body;
  });
  // It scales stiffness down with the step, which this undoes.
  const links = edges(scene).map(([a, b]) =>
    Matter.Constraint.create({ bodyA: bodies[a], bodyB: bodies[b], stiffness: substeps }),
  );
  Matter.Composite.add(engine.world, [...bodies, ...links]);
  return {
    frame: () => {
      for (let i = 0; i < substeps; i++) Matter.Engine.update(engine, (1000 * FRAME) / substeps);
    },
    points: () => bodies.map(({ position }) => [position.x, position.y]),
    free: () => Matter.Engine.clear(engine),
  };
}
