import { CanvasWorld } from 'tugline/canvas';
import { Rope, World } from 'tugline/rope';

export const settings = { load: 100, iterations: 20 };

export const world = new World({ damping: 0.6 });
const direct = world.addRope({ from: [170, 36], to: [242, 132], links: 18 });
direct.pin(0);

// A world has only the direct solver, so this one stands alone, and is stepped and drawn below.
export let verlet = new Rope({ from: [430, 36], to: [502, 132], links: 18 });

export function tune() {
  const { points, velocities } = verlet;
  const options = { length: 120, damping: 0.6, iterations: settings.iterations };
  verlet = Rope.through(points, { solver: 'verlet', ...options });
  for (let i = 0; i <= 18; i++) verlet.setVelocity(i, velocities[2 * i], velocities[2 * i + 1]);
  verlet.pin(0);
  for (const rope of [direct, verlet]) rope.setMass(18, settings.load);
}
tune();

const dot = (x = 0, y = 0) => new Path2D(`M${x} ${y}h0.01`);
const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  take([x, y], reach) {
    const rope = [direct, verlet].find(
      ({ points }) => Math.hypot(points[36] - x, points[37] - y) < 12 + reach,
    );
    return rope && { move: (to) => rope.grab(18, ...to), release: () => rope.release() };
  },
  step(seconds) {
    for (const each of [world, verlet]) each.step(seconds);
    return !verlet.asleep;
  },
  over(context) {
    Object.assign(context, { font: '15px system-ui', fillStyle: '#c9d0f0b0', textAlign: 'center' });
    const captions = [direct, verlet].map(({ points }, side) => {
      let length = 0;
      for (let i = 2; i < 38; i += 2)
        length += Math.hypot(points[i] - points[i - 2], points[i + 1] - points[i - 1]);
      const [rope, color] = [new Path2D(`M${points}`), side ? '#f0506e' : '#58c7a4'];
      Object.assign(context, { strokeStyle: color, lineWidth: 5 });
      context.stroke(rope);
      // Each link has one mark, so the marks move apart as the rope stretches.
      Object.assign(context, { strokeStyle: '#0007', lineWidth: 3 });
      for (let i = 2; i < 36; i += 2) context.stroke(dot(points[i], points[i + 1]));
      Object.assign(context, { strokeStyle: '#b9bdcf', lineWidth: 9 });
      context.stroke(dot(points[0], points[1]));
      Object.assign(context, { strokeStyle: color, lineWidth: 8 + 4 * Math.cbrt(settings.load) });
      context.stroke(dot(points[36], points[37]));
      const caption = `${side ? 'Verlet' : 'Direct'}: ${Math.max(length / 1.2 - 100, 0).toFixed(2)}% stretch`;
      context.fillText(caption, points[0], 22);
      return caption;
    });
    canvas.textContent = captions.join('. ');
  },
});
