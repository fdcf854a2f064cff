export { type Coupling, couple } from './coupling.js';
