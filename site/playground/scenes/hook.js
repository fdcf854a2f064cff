import { CanvasWorld } from 'tugline/canvas';
import { World } from 'tugline/rope';

export const world = new World({ damping: 0.45 });
// A floor and two walls.
world.addPolygon({ points: [-99, 372, 699, 372, 699, 500, -99, 500], friction: 0.6 });
for (const x of [-52, 652]) world.addCapsule({ from: [x, -5000], to: [x, 500], radius: 50 });
world.addPolygon({ points: [-99, -99, 699, -99, 699, 22, -99, 22] });
world.addPolygon({ points: [250, 300, 350, 300, 350, 368, 250, 368], radius: 4, friction: 0.6 });
world.addCircle({ center: [440, 150], radius: 16, friction: 0.2 });
const climber = world.addBody({ at: [70, 250], radius: 15, mass: 300, friction: 0.8 });

/** Throws the hook into the ceiling, in place of the last. */
function throwHook(x = 0) {
  for (const old of world.ropes) old.remove();
  const rope = world.addRope({ from: [x, 26], to: climber.position, links: 36, radius: 1.6 });
  rope.pin(0);
  world.attach(rope, 36, climber);
}
throwHook(250);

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
  bodyColor: '#58c7a4',
  tap: ([x]) => throwHook(Math.min(Math.max(x, 20), 580)),
  step(seconds) {
    // The winch slows as it nears its mark, and stalls under a snagged rope.
    const [rope] = world.ropes;
    const left = settings.length - rope.length;
    const isSnagged = left < 0 && rope.tensions[0] > 6 * 300 * 980;
    const speed = isSnagged ? 0 : Math.min(Math.max(3 * left, -170), 170);
    if (Math.abs(left) > 0.5) rope.setLength(rope.length + speed * seconds);
    world.step(seconds);
  },
  over(context) {
    const [x, y] = world.ropes[0].points;
    Object.assign(context, { strokeStyle: '#d5d9ea', lineWidth: 2.5 });
    context.stroke(new Path2D(`M${x} ${y}v-13m-10 8q2-10 10-8q8-2 10 8`));
    context.translate(...climber.position);
    Object.assign(context, { strokeStyle: '#12352c', lineWidth: 2.2 });
    context.stroke(new Path2D('M-5-4v2M5-4v2M-5 5q5 4 10 0'));
  },
});
