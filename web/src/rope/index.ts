export type { Point, Points } from './arguments.js';
export type { CapsuleOptions, CircleOptions, Obstacle, PolygonOptions } from './obstacle.js';
export type { RopeOptions } from './options.js';
export { type Nearest, Rope, type StraightRopeOptions } from './rope.js';
export type { Snapshot } from './snapshot.js';
