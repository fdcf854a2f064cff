/** How engines are tuned and timed. */

/** They take turns, at least this often and for this long. Each frame counts at its best. */
const ROUNDS = 5;
const MILLISECONDS = 4000;

/** Each first runs untimed for this many milliseconds, since V8 optimises only wasm that has run a while. */
const WARM_UP = 500;

interface Timed {
  /** `count` is how many frames there have then been. */
  frame(count: number): void;
  free(): void;
}

/** For each of some `makers`, the microseconds of a frame, in a run of so many. */
export function timeInTurns(
  makers: (() => Timed)[],
  frames: number,
): { mean: number; worst: number }[] {
  const all = makers.map(() => new Float64Array(frames).fill(Infinity));
  for (const make of makers) {
    const end = performance.now() + WARM_UP;
    while (performance.now() < end) time(make(), new Float64Array(frames));
  }
  const end = performance.now() + MILLISECONDS;
  for (let round = 0; round < ROUNDS || performance.now() < end; round++) {
    for (const [i, make] of makers.entries()) time(make(), all[i]);
  }
  return all.map((bests) => ({
    mean: bests.reduce((sum, best) => sum + best) / frames,
    worst: Math.max(...bests),
  }));
}

/** The least count, up to 256, that `holds`, by bisection. It must first be worth a try. */
export function fewest(
  holds: (count: number) => boolean,
  isWorthATry = (_: number): boolean => true,
): number | undefined {
  let enough = [1, 2, 4, 8, 16, 32, 64, 128, 256].find(
    (count) => isWorthATry(count) && holds(count),
  );
  if (!enough) return undefined;
  for (let short = enough >> 1; enough - short > 1; ) {
    const middle: number = (short + enough) >> 1;
    if (holds(middle)) enough = middle;
    else short = middle;
  }
  return enough;
}

/** Runs a frame for each of the `bests`, and lowers it to that frame's microseconds. */
export function time(simulation: Timed, bests: Float64Array): Float64Array {
  let last = performance.now();
  for (let frame = 0; frame < bests.length; frame++) {
    simulation.frame(frame + 1);
    const now = performance.now();
    bests[frame] = Math.min(bests[frame], 1000 * (now - last));
    last = now;
  }
  simulation.free();
  return bests;
}
