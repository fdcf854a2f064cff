import * as bindings from '#generated/rope.js';
import wasm from '#generated/rope-wasm.js';
import { wasmBytes } from '../wasm.js';

let compiled = false;

/** The Rust engine, compiled when it is first needed. */
export function engine(): typeof bindings {
  if (!compiled) bindings.initSync({ module: wasmBytes(wasm) });
  compiled = true;
  return bindings;
}
