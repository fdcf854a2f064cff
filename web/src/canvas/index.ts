export { CanvasRope, type CanvasRopeOptions } from './canvas-rope.js';
