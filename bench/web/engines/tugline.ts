import * as current from 'tugline/rope';
import { FRAME, FRICTION, heaviest, pairs, type Scene, type Simulation, towed } from '../scene.js';

/** This version of `tugline/rope`, or another. */
export type Engine = Pick<typeof current, 'Rope' | 'World'>;

function square([x, y, half]: number[]): number[] {
  return [x - half, y - half, x + half, y - half, x + half, y + half, x - half, y + half];
}

/** A `Rope` if that is enough, and otherwise a `World`. */
export function tugline(scene: Scene, engine: Engine = current): Simulation {
  return (scene.ropes.length === 1 && !scene.load ? alone : joined)(scene, engine);
}

function alone(scene: Scene, { Rope }: Engine): Simulation {
  const rope = Rope.through(scene.points, { substeps: scene.substeps });
  for (const pin of scene.pins) rope.pin(pin);
  rope.setMass(heaviest(scene), scene.masses[heaviest(scene)]);
  for (const [x, y, radius] of scene.pegs)
    rope.addCircle({ center: [x, y], radius, friction: FRICTION });
  for (const tile of scene.tiles) rope.addPolygon({ points: square(tile), friction: FRICTION });
  return {
    frame(count) {
      if (scene.towing) rope.pin(scene.pins[0], ...towed(scene, count));
      rope.step(FRAME);
    },
    points: () => pairs(rope.points),
    free: () => rope.free(),
  };
}

function joined(scene: Scene, { World }: Engine): Simulation {
  const world = new World({ substeps: scene.substeps });
  const ropes = scene.ropes.map((points) =>
    world.addRope({ through: points.map((it) => scene.points[it]) }),
  );
  const places: [rope: number, point: number][] = [];
  for (const [rope, points] of scene.ropes.entries()) {
    for (const [i, point] of points.entries()) {
      if (places[point]) world.tie(ropes[places[point][0]], places[point][1], ropes[rope], i);
      places[point] = [rope, i];
    }
  }
  for (const [rope, point] of scene.pins.map((pin) => places[pin])) ropes[rope].pin(point);
  const [rope, point] = places[heaviest(scene)];
  ropes[rope].setMass(point, scene.masses[heaviest(scene)]);
  if (scene.load) {
    const { at, half, mass } = scene.load;
    world.addBody({ at, mass, points: square([0, 0, half]), friction: FRICTION });
  }
  return {
    frame: () => world.step(FRAME),
    points() {
      const all = ropes.map((each) => pairs(each.points));
      const loads = world.bodies.flatMap((body) => pairs(body.position));
      return [...places.map(([each, i]) => all[each][i]), ...loads];
    },
    free: () => world.free(),
  };
}
