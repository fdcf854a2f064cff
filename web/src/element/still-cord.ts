import { type CordEvent, type Engine, NOTHING, PULLED, TAPPED } from './engine.js';

/**
 * The cord until something moves it, and for good on pages where wasm cannot run. It switches for a
 * tap on the pendant or a drag down, at the engine's distances, and never moves.
 */
export function stillCord(length: number): Engine {
  let press: [x: number, y: number] | undefined;
  let tap = false;
  let progress = 0;
  const nothing = (): CordEvent => NOTHING;
  const end = (event: CordEvent): CordEvent => {
    press = undefined;
    tap = false;
    progress = 0;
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
      progress = Math.max(y - press[1], 0) / 24;
      return progress >= 1 ? end(PULLED) : NOTHING;
    },
    touches: () => false,
    release: () => end(tap ? TAPPED : NOTHING),
    cancel: () => end(NOTHING),
    tug: nothing,
    nudge: nothing,
    sway: nothing,
    reel: (to) => (length = to),
    step: nothing,
    isAsleep: () => true,
    isHolding: () => !!press,
    progress: () => progress,
    shape: () => ({ direction: [0, 1], points: [0, 0, 0, length] }),
    discard: nothing,
  };
}

/** A still cord's points, as many as the engine's cord has. Its two ends are enough to draw it. */
export function straight(length: number): number[] {
  const links = Math.min(Math.max(Math.floor(length / 8), 4), 40);
  return Array.from({ length: 2 * links + 2 }, (_, i) => (i % 2) * (i >> 1) * (length / links));
}
