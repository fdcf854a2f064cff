/** The bytes of a wasm module, from the string that `xtask/src/wasm.rs` makes of them. */
export function wasmBytes(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(text, (character) => character.charCodeAt(0) ^ 105);
}
