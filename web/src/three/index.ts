/**
 * Draws 3D ropes with three.js, and lets the user drag them.
 * @module tugline/three
 */

export { RopeControls, type RopeControlsEventMap } from './rope-controls.js';
export { RopeBeads, RopeLinks } from './rope-instances.js';
export { RopeRibbon, type RopeRibbonOptions } from './rope-ribbon.js';
export { RopeTube, type RopeTubeOptions } from './rope-tube.js';
