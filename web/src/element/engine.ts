/** The cord's behaviour: the Rust engine, or a still cord where wasm cannot run. */

import { wasmBytes } from '../wasm.js';

/** The build puts this at the top of the module. */
declare const CORD_WASM: string;

/** What the engine reports, numbered as in `crates/tugline-wasm/src/cord.rs`. 0 is nothing. */
export const PULLED = 1;
export const TAPPED = 2;
export const RESET = 3;

/** A cord in pixels, hanging from the origin. `press` and `asleep` return 0 or 1; the rest, events. */
export interface Engine {
  press(x: number, y: number, pendantWidth: number, pendantHeight: number): number;
  moveTo(x: number, y: number): number;
  release(): number;
  cancel(): number;
  tug(): void;
  advance(seconds: number): number;
  asleep(): number;
  /** Number `index` of the pendant's direction and then the points, as x and y. NaN ends them. */
  shape(index: number): number;
  discard(): void;
}

/** `hang` returns a cord's address, which each method of `Engine` takes as its first argument. */
type Exports = Record<string, (...numbers: (number | boolean)[]) => number>;

let exports: Exports | undefined;

export function hangCord(length: number, elastic: boolean, reducedMotion: boolean): Engine {
  exports ??= compile();
  const address = exports.hang?.(length, elastic, reducedMotion);
  if (!address) return stillCord(length);
  const engine: Exports = {};
  for (const [name, method] of Object.entries(exports)) {
    engine[name] = (...numbers) => method(address, ...numbers);
  }
  return engine as unknown as Engine;
}

/** There are no exports where wasm is forbidden or absent. */
function compile(): Exports {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(wasmBytes(CORD_WASM)))
      .exports as Exports;
  } catch {
    console.warn("<pull-cord> needs WebAssembly to swing. Allow 'wasm-unsafe-eval' in script-src.");
    return {};
  }
}

/** Switches for a tap on the pendant or a drag down, at the engine's distances, and never moves. */
function stillCord(length: number): Engine {
  let press: [x: number, y: number] | undefined;
  let tap = false;
  const nothing = (): number => 0;
  const end = (event: number): number => {
    press = undefined;
    tap = false;
    return event;
  };
  return {
    press(x, y) {
      press = [x, y];
      tap = y > length - 6;
      return 1;
    },
    moveTo(x, y) {
      if (!press) return 0;
      tap &&= Math.hypot(x - press[0], y - press[1]) <= 10;
      return y - press[1] >= 24 ? end(PULLED) : 0;
    },
    release: () => end(tap ? TAPPED : 0),
    cancel: () => end(0),
    tug: nothing,
    advance: nothing,
    asleep: () => 1,
    shape: (index) => [0, 1, 0, 0, 0, length][index] ?? Number.NaN,
    discard: nothing,
  };
}
