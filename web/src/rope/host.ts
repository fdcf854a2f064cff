/** What is said of another engine's things, and the lists of numbers that this crosses to the engine as. */

import * as check from '../arguments.js';
import { number, type Point, type Points, point, wrongType } from '../arguments.js';

/** A body of another engine, the host, at one moment. */
export interface HostBody {
  /** Where its frame's origin is. */
  position: Point;
  angle: number;
  /** The velocity of its centre of mass. Default: 0. */
  velocity?: Point;
  spin?: number;
  /** Without one, ropes cannot move it: it is fixed, or kinematic. */
  mass?: number;
  /** Without one, ropes cannot turn it. */
  inertia?: number;
  /** Its centre of mass, in its frame. Default: the origin. */
  center?: Point;
  locked?: readonly [x: boolean, y: boolean, turn: boolean];
  /** It stays asleep until the ropes move it. */
  asleep?: boolean;
  /** Its ties then hold nothing. */
  disabled?: boolean;
  /** The host's id for it. The world keeps that, also in its snapshots. */
  key?: number;
}

/** All of a host's collider but its shape and its place. */
export interface HostSurface {
  /** The host's id for it. The world keeps that, also in its snapshots. */
  key?: number;
  friction: number;
  /** The share of its speed with which its body bounces off a rope. Default: 0. */
  bounce?: number;
  /** It is added to the radius. Default: 0. */
  skin?: number;
  layer?: number;
  mask?: number;
  sensor?: boolean;
  /** It is as if it were not there. */
  disabled?: boolean;
}

/** A collider in its own frame: all that is within `radius` of some convex pieces. */
export interface HostShape extends HostSurface {
  /** Each is a point, the two ends of a segment, or the corners of a polygon. */
  pieces: readonly Points[];
  /** One for all the pieces, or one for each. */
  radius: number | readonly number[];
}

/**
 * The least and the most. They are the same for what is locked. Default: free.
 * @inline
 */
type Limits = readonly [least: number, most: number];

/** A motor or a spring of a host's joint. */
export interface HostMotor {
  /** Its force grows by these for each unit that it is off its place, and off its speed. */
  stiffness: number;
  damping: number;
  /** How much more force it has than it had in the host's step. */
  spare: number;
  /** Whether the stiffness and the damping are for each unit of the mass that it moves. */
  perMass?: boolean;
}

/** A host's joint. It has a frame on each of its bodies, and limits how the second is placed in the first. */
export interface HostJoint {
  bodies: readonly [HostBody, HostBody];
  /** The origins of its two frames, each in its own body's frame. */
  anchors: readonly [Point, Point];
  angles?: readonly [number, number];
  x?: Limits;
  y?: Limits;
  angle?: Limits;
  /** The most that its anchors may be apart. */
  length?: number;
  /** Along x, along y, of the angle, and of the distance. */
  motors?: readonly [HostMotor, HostMotor, HostMotor, HostMotor];
}

const FREE: Limits = [-Infinity, Infinity];

function object<T>(name: string, value: T): T {
  if (typeof value !== 'object' || !value) throw wrongType(name, 'an object', value);
  return value;
}

function two<T>(name: string, value: readonly T[]): readonly T[] {
  if (!Array.isArray(value) || value.length !== 2) throw wrongType(name, 'an array of 2', value);
  return value;
}

function flag(name: string, value: unknown = false): number {
  return Number(check.boolean(name, value));
}

export function keyOf(name: string, key: unknown): number {
  return check.optional(check.finite, name, key) ?? NaN;
}

export function bodyNumbers(name: string, body: HostBody): Float64Array {
  const { position, angle, velocity = [0, 0], spin = 0, center = [0, 0] } = object(name, body);
  const { mass = 0, inertia = 0, locked = [false, false, false] } = body;
  if (!Array.isArray(locked) || locked.length !== 3)
    throw wrongType('locked', '[x, y, turn]', locked);
  // It is called for each body in each step, and spreading these would take most of the time.
  const [x, y] = point('position', position);
  const [vx, vy] = point('velocity', velocity);
  const [centerX, centerY] = point('center', center);
  return new Float64Array([
    x,
    y,
    number('angle', angle),
    vx,
    vy,
    number('spin', spin),
    number('mass', mass),
    number('inertia', inertia),
    centerX,
    centerY,
    keyOf('key', body.key),
    flag('locked[0]', locked[0]),
    flag('locked[1]', locked[1]),
    flag('locked[2]', locked[2]),
    flag('asleep', body.asleep),
    flag('disabled', body.disabled),
  ]);
}

export function surfaceNumbers(surface: HostSurface): number[] {
  const { key, friction, bounce = 0, skin = 0, layer = 1, mask = -1 } = object('collider', surface);
  return [
    keyOf('key', key),
    number('friction', friction),
    number('bounce', bounce),
    number('skin', skin),
    check.bits('layer', layer),
    check.bits('mask', mask),
    flag('sensor', surface.sensor),
    flag('disabled', surface.disabled),
  ];
}

export function shapeNumbers(shape: HostShape): Float64Array {
  const [numbers, { pieces, radius }] = [surfaceNumbers(shape), shape];
  if (!Array.isArray(pieces)) throw wrongType('pieces', 'an array', pieces);
  for (const [i, piece] of pieces.entries()) {
    const corners = check.points('points', piece, check.MOST_POINTS);
    numbers.push(number('radius', Array.isArray(radius) ? radius[i] : radius), corners.length / 2);
    for (const part of corners) numbers.push(part);
  }
  return Float64Array.from(numbers);
}

export function jointNumbers(joint: HostJoint): [Float64Array, Float64Array, Float64Array] {
  const { bodies, anchors, angles = [0, 0], length = Infinity } = object('joint', joint);
  const limits = (['x', 'y', 'angle'] as const).flatMap((name) =>
    two(name, joint[name] ?? FREE).map((limit) => number(name, limit)),
  );
  const [first, second] = two('bodies', bodies).map((body, i) => bodyNumbers(`bodies[${i}]`, body));
  const places = two('anchors', anchors).flatMap((anchor, i) => point(`anchors[${i}]`, anchor));
  const numbers = [...places, ...point('angles', angles), ...limits, number('length', length)];
  for (let i = 0; i < 4; i++) {
    const motor = joint.motors ? object(`motors[${i}]`, joint.motors[i]) : undefined;
    for (const name of ['stiffness', 'damping', 'spare'] as const)
      numbers.push(motor ? number(name, motor[name]) : 0);
    numbers.push(flag('perMass', motor?.perMass));
  }
  return [Float64Array.from(numbers), first, second];
}
