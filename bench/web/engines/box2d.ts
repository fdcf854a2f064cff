import Box2D from 'box2d3-wasm';
import {
  distance,
  edges,
  FRAME,
  GRAVITY,
  type Point,
  type Scene,
  type Simulation,
} from '../scene.js';

const b2 = await Box2D();

/**
 * Distance joints between bodies without shapes, with 10 cm links. Without `substeps` it has its
 * defaults. If it `isLimited`, one more joint keeps the rope's ends within its length.
 */
export function box2d(scene: Scene, substeps?: number, isLimited = false): Simulation {
  const scale = 0.1 / distance(scene.points[0], scene.points[1]);
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity.Set(0, GRAVITY * scale);
  worldDef.enableSleep = false;
  const world = b2.b2CreateWorld(worldDef);

  const bodies = scene.points.map(([x, y], i) => {
    const [bodyDef, isFree] = [b2.b2DefaultBodyDef(), !scene.pins.includes(i)];
    bodyDef.position.Set(x * scale, y * scale);
    if (isFree) bodyDef.type = b2.b2BodyType.b2_dynamicBody;
    const body = b2.b2CreateBody(world, bodyDef);
    if (isFree)
      b2.b2Body_SetMassData(
        body,
        Object.assign(b2.b2Body_GetMassData(body), { mass: scene.masses[i] }),
      );
    return body;
  });
  const join = (a: number, b: number, settings: object): void => {
    const joint = b2.b2DefaultDistanceJointDef();
    Object.assign(joint.base, { bodyIdA: bodies[a], bodyIdB: bodies[b] });
    b2.b2CreateDistanceJoint(world, Object.assign(joint, settings));
  };
  const spring = substeps
    ? { enableSpring: true, hertz: 0.4 * 60 * substeps, dampingRatio: 0.5 }
    : {};
  for (const [a, b] of edges(scene)) join(a, b, { length: 0.1, ...spring });
  if (isLimited) {
    const length = 0.1 * (bodies.length - 1);
    join(0, bodies.length - 1, {
      length,
      maxLength: length,
      enableLimit: true,
      enableSpring: true,
      hertz: 0,
    });
  }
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
