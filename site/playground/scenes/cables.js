import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 1.6 });
const jacks = Array.from({ length: 24 }, (_, i) => ({
  x: 90 + 60 * (i % 8),
  y: 70 + 58 * Math.floor(i / 8),
}));
const colors = ['#f0506e', '#f3c572', '#58c7a4', '#6f9be8'];
const distance = (a = jacks[0], b = a) => Math.hypot(a.x - b.x, a.y - b.y);

export const settings = { slack: 90 };

const cables = [
  [0, 11],
  [9, 5],
  [18, 15],
  [3, 22],
].map(([a, b]) => {
  const [from, to] = [jacks[a], jacks[b]];
  const length = distance(from, to) + 30;
  const rope = world.addRope({
    from: [from.x, from.y],
    to: [to.x, to.y],
    links: 28,
    length,
    radius: 3.2,
    bending: 2e6,
  });
  return { rope, plugs: [from, to].map((jack) => ({ ...jack, goal: jack })) };
});
const plugs = cables.flatMap((cable) => cable.plugs);

export function tune() {
  stage.wake();
}

const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  color: (rope) => colors[world.ropes.indexOf(rope)],
  take([x, y], reach) {
    const plug = plugs.find((each) => distance(each, { x, y }) < 10 + reach / 2);
    return (
      plug && {
        move: ([x, y]) => Object.assign(plug, { goal: { x, y } }),
        release() {
          const free = jacks.filter((jack) => plugs.every(({ goal }) => goal !== jack));
          [plug.goal] = free.sort((a, b) => distance(a, plug.goal) - distance(b, plug.goal));
        },
      }
    );
  },
  step(seconds) {
    // Each plug glides to its goal, and each cable keeps its slack.
    const glide = (now = 0, goal = 0, rate = 25) =>
      Math.abs(goal - now) < 0.05 ? goal : goal + (now - goal) * Math.exp(-rate * seconds);
    for (const { rope, plugs: ends } of cables) {
      for (const [i, plug] of ends.entries()) {
        [plug.x, plug.y] = [glide(plug.x, plug.goal.x), glide(plug.y, plug.goal.y)];
        rope.pin(28 * i, plug.x, plug.y);
      }
      const span = distance(...ends);
      rope.setLength(Math.max(glide(rope.length, span + settings.slack, 6), span + 8));
    }
    world.step(seconds);
  },
  under(context) {
    context.fillStyle = '#2b3150';
    context.beginPath();
    context.roundRect(50, 32, 500, 192, 10);
    context.fill();
    Object.assign(context, { fillStyle: '#0b0d18', strokeStyle: '#8f97b8', lineWidth: 3 });
    for (const { x, y } of jacks) disc(x, y, 8);
  },
  over(context) {
    Object.assign(context, { fillStyle: '#1c2138', lineWidth: 6 });
    for (const [i, { x, y }] of plugs.entries()) {
      context.strokeStyle = colors[i >> 1];
      disc(x, y, 8);
    }
  },
});

function disc(x = 0, y = 0, radius = 0) {
  const [context, path] = [canvas.getContext('2d'), new Path2D()];
  path.arc(x, y, radius, 0, 7);
  context?.fill(path);
  context?.stroke(path);
}
