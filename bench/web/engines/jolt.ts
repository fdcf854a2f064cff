import init from 'jolt-physics';
import { Line3, Quaternion, Vector3 } from 'three';
import { FRAME } from '../scene.js';
import {
  FRICTION,
  GRAVITY,
  LINK,
  linksOf,
  massOf,
  RADIUS,
  type SpaceScene,
  type SpaceSimulation,
} from '../space.js';

const Jolt = await init();
type Engine = InstanceType<typeof Jolt.JoltInterface>;

const UP = new Vector3(0, 1, 0);
const place = ({ x, y, z }: Vector3): InstanceType<typeof Jolt.RVec3> => new Jolt.RVec3(x, y, z);
const read = (it: { GetX(): number; GetY(): number; GetZ(): number }): Vector3 =>
  new Vector3(it.GetX(), it.GetY(), it.GetZ());

/** A world with one layer. */
function makeEngine(): Engine {
  const settings = new Jolt.JoltSettings();
  const [pairs, layers] = [
    new Jolt.ObjectLayerPairFilterTable(1),
    new Jolt.BroadPhaseLayerInterfaceTable(1, 1),
  ];
  pairs.EnableCollision(0, 0);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    1,
    pairs,
    1,
  );
  const engine = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  engine.GetPhysicsSystem().SetGravity(new Jolt.Vec3(0, -GRAVITY, 0));
  return engine;
}

/** A soft body of edges, with a tether from the pin to each point. */
export function joltTethered(scene: SpaceScene, iterations: number): SpaceSimulation {
  const [engine, shared] = [makeEngine(), new Jolt.SoftBodySharedSettings()];
  for (const [i, point] of scene.points.entries()) {
    const vertex = new Jolt.SoftBodySharedSettingsVertex();
    vertex.mPosition = new Jolt.Float3(...point.toArray());
    vertex.mVelocity = new Jolt.Float3(...scene.velocities[i].toArray());
    vertex.mInvMass = i ? 1 / massOf(scene, i) : 0;
    shared.mVertices.push_back(vertex);
    if (!i) continue;
    shared.mEdgeConstraints.push_back(new Jolt.SoftBodySharedSettingsEdge(i - 1, i, 0));
    shared.mLRAConstraints.push_back(new Jolt.SoftBodySharedSettingsLRA(0, i, i * LINK));
  }
  shared.CalculateEdgeLengths();
  shared.Optimize();
  const settings = new Jolt.SoftBodyCreationSettings(
    shared,
    place(new Vector3()),
    Jolt.Quat.prototype.sIdentity(),
    0,
  );
  Object.assign(settings, {
    mNumIterations: iterations,
    mLinearDamping: 0,
    mAllowSleeping: false,
    mUpdatePosition: false,
  });
  const bodies = engine.GetPhysicsSystem().GetBodyInterface();
  const body = bodies.CreateSoftBody(settings);
  bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
  const soft = Jolt.castObject(body.GetMotionProperties(), Jolt.SoftBodyMotionProperties);
  return {
    frame: () => engine.Step(FRAME, 1),
    links: () =>
      linksOf(scene.points.flatMap((_, i) => read(soft.GetVertex(i).mPosition).toArray())),
    free: () => Jolt.destroy(engine),
  };
}

/** A capsule for each link, with ball joints, over a floor. As in ours, links in one bend do not meet. */
export function joltCapsules(scene: SpaceScene, steps: number): SpaceSimulation {
  const engine = makeEngine();
  const [system, bodies] = [
    engine.GetPhysicsSystem(),
    engine.GetPhysicsSystem().GetBodyInterface(),
  ];
  const slab = new Jolt.BoxShape(new Jolt.Vec3(50, 1, 50));
  const floor = new Jolt.BodyCreationSettings(
    slab,
    place(UP.clone().negate()),
    Jolt.Quat.prototype.sIdentity(),
    Jolt.EMotionType_Static,
    0,
  );
  floor.mFriction = FRICTION;
  bodies.CreateAndAddBody(floor, Jolt.EActivation_DontActivate);

  const links = linksOf(scene.points.flatMap((it) => it.toArray()));
  const [shape, filter] = [
    new Jolt.CapsuleShape(LINK / 2, RADIUS),
    new Jolt.GroupFilterTable(links.length),
  ];
  const capsules = links.map((link, i) => {
    const turn = new Quaternion().setFromUnitVectors(UP, link.delta(new Vector3()).normalize());
    const settings = new Jolt.BodyCreationSettings(
      shape,
      place(link.getCenter(new Vector3())),
      new Jolt.Quat(turn.x, turn.y, turn.z, turn.w),
      Jolt.EMotionType_Dynamic,
      0,
    );
    Object.assign(settings, {
      mFriction: FRICTION,
      mLinearDamping: 0,
      mAngularDamping: 0,
      mAllowSleeping: false,
    });
    settings.mCollisionGroup.SetGroupFilter(filter);
    settings.mCollisionGroup.SetGroupID(0);
    settings.mCollisionGroup.SetSubGroupID(i);
    for (const before of [i - 1, i - 2].filter((it) => it >= 0)) filter.DisableCollision(before, i);
    const body = bodies.CreateBody(settings);
    Jolt.destroy(settings);
    bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
    return body;
  });
  for (let i = 1; i < links.length; i++) {
    const joint = new Jolt.PointConstraintSettings();
    joint.mPoint1 = joint.mPoint2 = place(links[i].start);
    system.AddConstraint(joint.Create(capsules[i - 1], capsules[i]));
  }
  return {
    frame: () => engine.Step(FRAME, steps),
    links: () =>
      capsules.map((body) => {
        const [center, half] = [
          read(body.GetPosition()),
          read(body.GetRotation().RotateAxisY()).multiplyScalar(LINK / 2),
        ];
        return new Line3(center.clone().sub(half), center.add(half));
      }),
    free: () => Jolt.destroy(engine),
  };
}
