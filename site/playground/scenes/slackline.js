import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.9 });
for (const x of [43, 557]) world.addCapsule({ from: [x, 100], to: [x, 900], radius: 4.5 });
const rope = world.addRope({
  from: [50, 110],
  to: [550, 110],
  links: 70,
  length: 505,
  radius: 2.2,
  stiffness: 2e7,
});
for (const end of [0, 70]) rope.pin(end);
const [x, y] = rope.points.slice(2 * 28);
world.attach(rope, 28, world.addBody({ at: [x, y], radius: 16, mass: 10 }));

export const settings = { load: 150, slack: 8 };
export function tune() {
  rope.setMass(28, settings.load - 10);
}
tune();

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  pattern: 'twisted',
  taut: 1000 * 980,
  step(seconds) {
    const left = 500 + 5 * settings.slack - rope.length;
    if (Math.abs(left) > 0.05) rope.setLength(rope.length + 4 * left * seconds);
    world.step(seconds);
  },
});
