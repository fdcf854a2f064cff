import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.7, solid: true });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
for (const x of [205, 395]) world.addCircle({ center: [x, 290], radius: 13, friction: 0.4 });

// Solid ropes cannot cross, so each hangs inside the one before.
for (const [left, length] of [
  [40, 660],
  [130, 470],
  [220, 260],
]) {
  const links = 2 * Math.round(length / 24);
  const rope = world.addRope({
    from: [left, 30],
    to: [600 - left, 30],
    links,
    length,
    radius: 2.6,
    friction: 0.5,
  });
  for (const end of [0, links]) rope.pin(end);
  const [x, y] = rope.points.slice(links);
  const load = world.addBody({ at: [x, y + 14], radius: 11, mass: 30, friction: 0.6 });
  world.attach(rope, links / 2, load, [0, -14]);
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
  taut: 90 * 980,
  swipe(from, to) {
    // The farthest link goes first, so that the others keep their numbers.
    for (const rope of world.ropes)
      for (const link of rope.crossings(from, to).reverse()) rope.cut(link);
  },
});
