import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.5 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
const sweet = world.addBody({ at: [215, 150], radius: 19, mass: 60, friction: 0.6 });
for (const [x, y, length] of [
  [120, 40, 160],
  [290, 30, 165],
  [410, 36, 232],
]) {
  const rope = world.addRope({ from: [x, y], to: [215, 150], links: 24, length, radius: 2.2 });
  rope.pin(0);
  world.attach(rope, 24, sweet);
}

// A bowl to land it in.
const bowl = [450, 326, 468, 366, 542, 366, 560, 326];
for (let i = 0; i < 6; i += 2) {
  world.addCapsule({
    from: [bowl[i], bowl[i + 1]],
    to: [bowl[i + 2], bowl[i + 3]],
    radius: 6,
    friction: 0.6,
  });
}

export const settings = { gravity: 980 };
export function tune() {
  world.gravity = [0, settings.gravity];
}

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  pattern: 'twisted',
  bodyColor: '#f0506e',
  swipe(from, to) {
    // The farthest link goes first, so that the others keep their numbers.
    for (const rope of world.ropes)
      for (const link of rope.crossings(from, to).reverse()) rope.cut(link);
  },
  over(context) {
    context.translate(...sweet.position);
    context.rotate(sweet.angle);
    Object.assign(context, { strokeStyle: '#fff4ecd0', lineWidth: 4 });
    for (let stripe = 0; stripe < 5; stripe++) {
      context.rotate(0.4 * Math.PI);
      context.stroke(new Path2D('M0 0Q12-4 13.5 10'));
    }
  },
});
