/** The cord's behaviour, as the element sees it. */

/** What the engine reports, numbered as in `crates/tugline-wasm/src/cord.rs`. */
export const NOTHING = 0;
export const PULLED = 1;
export const TAPPED = 2;
export const RESET = 3;

export type CordEvent = typeof NOTHING | typeof PULLED | typeof TAPPED | typeof RESET;

export interface CordOptions {
  length: number;
  elastic: boolean;
  reducedMotion: boolean;
}

/** A cord as it is to be drawn. */
export interface Shape {
  /** The unit vector from the pendant's top to its bottom. */
  direction: [x: number, y: number];
  /** `x0, y0, x1, y1, …`, anchor first. */
  points: number[];
}

/** A cord in pixels, hanging from the origin. */
export interface Engine {
  /** Tells whether the press took the cord. */
  press(x: number, y: number, pendantWidth: number, pendantHeight: number): boolean;
  moveTo(x: number, y: number): CordEvent;
  release(): CordEvent;
  cancel(): CordEvent;
  tug(): void;
  step(seconds: number): CordEvent;
  isAsleep(): boolean;
  shape(): Shape;
  free(): void;
}
