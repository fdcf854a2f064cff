import { World } from 'tugline/3d';
import { FRAME } from '../scene.js';
import { FRICTION, linksOf, RADIUS, type SpaceScene, type SpaceSimulation } from '../space.js';

export function tugline3d({ points, velocities, load, isSolid }: SpaceScene): SpaceSimulation {
  const world = new World();
  const surface = isSolid ? { radius: RADIUS, friction: FRICTION, solid: true } : {};
  const rope = world.addRope({ through: points.map((it) => it.toArray()), ...surface });
  if (load) {
    rope.pin(0);
    rope.setMass(rope.links, load);
  } else {
    world.addHull({ points: [-50, 0, -50, 50, 0, -50, 50, 0, 50, -50, 0, 50, 0, -50, 0] });
  }
  for (const [i, velocity] of velocities.entries()) rope.setVelocity(i, ...velocity.toArray());
  return {
    frame: () => world.step(FRAME),
    links: () => linksOf(rope.points),
    free: () => world.free(),
  };
}
