import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 1 });
const points = [-105, -50, 105, -50, 105, 50, -105, 50];
const sign = world.addBody({ at: [342, 206], points, radius: 8, mass: 250 });
for (const x of [-80, 80]) {
  const chain = world.addRope({ from: [310 + x, 72], to: [342 + x, 148], links: 8, radius: 2.4 });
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
  bodyColor: '#1f5a4c',
  step(seconds) {
    time += seconds;
    const gust = 0.5 + 0.5 * Math.sin(1.3 * time) + 0.3 * Math.sin(3.1 * time);
    world.wind = [settings.wind * gust, 0];
    world.step(seconds);
  },
  under(context) {
    Object.assign(context, { strokeStyle: '#59628c', lineWidth: 7 });
    context.stroke(new Path2D('M92 30V190M92 68H440a13 13 0 1 0-12-18'));
    context.lineWidth = 3.5;
    context.stroke(new Path2D('M92 170Q170 160 190 72M92 150c50-10 62-62 30-62c-20 0-18 28 2 24'));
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
