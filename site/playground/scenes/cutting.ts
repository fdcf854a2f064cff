import { type CapsuleOptions, type CircleOptions, Rope } from 'tugline/rope';
import {
  along,
  crossedLink,
  farPart,
  type Settings,
  type Size,
  type Strand,
  type World,
} from '../scene.js';

export function cutting({ width, height }: Size, { load, friction }: Settings): World {
  const floor: CapsuleOptions = {
    from: [-width, height - 24],
    to: [2 * width, height - 24],
    radius: 6,
    friction,
  };
  const pegs = [0.28, 0.5, 0.72].map(
    (x): CircleOptions => ({ center: [x * width, 0.72 * height], radius: 14, friction }),
  );

  const strands = [0.05, 0.2, 0.35, 0.5].map((start, i): Strand => {
    const [left, right] = [start * width, (start + 0.45) * width];
    const low = [(left + right) / 2, (0.34 + 0.16 * (i % 2)) * height] as const;
    const down = along([left, 30], low, 7);
    const shape = [...down, ...along(low, [right, 30], 7), [right, 30] as const];
    const rope = Rope.through(shape, { damping: 0.6 });
    const pins = [0, shape.length - 1];
    for (const point of pins) rope.pin(point);
    rope.setMass(down.length, load);
    rope.addCapsule(floor);
    for (const peg of pegs) rope.addCircle(peg);
    return { rope, pins, loads: { [down.length]: load } };
  });

  return {
    strands,
    obstacles: [floor, ...pegs],
    taut: 130 * 980,
    swipe(from, to) {
      for (const strand of [...strands]) {
        const link = crossedLink(strand.rope, from, to);
        if (link >= 0) strands.push(farPart(strand, link, strand.rope.cut(link)));
      }
    },
  };
}
