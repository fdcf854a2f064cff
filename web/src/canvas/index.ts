/**
 * Draws 2D ropes on a canvas, and lets the user drag them.
 * @module tugline/canvas
 */

export { CanvasRope, type CanvasRopeOptions } from './canvas-rope.js';
export { CanvasWorld, type CanvasWorldOptions } from './canvas-world.js';
export type { Drag } from './drags.js';
export type { Pattern } from './patterns.js';
