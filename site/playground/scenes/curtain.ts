import { type CircleOptions, Rope } from 'tugline/rope';
import type { Settings, Size, World } from '../scene.js';

export function curtain({ width, height }: Size, { wind, damping }: Settings): World {
  const ball: CircleOptions = { center: [0.55 * width, 0.62 * height], radius: 42 };
  const count = Math.round(width / 22);

  const strings = Array.from({ length: count }, (_, i) => {
    const x = width * (0.08 + (0.62 * i) / count);
    const length = height * (0.66 + 0.12 * Math.sin((5 * i) / count));
    const rope = new Rope({
      from: [x, 30],
      to: [x - 0.7 * length, 30 + 0.7 * length],
      links: 28,
      wind: [wind, 0],
      damping,
    });
    rope.pin(0);
    rope.setMass(28, 2);
    return { rope, obstacle: rope.addCircle(ball) };
  });

  return {
    strands: strings.map(({ rope }) => ({ rope, pins: [0], loads: { 28: 2 }, thickness: 2 })),
    obstacles: [ball],
    taut: 45 * 980,
    swipe(_, to) {
      ball.center = to;
      for (const { obstacle } of strings) obstacle.moveTo(...to);
    },
  };
}
