/** The home page's rope: a heavy ball on a light rope, among pegs. */

import { CanvasWorld } from 'tugline/canvas';
import { type Point, World } from 'tugline/rope';

const PEGS: Point[] = [
  [218, 205],
  [90, 90],
];

export function startToy(canvas: HTMLCanvasElement): void {
  const world = new World({ damping: 0.7 });
  for (const center of PEGS) world.addCircle({ center, radius: 13, friction: 0.15 });

  // It starts in mid-swing, unless the user wants no motion that they have not caused.
  const isCalm = matchMedia('(prefers-reduced-motion)').matches;
  const at: Point = isCalm ? [245, 340] : [560, 24];
  const rope = world.addRope({ from: [245, 24], to: at, links: 48, radius: 4 });
  rope.pin(0);
  const ball = world.addBody({ at, radius: 27, mass: 1000, friction: 0.4 });
  world.attach(rope, 48, ball);

  new CanvasWorld(canvas, world, {
    view: [0, 0, 600, 400],
    pattern: 'twisted',
    over(context) {
      const [x, y] = ball.position;
      Object.assign(context, { font: '600 15px system-ui', textAlign: 'center' });
      context.fillStyle = '#3a2508';
      context.fillText('1000', x, y + 5);
    },
  });
}
