import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.8, solid: true });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
// A ceiling, the jib, and the sheave that turns under it.
world.addCapsule({ from: [-99, -52], to: [699, -52], radius: 50 });
world.addPolygon({ points: [190, 12, 452, 12, 444, 32, 190, 32], radius: 2 });
const sheave = world.addBody({ at: [358, 66], radius: 22, mass: 20, friction: 0.4 });
sheave.pin();

// From the winch up over the sheave, down to the block, and up to the jib.
const through = [];
for (let i = 0; i < 36; i++) through.push(118.5 + 6.2 * i, 340 - 8.12 * i);
for (let angle = -2.3; angle < 0; angle += 0.33)
  through.push(358 + 24.5 * Math.cos(angle), 66 + 24.5 * Math.sin(angle));
for (let i = 0; i < 20; i++) through.push(382.5 + 1.1 * i, 66 + 10 * i);
for (let i = 0; i <= 23; i++) through.push(404.5 + i, 266 - 9.9 * i);
const rope = world.addRope({ through, radius: 1.8, solid: false });
for (const end of [0, rope.links]) rope.pin(end);
const winch = world.addWinch(rope, { out: rope.length });

// The block rides on the rope, so it cannot jump off.
const block = world.addBody({ at: [404.5, 266], radius: 14, mass: 60, friction: 0.4 });
world.addSlider(rope, block);
const points = [-30, -22, 30, -22, 30, 22, -30, 22];
const crate = world.addBody({ at: [404.5, 347], points, radius: 2, mass: 600, friction: 0.6 });
for (const x of [-26, 26]) {
  const sling = world.addRope({
    from: block.position,
    to: [404.5 + x, 323],
    links: 6,
    radius: 1.2,
    solid: false,
  });
  world.attach(sling, 0, block);
  world.attach(sling, 6, crate, [x, -24]);
}

export const settings = { wound: 220 };
export function tune() {
  stage.wake();
}

const WEIGHT = 660 * 980;
const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 0, 600, 400],
  pattern: 'twisted',
  bodyColor: (body) => (body === crate ? '#b9793f' : '#d9a647'),
  step(seconds) {
    // The winch slows as it nears its mark. It slips if it has to bear more than the whole load.
    const left = rope.length - settings.wound - winch.out;
    const speed = Math.abs(left) > 0.5 ? Math.min(Math.max(3 * left, -90), 90) : 0;
    if (speed !== winch.speed || winch.force !== WEIGHT) winch.drive(speed, WEIGHT);
    world.step(seconds);
  },
  under(context) {
    // The tower is faint, as it stands behind all that moves.
    Object.assign(context, { strokeStyle: '#59628c55', lineWidth: 3 });
    context.stroke(new Path2D(`M190 32V372H222V32M190 372${'l32-28-32-28'.repeat(6)}`));
    context.stroke(new Path2D('M358 32V66M100 372L118.5 340L137 372'));
  },
  over(context) {
    const share = Math.max(...rope.tensions, 0) / WEIGHT;
    const caption =
      share > 0.98 ? 'The winch is overloaded' : `The winch bears ${Math.round(100 * share)}%`;
    Object.assign(context, { font: '14px system-ui', fillStyle: '#c9d0f0b0', textAlign: 'center' });
    context.fillText(caption, 96, 200);
    context.translate(...crate.position);
    context.rotate(crate.angle);
    Object.assign(context, { strokeStyle: '#0000003d', lineWidth: 3 });
    context.stroke(new Path2D('M-25-17H25V17H-25ZL25 17M25-17L-25 17'));
  },
});
