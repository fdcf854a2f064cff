import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.8 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
const sheave = world.addBody({ at: [358, 66], radius: 22, mass: 20, friction: 0.4 });
sheave.pin();
const block = world.addBody({ at: [404, 210], radius: 22, mass: 60, friction: 0.4 });

// From the jib down round the block, up over the sheave, and away to the winch.
const through = [];
const arc = (x = 0, y = 0, from = 0, turn = 0, count = 9) => {
  for (let i = 0; i < count; i++) {
    const angle = from + (turn * i) / count;
    through.push(x + 24.5 * Math.cos(angle), y + 24.5 * Math.sin(angle));
  }
};
for (let y = 48; y < 210; y += 9) through.push(428.5, y);
arc(404, 210, 0, Math.PI);
for (let y = 210; y > 66; y -= 9) through.push(381, y);
arc(358, 66, 0, -2.3, 7);
for (let i = 0; i <= 36; i++) through.push(341.7 - 6.2 * i, 47.7 + 7.4 * i);
const rope = world.addRope({ through, radius: 1.8 });
for (const end of [0, through.length / 2 - 1]) rope.pin(end);

const points = [-30, -22, 30, -22, 30, 22, -30, 22];
const crate = world.addBody({ at: [404, 294], points, radius: 2, mass: 600, friction: 0.6 });
for (const x of [-26, 26]) {
  const sling = world.addRope({ from: [404, 210], to: [404 + x, 270], links: 6, radius: 1.2 });
  world.attach(sling, 0, block);
  world.attach(sling, 6, crate, [x, -24]);
}

export const settings = { wound: 110 };
const whole = rope.length;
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
  bodyColor: (body) => (body === crate ? '#b9793f' : '#d9a647'),
  step(seconds) {
    const left = whole - settings.wound - rope.length;
    const speed = Math.min(Math.max(3 * left, -70), 70);
    if (Math.abs(left) > 0.5) rope.setLength(rope.length + speed * seconds);
    world.step(seconds);
  },
  under(context) {
    Object.assign(context, { strokeStyle: '#59628c', lineWidth: 5 });
    context.stroke(
      new Path2D('M190 372V24H440L428 48H190M222 372V24M358 48V66M118 314L96 372M118 314L140 372'),
    );
    context.lineWidth = 2;
    context.stroke(
      new Path2D(`M190 372${'l32-27-32-27'.repeat(6)}M222 48${'l17-24 17 24'.repeat(6)}`),
    );
  },
  over(context) {
    const [pull, weight] = [rope.tensions.at(-1) ?? 0, 660 * 980];
    Object.assign(context, { font: '14px system-ui', fillStyle: '#8f97b8', textAlign: 'center' });
    context.fillText(`The winch bears ${Math.max(Math.round((100 * pull) / weight), 0)}%`, 96, 200);
    context.translate(...crate.position);
    context.rotate(crate.angle);
    Object.assign(context, { strokeStyle: '#0000003d', lineWidth: 3 });
    context.stroke(new Path2D('M-25-17H25V17H-25ZL25 17M25-17L-25 17'));
  },
});
