/** Undoes `seven_bit` in `xtask/src/wasm.rs`. */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const unescaped = text.replace(/([#%])(.)/gs, (_, mark: string, character: string) =>
    String.fromCharCode(character.charCodeAt(0) + (mark === '#' ? 128 : 0)),
  );
  return Uint8Array.from(unescaped, (character) => character.charCodeAt(0) ^ 109);
}
