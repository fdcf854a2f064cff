import { Rope } from 'tugline/rope';
import type { Settings, Size, World } from '../scene.js';

export function slackline({ width, height }: Size, { load, slack, stiffness }: Settings): World {
  const [left, right, y] = [0.08 * width, 0.92 * width, 0.28 * height];
  const length = (right - left) * (1 + slack / 100);

  const rope = new Rope({
    from: [left, y],
    to: [left + length, y],
    links: 80,
    stiffness,
    damping: 0.5,
  });
  rope.pin(0);
  rope.pin(80, right, y);
  rope.setMass(32, load);
  rope.step(0.1);

  return { strands: [{ rope, pins: [0, 80], loads: { 32: load } }], taut: 1000 * 980 };
}
