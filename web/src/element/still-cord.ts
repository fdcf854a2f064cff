import { type CordEvent, type Engine, NOTHING, PULLED, TAPPED } from './engine.js';

/**
 * The cord for pages where wasm cannot run. It switches for a tap on the pendant or a drag down,
 * at the engine's distances, and never moves.
 */
export function stillCord(length: number): Engine {
  let press: [x: number, y: number] | undefined;
  let tap = false;
  const nothing = (): CordEvent => NOTHING;
  const end = (event: CordEvent): CordEvent => {
    press = undefined;
    tap = false;
    return event;
  };
  return {
    press(x, y) {
      press = [x, y];
      tap = y > length - 6;
      return true;
    },
    moveTo(x, y) {
      if (!press) return NOTHING;
      tap &&= Math.hypot(x - press[0], y - press[1]) <= 10;
      return y - press[1] >= 24 ? end(PULLED) : NOTHING;
    },
    release: () => end(tap ? TAPPED : NOTHING),
    cancel: () => end(NOTHING),
    tug: nothing,
    step: nothing,
    isAsleep: () => true,
    shape: () => ({ direction: [0, 1], points: [0, 0, 0, length] }),
    free: nothing,
  };
}
