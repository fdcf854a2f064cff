import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 1.2, solid: true });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
// The post that the cables are clamped to.
world.addPolygon({ points: [-99, 44, 62, 44, 62, 368, -99, 368], radius: 4 });
export const settings = { stiffness: 1, load: 8 };

const rows = [12, 3, 0.6].map((firmness, row) => {
  const y = 60 + 66 * row;
  return { y, firmness, load: world.addBody({ at: [510, y], radius: 11, friction: 0.5 }) };
});

/** Lays a cable through some places, clamped at its first by two pins side by side. */
function lay(through = [0], { firmness, load } = rows[0]) {
  const bending = settings.stiffness * firmness * 1.1e9;
  const cable = world.addRope({ through, length: 440, radius: 1.5 + Math.cbrt(firmness), bending });
  for (const point of [0, 1]) cable.pin(point);
  cable.setMass(40, settings.load);
  world.attach(cable, 40, load);
  return cable;
}
for (const row of rows) lay(Array.from({ length: 41 }, (_, i) => [70 + 11 * i, row.y]).flat(), row);

export function tune() {
  // A rope keeps the bending that it is made with, so each is laid anew, just as it lies and moves.
  for (const [row, old] of world.ropes.entries()) {
    const [cable, { velocities }] = [lay([...old.points], rows[row]), old];
    for (let i = 0; i <= 40; i++) cable.setVelocity(i, velocities[2 * i], velocities[2 * i + 1]);
    old.remove();
  }
}

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  color: (cable) => ['#6f9be8', '#58c7a4', '#f3c572'][world.ropes.indexOf(cable)],
});
