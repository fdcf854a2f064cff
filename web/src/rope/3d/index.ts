/**
 * Ropes and worlds in 3D.
 * @module tugline/3d
 */

export type { BallOptions as SphereOptions, CapsuleOptions } from '../shapes.js';
export * from '../shared.js';
export type { Nearest } from './members.js';
export type { Point, Points, Rotation } from './point.js';
export type { HullOptions, MeshOptions } from './scenery.js';
