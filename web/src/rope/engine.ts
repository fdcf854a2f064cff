import * as bindings from '#generated/rope.js';
import wasm from '#generated/rope-wasm.js';
import { decode } from '../seven-bit.js';

let compiled = false;

/** The Rust engine, compiled when it is first needed. */
export function engine(): typeof bindings {
  if (!compiled) {
    bindings.initSync({ module: decode(wasm) });
  }
  compiled = true;
  return bindings;
}

/** Refuses a rope, or a copy of one, that there is no memory left for. */
export function makeRoom(links: number, obstacles: number): void {
  engine().makeRoom(links > 0 ? Math.min(links, 1e6) : 0, obstacles);
}
