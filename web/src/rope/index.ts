export type { Point, Points } from './arguments.js';
export type { Body, BodyOptions, Tie } from './body.js';
export {
  Exchange,
  type HostBody,
  type HostCollider,
  type MetCollider,
  type Reply,
} from './exchange.js';
export type { Obstacle } from './obstacle.js';
export type { RopeOptions } from './options.js';
export { Rope, type StraightRopeOptions } from './rope.js';
export type { CapsuleOptions, CircleOptions, PolygonOptions } from './shapes.js';
export type { Snapshot } from './snapshot.js';
export type { Nearest } from './strand.js';
export { World, type WorldOptions, type WorldSnapshot } from './world.js';
export type { WorldRope, WorldRopeOptions } from './world-rope.js';
