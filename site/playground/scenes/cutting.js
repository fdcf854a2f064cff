import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.7 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
for (const x of [170, 300, 430]) world.addCircle({ center: [x, 296], radius: 13, friction: 0.4 });

for (let i = 0; i < 4; i++) {
  const left = 40 + 88 * i;
  const rope = world.addRope({
    from: [left, 30],
    to: [left + 256, 30],
    links: 40,
    length: 340 + 90 * (i % 2),
    radius: 2,
  });
  for (const end of [0, 40]) rope.pin(end);
  const [x, y] = rope.points.slice(2 * 20);
  world.attach(rope, 20, world.addBody({ at: [x, y], radius: 11, mass: 40, friction: 0.6 }));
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
  taut: 130 * 980,
  swipe(from, to) {
    // The farthest link goes first, so that the others keep their numbers.
    for (const rope of world.ropes)
      for (const link of rope.crossings(from, to).reverse()) rope.cut(link);
  },
});
