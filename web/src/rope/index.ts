export type { Point, Points } from '../arguments.js';
export type { Body, BodyOptions } from './body.js';
export {
  Exchange,
  type HostBody,
  type HostCollider,
  type MetCollider,
  type Reply,
} from './exchange.js';
export { Hand, type HandOptions } from './hand.js';
export type { Obstacle } from './obstacle.js';
export type { RopeOptions } from './options.js';
export type { Break, Contact, Hit, Outline, Thing } from './reports.js';
export { type HangingRopeOptions, Rope, type StraightRopeOptions } from './rope.js';
export type { CapsuleOptions, ChainOptions, CircleOptions, PolygonOptions } from './shapes.js';
export type { Slider, SliderOptions } from './slider.js';
export type { Snapshot, WorldSnapshot } from './snapshot.js';
export type { Nearest } from './strand.js';
export type { Tie, TieOptions } from './tie.js';
export type { Winch, WinchOptions } from './winch.js';
export { type QueryOptions, World, type WorldOptions } from './world.js';
export type { WorldRope, WorldRopeOptions } from './world-rope.js';
