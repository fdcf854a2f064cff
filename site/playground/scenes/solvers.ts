import { Rope } from 'tugline/rope';
import type { Settings, Size, World } from '../scene.js';

export function solvers({ width, height }: Size, { load, iterations }: Settings): World {
  const length = Math.min(0.36 * height, 0.3 * width);
  const kinds = [
    { title: 'direct', x: 0.25 * width, options: {} },
    { title: 'Verlet', x: 0.75 * width, options: { solver: 'verlet', iterations } },
  ] as const;

  const strands = kinds.map(({ title, x, options }) => {
    const to = [x + 0.6 * length, 36 + 0.8 * length] as const;
    const rope = new Rope({ from: [x, 36], to, links: 36, damping: 0.3, ...options });
    rope.pin(0);
    rope.setMass(36, load);
    return { rope, title, pins: [0], loads: { 36: load } };
  });
  return { strands, taut: 300 * 980 };
}
