import RAPIER from '@dimforge/rapier3d-compat';
import {
  FRICTION,
  GRAVITY,
  linksOf,
  massOf,
  RADIUS,
  type SpaceScene,
  type SpaceSimulation,
} from '../space.js';

await RAPIER.init();

/** A soft body that is a wire and meets itself, with no added iterations. */
export function rapierWire(scene: SpaceScene, substeps: number): SpaceSimulation {
  const edges = scene.points.slice(1).flatMap((_, i) => [i, i + 1]);
  const description = new RAPIER.SoftBodyDesc(scene.points.flatMap((it) => it.toArray()))
    .setMasses(scene.points.map((_, i) => massOf(scene, i)))
    .setPinnedParticles([0])
    .setEdges(edges)
    .setWire(edges)
    .setSelfContacts(true)
    .setParticleRadius(RADIUS)
    .setSurfaceCollider(RAPIER.ColliderDesc.ball(RADIUS).setDensity(0).setFriction(FRICTION))
    .setSoftness(100 * 60 * substeps, 1)
    .setAdditionalPgsIterations(0)
    .setCanSleep(false);
  const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
  world.numSolverIterations = substeps;
  const rope = world.createSoftBody(description);
  return {
    frame: () => world.step(),
    links: () => linksOf(rope.particlePositions()),
    free: () => world.free(),
  };
}
