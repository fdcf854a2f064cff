import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

// A frame between two ticks is a blend of them. Short ticks keep a fast rope on the rim.
export const world = new World({ damping: 0.8, tickRate: 180, substeps: 1 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
// Up the left side, over the wheel, and down the right.
const through = [];
for (let y = 260; y > 80; y -= 9) through.push(252, y);
for (let i = 0; i < 17; i++)
  through.push(300 - 48 * Math.cos((i * Math.PI) / 17), 80 - 48 * Math.sin((i * Math.PI) / 17));
for (let y = 80; y <= 260; y += 9) through.push(348, y);
const rope = world.addRope({ through, radius: 2 });

const ends = [0, through.length / 2 - 1];
const loads = ends.map((end, side) => {
  const load = world.addBody({
    at: [252 + 96 * side, 260],
    radius: 21,
    mass: 40,
    friction: 0.8,
    solid: true,
  });
  world.attach(rope, end, load);
  return load;
});

export const settings = { left: 200, right: 320, friction: 0.05 };
const addWheel = () =>
  world.addCircle({ center: [300, 80], radius: 46, friction: settings.friction });
let wheel = addWheel();
export function tune() {
  rope.setMass(ends[0], settings.left - 40);
  rope.setMass(ends[1], settings.right - 40);
  wheel.remove();
  wheel = addWheel();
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
  taut: 600 * 980,
  over(context) {
    // The wheel's rim and axle.
    for (const [lineWidth, strokeStyle] of [
      [76, '#00000038'],
      [20, '#b9bdcf'],
      [8, '#3a4060'],
    ]) {
      Object.assign(context, { lineWidth, strokeStyle });
      context.stroke(new Path2D('M300 80h0.01'));
    }
    Object.assign(context, {
      font: '600 13px system-ui',
      fillStyle: '#3a2508',
      textAlign: 'center',
    });
    for (const [side, load] of loads.entries()) {
      const [x, y] = load.position;
      context.fillText(`${side ? settings.right : settings.left}`, x, y + 5);
    }
  },
});
