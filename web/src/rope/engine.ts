import * as bindings from '#generated/rope.js';
import wasm from '#generated/rope-wasm.js';

let compiled = false;

/** The Rust engine, compiled when it is first needed. */
export function engine(): typeof bindings {
  if (!compiled) {
    bindings.initSync({ module: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)) });
  }
  compiled = true;
  return bindings;
}
