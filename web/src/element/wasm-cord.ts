/** The Rust `Cord`, behind the exports of `crates/tugline-wasm/src/cord.rs`. */

import { decode } from '../seven-bit.js';
import type { CordOptions, Engine, Shape } from './engine.js';

/** The module as text. The build puts it at the top of the bundle. */
declare const CORD_WASM: string;

/** A place in the module's memory. */
export type Address = number;

/** The engine's calls that pass only numbers. Each export takes the cord's address first. */
type Calls = Required<Omit<Engine, 'shape'>>;

type Exports = {
  [Name in keyof Calls]: (
    cord: Address,
    ...rest: Parameters<Calls[Name]>
  ) => ReturnType<Calls[Name]>;
} & {
  memory: WebAssembly.Memory;
  hang(length: number, elastic: boolean, reducedMotion: boolean): Address;
  /** Points to a count, and then that many numbers: the pendant's direction, and the points. */
  shape(cord: Address): Address;
};

/** `null` where wasm cannot run. */
let compiled: Exports | null | undefined;

export function wasmExports(): Exports | null {
  if (compiled === undefined) compiled = compile();
  return compiled;
}

/** Nothing, where wasm cannot run. */
export function wasmCord({
  length,
  elastic,
  reducedMotion,
}: CordOptions): (Required<Engine> & { address: Address }) | undefined {
  const wasm = wasmExports();
  if (!wasm) return undefined;
  const cord = wasm.hang(length, elastic, reducedMotion);
  return {
    address: cord,
    press: wasm.press.bind(null, cord),
    moveTo: wasm.moveTo.bind(null, cord),
    reframe: wasm.reframe.bind(null, cord),
    touches: wasm.touches.bind(null, cord),
    release: wasm.release.bind(null, cord),
    cancel: wasm.cancel.bind(null, cord),
    tug: wasm.tug.bind(null, cord),
    nudge: wasm.nudge.bind(null, cord),
    sway: wasm.sway.bind(null, cord),
    reel: wasm.reel.bind(null, cord),
    step: wasm.step.bind(null, cord),
    isAsleep: wasm.isAsleep.bind(null, cord),
    isHolding: wasm.isHolding.bind(null, cord),
    progress: wasm.progress.bind(null, cord),
    discard: wasm.discard.bind(null, cord),
    shape(): Shape {
      const address = wasm.shape(cord);
      const numbers = new Float64Array(wasm.memory.buffer, address);
      const [x, y, ...points] = numbers.subarray(1, 1 + numbers[0]);
      return { direction: [x, y], points };
    },
  };
}

function compile(): Exports | null {
  let cause = 'this browser has no WebAssembly';
  try {
    const bytes = decode(CORD_WASM);
    cause = WebAssembly.validate(bytes)
      ? "script-src must allow 'wasm-unsafe-eval'"
      : 'this browser has no WebAssembly SIMD, or the script is damaged';
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Exports;
  } catch {
    console.warn(`<pull-cord> cannot swing: ${cause}.`);
    return null;
  }
}
