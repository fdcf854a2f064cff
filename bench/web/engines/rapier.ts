import RAPIER from '@dimforge/rapier2d-compat';
import {
  distance,
  edges,
  FRICTION,
  GRAVITY,
  isInOpenAir,
  pairs,
  type Scene,
  type Simulation,
  towed,
} from '../scene.js';

await RAPIER.init();

/** As `src/rapier.rs`. Without `substeps` it has its defaults. */
export function rapier(
  scene: Scene,
  substeps?: number,
  isLean = false,
  isLimited = false,
): Simulation {
  const scale = isInOpenAir(scene) ? 0.005 / distance(scene.points[0], scene.points[1]) : 0.01;
  const description = new RAPIER.SoftBodyDesc(scene.points.flat().map((part) => part * scale))
    .setMasses(scene.masses)
    .setPinnedParticles(scene.pins)
    .setEdges([...edges(scene).flat(), ...(isLimited ? [0, scene.points.length - 1] : [])])
    .setCanSleep(false);
  if (isInOpenAir(scene)) {
    description.setNoSurfaceCollider();
  } else {
    const surface = RAPIER.ColliderDesc.ball(0.005).setDensity(0).setFriction(FRICTION);
    description
      .setSurface(edges(scene).flat())
      .setParticleRadius(0.005)
      .setSurfaceCollider(surface);
  }

  const world = new RAPIER.World({ x: 0, y: GRAVITY * scale });
  if (substeps) {
    description.setSoftness(100 * 60 * substeps, 1);
    if (isLean) description.setAdditionalPgsIterations(0);
    if (isLimited) description.setTensionOnly();
    world.numSolverIterations = substeps;
  }
  const square = (half: number): RAPIER.ColliderDesc =>
    RAPIER.ColliderDesc.cuboid(half * scale, half * scale).setFriction(FRICTION);
  for (const [x, y, half] of scene.pegs) {
    const peg = RAPIER.ColliderDesc.ball(half * scale).setFriction(FRICTION);
    world.createCollider(peg.setTranslation(x * scale, y * scale));
  }
  for (const [x, y, half] of scene.tiles)
    world.createCollider(square(half).setTranslation(x * scale, y * scale));
  const loads = (scene.load ? [scene.load] : []).map(({ at: [x, y], half, mass }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x * scale, y * scale)
        .setCanSleep(false),
    );
    world.createCollider(square(half).setMass(mass), body);
    return body;
  });
  const rope = world.createSoftBody(description);
  return {
    frame(count) {
      const [x, y] = towed(scene, count);
      if (scene.towing)
        rope.setParticleKinematicTarget(scene.pins[0], { x: x * scale, y: y * scale });
      world.step();
    },
    points() {
      const centers = loads.flatMap((load) => [load.translation().x, load.translation().y]);
      return pairs([...rope.particlePositions(), ...centers], scale);
    },
    free: () => world.free(),
  };
}
