/** The Rust `Cord`, behind the exports of `crates/tugline-wasm/src/cord.rs`. */

import type { CordEvent, CordOptions, Engine, Shape } from './engine.js';

/** The module as text. The build puts it at the top of the bundle. */
declare const CORD_WASM: string;

/** A place in the module's memory. */
type Address = number;

interface Exports {
  memory: WebAssembly.Memory;
  hang(length: number, elastic: boolean, reducedMotion: boolean): Address;
  discard(cord: Address): void;
  press(cord: Address, x: number, y: number, width: number, height: number): 0 | 1;
  move_to(cord: Address, x: number, y: number): CordEvent;
  release(cord: Address): CordEvent;
  cancel(cord: Address): CordEvent;
  tug(cord: Address): void;
  step(cord: Address, seconds: number): CordEvent;
  is_asleep(cord: Address): 0 | 1;
  /** Points to a count, and then that many numbers: the pendant's direction, and the points. */
  shape(cord: Address): Address;
}

/** `null` where wasm cannot run. */
let compiled: Exports | null | undefined;

/** Nothing, where wasm cannot run. */
export function wasmCord({ length, elastic, reducedMotion }: CordOptions): Engine | undefined {
  if (compiled === undefined) compiled = compile();
  const wasm = compiled;
  if (!wasm) return undefined;
  const cord = wasm.hang(length, elastic, reducedMotion);
  return {
    press: (x, y, width, height) => !!wasm.press(cord, x, y, width, height),
    moveTo: (x, y) => wasm.move_to(cord, x, y),
    release: () => wasm.release(cord),
    cancel: () => wasm.cancel(cord),
    tug: () => wasm.tug(cord),
    step: (seconds) => wasm.step(cord, seconds),
    isAsleep: () => !!wasm.is_asleep(cord),
    shape(): Shape {
      const address = wasm.shape(cord);
      const numbers = new Float64Array(wasm.memory.buffer, address);
      const [x, y, ...points] = numbers.subarray(1, 1 + numbers[0]);
      return { direction: [x, y], points };
    },
    free: () => wasm.discard(cord),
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

/** Undoes `seven_bit` in `xtask/src/wasm.rs`. */
function decode(text: string): Uint8Array<ArrayBuffer> {
  const unescaped = text.replace(/([#%])(.)/gs, (_, mark: string, character: string) =>
    String.fromCharCode(character.charCodeAt(0) + (mark === '#' ? 128 : 0)),
  );
  return Uint8Array.from(unescaped, (character) => character.charCodeAt(0) ^ 105);
}
