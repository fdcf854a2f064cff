/** The hashes of long runs, which native code and wasm must share. */

import { readFileSync } from 'node:fs';
import { ROOT } from './server.js';

export const OFFSET_BASIS = 0x811c9dc5;

export const readTrace = (name) =>
  readFileSync(`${ROOT}crates/tugline/tests/engine/traces/${name}`, 'utf8');

/** FNV-1a, carried on over some lists of numbers. */
export function mix(before, lists) {
  let hash = before;
  for (const { buffer } of lists) {
    for (const byte of new Uint8Array(buffer)) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return hash;
}

export const hex = (hash) => (hash >>> 0).toString(16).padStart(8, '0');
