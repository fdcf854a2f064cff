import { type Point, Rope } from 'tugline/rope';
import { along, type Settings, type Size, type World } from '../scene.js';

export function pulley({ width, height }: Size, { left, right, friction }: Settings): World {
  const [x, y, radius] = [width / 2, 90, 48];
  const wheel = { center: [x, y] as Point, radius, friction };

  // One half: a slack tail from the wall to a load, then up and over the wheel.
  const [wall, sag, load]: Point[] = [
    [x - 130, 0.7 * height],
    [x - 95, 0.8 * height],
    [x - radius, 0.55 * height],
  ];
  const tail = [...along(wall, sag, 8), ...along(sag, load, 8)];
  const turn = Array.from({ length: 10 }, (_, i) => ((i + 0.5) * Math.PI) / 20);
  const arc = turn.map(
    (angle): Point => [x - radius * Math.cos(angle), y - radius * Math.sin(angle)],
  );
  const half = [...tail, ...along(load, [x - radius, y], 8), ...arc];
  const mirrored = half.map(([px, py]): Point => [width - px, py]).reverse();

  const rope = Rope.through([...half, ...mirrored], { damping: 0.8 });
  const last = 2 * half.length - 1;
  rope.pin(0);
  rope.pin(last);
  rope.setMass(tail.length, left);
  rope.setMass(last - tail.length, right);
  rope.addCircle(wheel);

  const loads = { [tail.length]: left, [last - tail.length]: right };
  return { strands: [{ rope, pins: [0, last], loads }], obstacles: [wheel], taut: 600 * 980 };
}
