/** The Rust `Shade`, behind the exports of `crates/tugline-wasm/src/shade.rs`. */

import type { CordOptions, Engine } from '../element/engine.js';
import type { View } from '../element/view.js';
import { type Address, wasmCord, wasmExports } from '../element/wasm-cord.js';
import type { Picture } from './picture.js';

interface Exports {
  memory: WebAssembly.Memory;
  fit_shade(isOnCeiling: boolean): Address;
  discard_shade(shade: Address): void;
  /** Points to the turns of the arm and the head, and the socket's shift in x and y. */
  step_shade(shade: Address, cord: Address, unit: number, seconds: number): Address;
  is_shade_still(shade: Address): 0 | 1;
}

/** A cord that hangs from a shade, which dips as it is drawn. The origin is the socket at rest. */
export function cordOnShade(
  options: CordOptions,
  view: View,
  picture: Picture,
): Engine | undefined {
  const cord = wasmCord(options);
  if (!cord || options.reducedMotion) return cord;
  const wasm = wasmExports() as unknown as Exports;
  const shade = wasm.fit_shade(picture.kind === 'ceiling');
  let unit = picture.measureUnit();
  let shift = [0, 0];
  let pointer: [x: number, y: number] = [0, 0];
  const fromSocket = (x: number, y: number): [number, number] => [x - shift[0], y - shift[1]];
  const point = (x: number, y: number): [number, number] => {
    pointer = [x, y];
    return fromSocket(x, y);
  };
  return {
    ...cord,
    press(x, y, width, height) {
      unit = picture.measureUnit();
      return cord.press(...point(x, y), width, height);
    },
    tug() {
      unit = picture.measureUnit();
      cord.tug();
    },
    reel(length) {
      unit = picture.measureUnit();
      cord.reel(length);
    },
    moveTo: (x, y) => cord.moveTo(...point(x, y)),
    reframe: (x, y) => cord.reframe(...point(x, y)),
    touches: (x, y) => cord.touches(...fromSocket(x, y)),
    step(seconds) {
      const pose = wasm.step_shade(shade, cord.address, unit, seconds);
      const [arm, head, x, y] = new Float64Array(wasm.memory.buffer, pose, 4);
      picture.turn(arm, head);
      // The cord's box may be turned against the lamp.
      const [sin, cos] = [Math.sin(view.turn) * unit, Math.cos(view.turn) * unit];
      shift = [x * cos + y * sin, y * cos - x * sin];
      cord.reframe(...fromSocket(...pointer));
      return cord.step(seconds);
    },
    isAsleep: () => cord.isAsleep() && wasm.is_shade_still(shade),
    shape() {
      const { direction, points } = cord.shape();
      return { direction, points: points.map((value, i) => value + shift[i % 2]) };
    },
    discard() {
      cord.discard();
      wasm.discard_shade(shade);
      picture.turn(0, 0);
    },
  };
}
