export type { Point } from './arguments.js';
export type { CapsuleOptions, CircleOptions, Obstacle } from './obstacle.js';
export type { RopeOptions } from './options.js';
export { Rope, type StraightRopeOptions } from './rope.js';
