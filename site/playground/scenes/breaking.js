import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.8, solid: true });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
for (const x of [-99, 514]) {
  world.addPolygon({ points: [x, 170, x + 185, 170, x + 185, 372, x, 372], friction: 0.6 });
}
const bridge = world.addRope({
  from: [90, 173],
  to: [510, 173],
  links: 42,
  length: 445,
  radius: 3,
  // A rope that gave nothing would snap at the least jolt.
  stiffness: 2e7,
  friction: 0.6,
});
for (const end of [0, 42]) bridge.pin(end);

const WEIGHT = 60 * 980;
function drop(x = 0, y = 0) {
  if (world.bodies.length >= 10) world.bodies[0].remove();
  const points = [-16, -16, 16, -16, 16, 16, -16, 16];
  world.addBody({ at: [x, y], points, radius: 2, mass: 60, friction: 0.6 });
}
for (const x of [280, 320]) drop(x, 210);

export const settings = { strength: 12 };
export function tune() {
  for (const rope of world.ropes) rope.strength = settings.strength * WEIGHT;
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
  taut: 12 * WEIGHT,
  bodyColor: '#b9793f',
  tap: ([x]) => drop(Math.min(Math.max(x, 20), 580), 120),
  over(context) {
    Object.assign(context, { strokeStyle: '#0000003d', lineWidth: 2.5 });
    for (const crate of world.bodies) {
      context.save();
      context.translate(...crate.position);
      context.rotate(crate.angle);
      context.stroke(new Path2D('M-12-12H12V12H-12ZL12 12M12-12L-12 12'));
      context.restore();
    }
  },
});
