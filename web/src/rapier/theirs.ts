/**
 * As much of Rapier as is used. It is written out so that every build of Rapier fits, and so that
 * the package's types need none.
 */

export interface Vector {
  x: number;
  y: number;
}

export interface RapierWorld {
  gravity: Vector;
  timestep: number;
  step(...eventQueueAndHooks: never[]): void;
  getRigidBody(handle: number): RapierBody | null;
  getCollider(handle: number): RapierCollider | null;
  contactPairsWith(collider: RapierCollider, visit: (other: RapierCollider) => void): void;
  contactPair(
    first: RapierCollider,
    second: RapierCollider,
    visit: (manifold: RapierManifold, isFlipped: boolean) => void,
  ): void;
}

export interface RapierManifold {
  normal(): Vector;
  numContacts(): number;
  numSolverContacts(): number;
  localContactPoint1(index: number): Vector | null;
  localContactPoint2(index: number): Vector | null;
}

export interface RapierBody {
  handle: number;
  isValid(): boolean;
  isEnabled(): boolean;
  isDynamic(): boolean;
  isFixed(): boolean;
  isSleeping(): boolean;
  wakeUp(): void;
  numColliders(): number;
  collider(index: number): RapierCollider;
  translation(): Vector;
  rotation(): number;
  linvel(): Vector;
  angvel(): number;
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
  isValid(): boolean;
  isEnabled(): boolean;
  parent(): RapierBody | null;
  translation(): Vector;
  rotation(): number;
  translationWrtParent(): Vector | null;
  rotationWrtParent(): number | null;
  friction(): number;
  shapeType(): number;
  radius(): number;
  roundRadius(): number;
  halfHeight(): number;
  halfExtents(): Vector | null;
  vertices(): Float32Array;
  indices(): Uint32Array | undefined;
}
