/** Rapier's joints, in the terms of the exchange. */

import type { HostJoint } from '../rope/index.js';
import { fromFrame, pointOf, reportOf, toFrame } from './report.js';
import type { RapierBody, RapierJoint, RapierWorld } from './theirs.js';

/** Rapier's `JointType`, and its `JointAxis`. */
const [REVOLUTE, FIXED, PRISMATIC] = [0, 1, 2];
const [ALONG, ANGLE] = [0, 2];

const LOCKED = [0, 0] as const;

export function jointsOf(body: RapierBody, rapier: RapierWorld): RapierJoint[] {
  const handles: number[] = [];
  rapier.impulseJoints.forEachJointHandleAttachedToRigidBody(body.handle, (it) => handles.push(it));
  return handles.sort((a, b) => a - b).map((handle) => rapier.getImpulseJoint(handle));
}

/** Rapier's JavaScript cannot read a joint's frames. So an angle that is locked is taken to be as it is now. */
export function reportOfJoint(joint: RapierJoint, rapier: RapierWorld): HostJoint {
  const { raw } = rapier.impulseJoints;
  const limits = (axis: number): [number, number] =>
    raw.jointLimitsEnabled(joint.handle, axis)
      ? [raw.jointLimitsMin(joint.handle, axis), raw.jointLimitsMax(joint.handle, axis)]
      : [-Infinity, Infinity];
  const bodies = [reportOf(joint.body1(), rapier), reportOf(joint.body2(), rapier)] as const;
  const report = { bodies, anchors: [pointOf(joint.anchor1()), pointOf(joint.anchor2())] as const };
  const turn = bodies[0].angle - bodies[1].angle;
  switch (joint.type()) {
    case REVOLUTE:
      return { ...report, x: LOCKED, y: LOCKED, angle: ordered(limits(ANGLE)) };
    case FIXED:
      return { ...report, angles: [0, turn], x: LOCKED, y: LOCKED, angle: LOCKED };
    case PRISMATIC: {
      const slop = rapier.integrationParameters.normalizedAllowedLinearError * rapier.lengthUnit;
      const { axis, x, y } = slide(report, ordered(limits(ALONG)), slop);
      return { ...report, angles: [axis, axis + turn], x, y, angle: LOCKED };
    }
    default:
      // A rope joint has a limit, and a spring has none.
      return { ...report, length: Math.max(limits(ALONG)[1], 0) };
  }
}

function ordered([least, most]: [number, number]): [number, number] {
  return [Math.min(least, most), most];
}

/**
 * The axis of a prismatic joint is the way that it has slid, and it may point forward or back. Until that
 * is more than a `slop`, ropes may move it only so far in any direction, and Rapier then shows which is free.
 */
function slide(
  { bodies, anchors }: HostJoint,
  [least, most]: [number, number],
  slop: number,
): { axis: number } & Pick<HostJoint, 'x' | 'y'> {
  const [x, y] = toFrame(bodies[0], fromFrame(bodies[1], anchors[1]));
  const way = [x - anchors[0][0], y - anchors[0][1]];
  const distance = Math.hypot(...way);
  if (distance < slop) return { axis: 0, x: [-slop, slop], y: [-slop, slop] };
  // Of the two, the nearer limit holds until Rapier has let it pass.
  const [near, far] = most < -least ? [most, -least] : [-least, most];
  const limits: [number, number] =
    distance < near + slop ? [-near - slop, near + slop] : [-near, far];
  return { axis: Math.atan2(way[1], way[0]), x: limits, y: LOCKED };
}
