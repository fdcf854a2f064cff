/** The cord's behaviour, as the element sees it. */

/** What the engine reports, numbered as in `crates/tugline-wasm/src/cord.rs`. */
export const NOTHING = 0;
export const PULLED = 1;
export const TAPPED = 2;
export const RESET = 3;

export type CordEvent = typeof NOTHING | typeof PULLED | typeof TAPPED | typeof RESET;

/** Wasm has no booleans. */
export type Flag = boolean | 0 | 1;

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
  press(x: number, y: number, pendantWidth: number, pendantHeight: number): Flag;
  moveTo(x: number, y: number): CordEvent;
  /** The page has moved under a pointer that holds the cord. One that cannot swing has none. */
  reframe?(x: number, y: number): void;
  touches(x: number, y: number): Flag;
  release(): CordEvent;
  cancel(): CordEvent;
  tug(): void;
  nudge(x: number, y: number): void;
  /** What it hangs from has moved on the screen, by so much. */
  sway(x: number, y: number): void;
  reel(length: number): void;
  step(seconds: number): CordEvent;
  isAsleep(): Flag;
  isHolding(): Flag;
  progress(): number;
  shape(): Shape;
  discard(): void;
}
