/**
 * Ropes and worlds in 2D.
 * @module tugline/rope
 */

export type { Point, Points } from '../arguments.js';
export type { Nearest } from './2d/members.js';
export type { ChainOptions, PolygonOptions } from './2d/scenery.js';
export { Exchange, type HostCollider, type MetCollider, type Reply } from './exchange.js';
export { Hand, type HandOptions } from './hand.js';
export type { HostBody, HostJoint, HostMotor, HostShape, HostSurface } from './host.js';
export type { BallOptions as CircleOptions, CapsuleOptions } from './shapes.js';
export * from './shared.js';
