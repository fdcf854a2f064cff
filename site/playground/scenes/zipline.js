import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.25 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
world.addCapsule({ from: [42, 40], to: [42, 368], radius: 5 });
world.addCapsule({ from: [558, 150], to: [558, 368], radius: 5 });
const line = world.addRope({ from: [50, 46], to: [550, 156], links: 40, length: 520, radius: 2.2 });
for (const end of [0, 40]) line.pin(end);

// A trolley runs along the line, and a seat hangs from it.
const [x, y] = line.points.slice(2 * 4);
const trolley = world.addBody({ at: [x, y], radius: 9, mass: 40 });
const slider = world.addSlider(line, trolley);
const strap = world.addRope({ from: [x, y], to: [x, y + 70], links: 7, radius: 1.5 });
const rider = world.addBody({ at: [x, y + 70], radius: 17, mass: 300, friction: 0.5 });
world.attach(strap, 0, trolley);
world.attach(strap, 7, rider);

export const settings = { brake: 4 };
export function tune() {
  // A brake is a motor that wants no speed, and has only so much force.
  slider.drive(0, (settings.brake / 100) * 340 * 980);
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
  bodyColor: (body) => (body === rider ? '#58c7a4' : '#d9a647'),
  over(context) {
    context.translate(...rider.position);
    Object.assign(context, { strokeStyle: '#12352c', lineWidth: 2.2 });
    context.stroke(new Path2D('M-5-4v2M5-4v2M-5 5q5 4 10 0'));
  },
});
