/** `#` marks a byte of 128 or more, and `%` one that stands for itself. */
const [HIGH, LITERAL] = [35, 37];

const MASK = 109;

/** Undoes `seven_bit` in `xtask/src/wasm.rs`. */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new TextEncoder().encode(text);
  let count = 0;
  for (let i = 0; i < bytes.length; i++) {
    let byte = bytes[i];
    if (byte === HIGH) byte = bytes[++i] + 128;
    else if (byte === LITERAL) byte = bytes[++i];
    bytes[count++] = byte ^ MASK;
  }
  return bytes.subarray(0, count);
}
