import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.45, solid: true });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
world.addPolygon({ points: [-99, -99, 699, -99, 699, 22, -99, 22] });
world.addPolygon({ points: [250, 300, 350, 300, 350, 368, 250, 368], radius: 4, friction: 0.6 });
world.addCircle({ center: [440, 150], radius: 16, friction: 0.2 });
const [CLIMBER, EVERYTHING] = [2, 0xffffffff];
const climber = world.addBody({
  at: [70, 250],
  radius: 15,
  mass: 300,
  friction: 0.8,
  layer: CLIMBER,
});

/** Throws a hook toward a place, in place of the last. Its rope runs freely off the climber's winch. */
function throwHook(x = 0, y = 0) {
  for (const old of [...world.ropes, ...world.bodies.slice(1)]) old.remove();
  const at = climber.position;
  const rope = world.addRope({
    from: at,
    to: [at[0], at[1] - 720],
    links: 60,
    radius: 1.6,
    mass: 6,
    solid: false,
  });
  const winch = world.addWinch(rope, { out: 0 });
  // It can neither slide nor roll, so it stops where it hits, however long the frame is.
  const grip = { friction: 9, inertia: Infinity };
  const hook = world.addBody({
    at,
    radius: 4,
    mass: 40,
    gravityScale: 0.2,
    mask: ~CLIMBER,
    ...grip,
  });
  world.attach(rope, 0, climber);
  world.attach(rope, 60, hook);
  winch.drive(0, 0);
  const angle = Math.atan2(y - at[1], x - at[0]);
  hook.setVelocity(1100 * Math.cos(angle), 1100 * Math.sin(angle));
  return { winch, hook, angle };
}
let line = throwHook(250, 22);

export const settings = { length: 190 };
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
  pattern: 'twisted',
  bodyColor: (body) => (body === climber ? '#58c7a4' : '#d5d9ea'),
  tap(at) {
    line = throwHook(...at);
  },
  step(seconds) {
    const { winch, hook } = line;
    if (hook.pinned) {
      // The winch slows as it nears its mark, and stalls under a snagged rope.
      const left = settings.length - winch.out;
      const speed = Math.abs(left) > 0.5 ? Math.min(Math.max(3 * left, -170), 170) : 0;
      if (speed !== winch.speed || !winch.force) winch.drive(speed, 5 * 300 * 980);
    }
    world.step(seconds);
    // The hook starts in the climber's hand, and can hit the climber only after it has left.
    const [[x, y], [handX, handY]] = [hook.position, climber.position];
    if (hook.mask !== EVERYTHING && Math.hypot(x - handX, y - handY) > 20) hook.mask = EVERYTHING;
    const hasHit = world.contacts.some(
      ({ a, b }) => a === hook && world.obstacles.some((it) => it === b),
    );
    if (hasHit && !hook.pinned) hook.pin();
  },
  over(context) {
    context.save();
    context.translate(...line.hook.position);
    context.rotate(line.angle);
    Object.assign(context, { strokeStyle: '#d5d9ea', lineWidth: 2.5 });
    context.stroke(new Path2D('M-9 0H6M-2-10Q8-8 6 0Q8 8-2 10'));
    context.restore();
    context.translate(...climber.position);
    // The face is in front of the winch.
    Object.assign(context, { strokeStyle: '#58c7a4', lineWidth: 24 });
    context.stroke(new Path2D('M0 0h0.01'));
    Object.assign(context, { strokeStyle: '#12352c', lineWidth: 2.2 });
    context.stroke(new Path2D('M-5-4v2M5-4v2M-5 5q5 4 10 0'));
  },
});
