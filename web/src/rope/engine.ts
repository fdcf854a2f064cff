import * as bindings from '#generated/rope.js';
import wasm from '#generated/rope-wasm.js';
import { decode } from '../seven-bit.js';

let compiled: bindings.InitOutput | undefined;
let numbers: Float64Array = new Float64Array();

/** The Rust engine, compiled when it is first needed. */
export function engine(): typeof bindings {
  compiled ??= bindings.initSync({ module: decode(wasm) });
  return bindings;
}

/** All of its memory, until that next grows. */
export function memory(): Float64Array {
  if (compiled && !numbers.length) numbers = new Float64Array(compiled.memory.buffer);
  return numbers;
}

/** Refuses a rope, or a copy of one, that there is no memory left for. */
export function makeRoom(links: number, obstacles: number): void {
  engine().makeRoom(links > 0 ? Math.min(links, 1e6) : 0, obstacles);
}
