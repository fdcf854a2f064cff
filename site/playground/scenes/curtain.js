import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World();
world.addCapsule({ from: [120, 23], to: [472, 23], radius: 4.5 });
for (let i = 0; i < 24; i++) {
  const [x, length] = [135 + 14 * i, 250 + 45 * Math.sin(0.21 * i)];
  const string = world.addRope({
    from: [x, 30],
    to: [x - 0.4 * length, 30 + 0.9 * length],
    links: 28,
    radius: 1.2,
  });
  string.pin(0);
  string.setMass(28, 2);
}
let center = { x: 500, y: 250 };
let goal = center;
const ball = world.addCircle({ center: [center.x, center.y], radius: 38 });

export const settings = { wind: 260, damping: 1 };
export function tune() {
  world.wind = [settings.wind, 0];
  world.damping = settings.damping;
}
tune();

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  color: (string) => `hsl(${215 - 8 * world.ropes.indexOf(string)} 70% 68%)`,
  take([x, y], reach) {
    const [dx, dy] = [center.x - x, center.y - y];
    if (Math.hypot(dx, dy) > 38 + reach / 2) return undefined;
    return {
      move([toX, toY]) {
        goal = {
          x: Math.min(Math.max(toX + dx, 0), 600),
          y: Math.min(Math.max(toY + dy, 85), 400),
        };
      },
    };
  },
  step(seconds) {
    // A ball that kept up with any hand would bat the strings over their rail.
    const [dx, dy] = [goal.x - center.x, goal.y - center.y];
    const share = Math.min((420 * seconds) / Math.hypot(dx, dy) || 0, 1);
    center = { x: center.x + dx * share, y: center.y + dy * share };
    ball.moveTo(center.x, center.y);
    world.step(seconds);
    return share < 1 && (dx !== 0 || dy !== 0);
  },
});
