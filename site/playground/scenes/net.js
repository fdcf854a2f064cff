import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 1.1 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
for (const x of [73, 527]) world.addCapsule({ from: [x, 160], to: [x, 368], radius: 4.5 });

// Four ropes across, and nine down, tied wherever they cross.
const rows = [0, 1, 2, 3].map((row) => {
  const y = 170 + 26 * row;
  const rope = world.addRope({
    from: [80, y],
    to: [520, y],
    links: 40,
    length: 468,
    radius: row ? 1.1 : 2.2,
  });
  for (const end of [0, 40]) rope.pin(end);
  return rope;
});
for (let point = 4; point < 40; point += 4) {
  const [x, y] = rows[0].points.slice(2 * point);
  const rope = world.addRope({ from: [x, y], to: [x, y + 78], links: 6, radius: 1.1 });
  for (const [row, across] of rows.entries()) world.tie(rope, 2 * row, across, point);
}

function drop(x = 0) {
  for (const old of world.bodies) old.remove();
  world.addBody({ at: [x, 20], radius: 28, mass: 400, friction: 0.5 });
}
drop(190);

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
  taut: 900 * 980,
  bodyColor: '#ee7b3a',
  tap: ([x]) => drop(Math.min(Math.max(x, 30), 570)),
});
