/**
 * Ropes for the bodies of Rapier 2D.
 * @module tugline/rapier
 */

export { type Coupling, couple } from './coupling.js';
