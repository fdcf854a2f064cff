import type { Rope } from 'tugline/rope';

function lengthOf({ points }: Rope): number {
  let length = 0;
  for (let i = 2; i < points.length; i += 2) {
    length += Math.hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1]);
  }
  return length;
}

/** Measures a rope's stretch, and what stepping it costs. */
export class Gauge {
  #rope: Rope;
  #restLength: number;
  // A browser's clock is too coarse to time one step, but its errors cancel over many.
  #spent = 0;
  #simulated = 0;

  constructor(rope: Rope) {
    this.#rope = rope;
    this.#restLength = lengthOf(rope);
  }

  step(seconds: number): void {
    if (this.#rope.asleep) return;
    const start = performance.now();
    this.#rope.step(seconds);
    this.#spent += performance.now() - start;
    this.#simulated += seconds;
  }

  toString(): string {
    const stretch = Math.max(lengthOf(this.#rope) / this.#restLength - 1, 0) * 100;
    const micros = (1000 * this.#spent) / (60 * this.#simulated || 1);
    return `stretch ${stretch.toFixed(stretch < 1 ? 3 : 0)}%\n${micros.toFixed(0)} µs a frame`;
  }
}
