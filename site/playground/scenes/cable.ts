import { type CapsuleOptions, Rope } from 'tugline/rope';
import type { Settings, Size, World } from '../scene.js';

export function cable({ width, height }: Size, { stiffness, load }: Settings): World {
  const [length, y] = [Math.min(0.8 * width, 520), height - 30];
  const floor: CapsuleOptions = { from: [-width, y], to: [2 * width, y], radius: 6, friction: 0.4 };

  const strands = [12, 3, 0.6].map((firmness, i) => {
    const [x, top] = [(width - length) / 2, (0.14 + 0.17 * i) * height];
    // Under the same weight, a cable of twice the length needs four times the EI for the same curve.
    const bending = stiffness * firmness * 6000 * length ** 2;
    const rope = new Rope({
      from: [x, top],
      to: [x + length, top],
      links: 40,
      bending,
      damping: 0.9,
    });
    // Two pins side by side make a clamp.
    rope.pin(0);
    rope.pin(1);
    rope.setMass(40, load);
    rope.addCapsule(floor);
    return { rope, pins: [0, 1], loads: { 40: load }, thickness: 6 - i };
  });
  return { strands, obstacles: [floor], taut: 80 * 980 };
}
