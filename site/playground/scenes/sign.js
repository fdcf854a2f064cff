import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 1 });
// A wall, and a bracket with a curled end and a curved stay.
world.addPolygon({ points: [-99, -99, 88, -99, 88, 900, -99, 900] });
const arc = (x = 0, y = 0, radius = 0, from = 0, turn = 0) =>
  Array.from({ length: 17 }, (_, i) => from + (turn * i) / 16).flatMap((angle) => [
    x + radius * Math.cos(angle),
    y + radius * Math.sin(angle),
  ]);
world.addChain({ points: [88, 65, ...arc(440, 52, 13, Math.PI / 2, -4.6)], radius: 3.5 });
world.addChain({ points: arc(88, 65, 100, 0, Math.PI / 2), radius: 2 });

const points = [-105, -50, 105, -50, 105, 50, -105, 50];
const sign = world.addBody({ at: [342, 206], points, radius: 8, mass: 250 });
for (const x of [-80, 80]) {
  const chain = world.addRope({ from: [310 + x, 73], to: [342 + x, 148], links: 8, radius: 3.2 });
  chain.pin(0);
  world.attach(chain, 8, sign, [x, -58]);
}

export const settings = { wind: 320 };
export function tune() {
  stage.wake();
}

let time = 0;
const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  color: '#9aa1bd',
  pattern: 'chain',
  bodyColor: '#1f5a4c',
  step(seconds) {
    time += seconds;
    const gust = 0.5 + 0.5 * Math.sin(1.3 * time) + 0.3 * Math.sin(3.1 * time);
    world.wind = [settings.wind * gust, 0];
    world.step(seconds);
  },
  over(context) {
    context.translate(...sign.position);
    context.rotate(sign.angle);
    Object.assign(context, {
      fillStyle: '#f3c572',
      strokeStyle: '#f3c572',
      lineWidth: 1.5,
      textAlign: 'center',
    });
    context.strokeRect(-100, -45, 200, 90);
    context.font = 'italic 38px Georgia, serif';
    context.fillText('The Knot', 0, 6);
    context.font = '11px Georgia, serif';
    context.fillText('R O P E   &   T W I N E', 0, 29);
  },
});
