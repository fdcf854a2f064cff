export type { Point } from './arguments.js';
export type { RopeOptions } from './options.js';
export { Rope, type StraightRopeOptions } from './rope.js';
