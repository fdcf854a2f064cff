/**
 * As much of Rapier as is used. It is written out so that every build of Rapier fits, and so that
 * the package's types need none.
 */

export interface Vector {
  x: number;
  y: number;
}

interface JointSet {
  len(): number;
  forEachJointHandleAttachedToRigidBody(body: number, visit: (joint: number) => void): void;
}

export interface RapierWorld {
  gravity: Vector;
  timestep: number;
  numSolverIterations: number;
  multibodyJoints: JointSet;
  impulseJoints: JointSet;
  takeSnapshot(): Uint8Array;
  step(...eventQueueAndHooks: never[]): void;
  getRigidBody(handle: number): RapierBody | null;
  getCollider(handle: number): RapierCollider | null;
  getImpulseJoint(handle: number): RapierJoint;
  collidersWithAabbIntersectingAabb(
    center: Vector,
    half: Vector,
    visit: (it: RapierCollider) => boolean,
  ): void;
  contactPair(
    first: RapierCollider,
    second: RapierCollider,
    visit: (manifold: { numSolverContacts(): number }) => void,
  ): void;
}

export interface RapierJoint {
  handle: number;
  body1(): RapierBody;
  body2(): RapierBody;
  anchor2(): Vector;
  contactsEnabled(): boolean;
}

export interface RapierBody {
  handle: number;
  isEnabled(): boolean;
  isDynamic(): boolean;
  isFixed(): boolean;
  isSoftFrame(): boolean;
  bodyType(): number;
  dominanceGroup(): number;
  isSleeping(): boolean;
  wakeUp(): void;
  numColliders(): number;
  collider(index: number): RapierCollider;
  translation(): Vector;
  rotation(): number;
  linvel(): Vector;
  angvel(): number;
  velocityAtPoint(point: Vector): Vector;
  setTranslation(to: Vector, wakes: boolean): void;
  setRotation(to: number, wakes: boolean): void;
  setLinvel(to: Vector, wakes: boolean): void;
  setAngvel(to: number, wakes: boolean): void;
  mass(): number;
  principalInertia(): number;
  localCom(): Vector;
  effectiveInvMass(): Vector;
  effectiveWorldInvInertia(): number;
  userForce(): Vector;
  userTorque(): number;
  resetForces(wakes: boolean): void;
  resetTorques(wakes: boolean): void;
  addForce(force: Vector, wakes: boolean): void;
  addTorque(torque: number, wakes: boolean): void;
}

export interface RapierCollider {
  handle: number;
  isEnabled(): boolean;
  parent(): RapierBody | null;
  translation(): Vector;
  rotation(): number;
  translationWrtParent(): Vector | null;
  rotationWrtParent(): number | null;
  friction(): number;
  frictionCombineRule(): number;
  restitution(): number;
  contactSkin(): number;
  isSensor(): boolean;
  isDeformable(): boolean;
  collisionGroups(): number;
  solverGroups(): number;
  activeCollisionTypes(): number;
  activeHooks(): number;
  contactCollider(other: RapierCollider, prediction: number): object | null;
  shapeType(): number;
  shape: { type: number };
  clearShapeCache(): void;
}

/** The fields of all of Rapier's shapes. Its `type` says which of them a shape has. */
export interface RapierShape {
  type: number;
  radius?: number;
  borderRadius?: number;
  halfHeight: number;
  halfExtents: Vector;
  a: Vector;
  b: Vector;
  c: Vector;
  normal: Vector;
  vertices: Float32Array;
  indices: Uint32Array;
  flags: number;
  heights: Float32Array;
  scale: Vector;
  data: Int32Array;
  voxelSize: Vector;
  shapes: RapierShape[];
  positions: Vector[];
  rotations: number[];
}
