/** What `tugline/rope` and `tugline/3d` both export. */

export type { Body, BodyOptions } from './body.js';
export type { Obstacle } from './obstacle.js';
export type { RopeOptions } from './options.js';
export type { Break, Contact, Hit, Outline, Thing } from './reports.js';
export { type HangingRopeOptions, Rope, type StraightRopeOptions } from './rope.js';
export type { Slider, SliderOptions } from './slider.js';
export type { Snapshot, WorldSnapshot } from './snapshot.js';
export type { Tie, TieOptions } from './tie.js';
export type { Winch, WinchOptions } from './winch.js';
export { type QueryOptions, World, type WorldOptions } from './world.js';
export type { WorldRope, WorldRopeOptions } from './world-rope.js';
