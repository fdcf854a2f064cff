/**
 * Rapier's joints, in the terms of the exchange.
 *
 * Rapier's JavaScript can set a joint's frames and motors, and cannot read them. Its snapshots have them. So
 * they are read from a snapshot of a blank world, which has been lent the joints.
 */

import type { HostJoint, HostMotor, Point } from '../rope/index.js';
import { reportOf } from './report.js';
import type { RapierBody, RapierJoint, RapierWorld } from './theirs.js';

/** Where the fields of Rapier's `ImpulseJoint` are in its bytes. It begins with the handles of its bodies. */
const AT = {
  frames: 16,
  locked: 48,
  limited: 49,
  driven: 50,
  coupled: 51,
  limits: 52,
  motors: 88,
  handle: 213,
};
const SIZE = { frame: 16, limit: 12, motor: 28, handle: 8 };

/** The bits of Rapier's `JointAxesMask` for x and y. */
const LINEAR = 3;

const NO_MOTOR: HostMotor = { stiffness: 0, damping: 0, spare: 0 };

const blanks = new WeakMap<object, RapierWorld>();

export function jointsOf(body: RapierBody, rapier: RapierWorld): RapierJoint[] {
  const handles: number[] = [];
  rapier.impulseJoints.forEachJointHandleAttachedToRigidBody(body.handle, (it) => handles.push(it));
  return handles.sort((a, b) => a - b).map((handle) => rapier.getImpulseJoint(handle));
}

function snapshotOfJoints(rapier: RapierWorld): DataView {
  const World = rapier.constructor as new (gravity: object) => RapierWorld;
  const blank = blanks.get(World) ?? new World({ x: 0, y: 0 });
  blanks.set(World, blank);
  const { impulseJoints } = blank;
  blank.impulseJoints = rapier.impulseJoints;
  const { buffer, byteOffset, byteLength } = blank.takeSnapshot();
  blank.impulseJoints = impulseJoints;
  return new DataView(buffer, byteOffset, byteLength);
}

/** Where each joint's bytes were last found. They stay there until joints come or go. */
const starts = new WeakMap<RapierJoint, number>();

function find(joint: RapierJoint, bytes: DataView): number {
  const fields = [
    [AT.handle, joint.handle],
    [0, joint.body1().handle],
    [SIZE.handle, joint.body2().handle],
  ];
  const [{ x, y }, last] = [joint.anchor2(), bytes.byteLength - AT.handle - SIZE.handle];
  const anchor = AT.frames + SIZE.frame + 8;
  const isAt = (start: number): boolean =>
    fields.every(([offset, handle]) => bytes.getFloat64(start + offset, true) === handle) &&
    bytes.getFloat32(start + anchor, true) === x &&
    bytes.getFloat32(start + anchor + 4, true) === y &&
    // A run of zeros is no joint: its frame would have no direction.
    Math.abs(Math.hypot(...pairAt(bytes, start + AT.frames)) - 1) < 1e-3;
  const known = starts.get(joint) ?? 0;
  if (known <= last && isAt(known)) return known;
  for (let start = 0; start <= last; start++) {
    if (!isAt(start)) continue;
    starts.set(joint, start);
    return start;
  }
  throw new RangeError('rapierWorld must be of Rapier 0.21, for its joints to be read');
}

function pairAt(bytes: DataView, offset: number): Point {
  return [bytes.getFloat32(offset, true), bytes.getFloat32(offset + 4, true)];
}

function read(joint: RapierJoint, bytes: DataView, rapier: RapierWorld): HostJoint {
  const start = find(joint, bytes);
  const pair = (offset: number): Point => pairAt(bytes, start + offset);
  const has = (mask: number, axis: number): boolean =>
    (bytes.getUint8(start + mask) & (1 << axis)) !== 0;
  const limits = (axis: number): Point => {
    if (has(AT.locked, axis)) return [0, 0];
    const [least, most] = has(AT.limited, axis)
      ? pair(AT.limits + axis * SIZE.limit)
      : [-Infinity, Infinity];
    return [Math.min(least, most), most];
  };
  const motor = (axis: number): HostMotor => {
    if (!has(AT.driven, axis)) return NO_MOTOR;
    const own = AT.motors + axis * SIZE.motor;
    const [most, impulse] = pair(own + 16);
    // The impulse is that of the last substep.
    const left = most - (Math.abs(impulse) * rapier.numSolverIterations) / rapier.timestep;
    const [stiffness, damping, spare] = [...pair(own + 8), left].map((it) => Math.max(it, 0));
    return { stiffness, damping, spare, perMass: bytes.getUint8(start + own + 24) === 0 };
  };
  const [first, second] = [AT.frames, AT.frames + SIZE.frame];
  const angleAt = (frame: number): number => Math.atan2(pair(frame)[1], pair(frame)[0]);
  const report: HostJoint = {
    bodies: [reportOf(joint.body1(), rapier), reportOf(joint.body2(), rapier)],
    anchors: [pair(first + 8), pair(second + 8)],
    angles: [angleAt(first), angleAt(second)],
    angle: limits(2),
  };
  if (bytes.getUint8(start + AT.coupled) !== LINEAR) {
    return {
      ...report,
      x: limits(0),
      y: limits(1),
      motors: [motor(0), motor(1), motor(2), NO_MOTOR],
    };
  }
  // Of a distance, Rapier holds only the most.
  return {
    ...report,
    length: Math.max(limits(0)[1], 0),
    motors: [NO_MOTOR, NO_MOTOR, motor(2), motor(0)],
  };
}

/** Makes a function that reports joints as they are now. It takes a snapshot only if it is called. */
export function jointReader(rapier: RapierWorld): (joint: RapierJoint) => HostJoint {
  let bytes: DataView | undefined;
  return (joint) => {
    bytes ??= snapshotOfJoints(rapier);
    return read(joint, bytes, rapier);
  };
}
