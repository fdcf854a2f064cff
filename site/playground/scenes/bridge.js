import RAPIER from '@dimforge/rapier2d-compat';
import { CanvasWorld } from 'tugline/canvas';
import { couple } from 'tugline/rapier';
import { World } from 'tugline/rope';

await RAPIER.init();

// In metres, with y up. Rapier has the crates and the cliffs, and Tugline the rope.
const rapier = new RAPIER.World({ x: 0, y: -9.81 });
rapier.timestep = 1 / 120;
export const world = new World({ damping: 1 });
const coupling = couple(world, rapier);
for (const [x, y, width, height] of [
  [0, 0, 0.8, 2],
  [6, 0, 0.8, 2],
  [3, -4.7, 9, 5],
  [-5, 0, 4.98, 99],
  [11, 0, 4.98, 99],
]) {
  coupling.collider(
    rapier.createCollider(RAPIER.ColliderDesc.cuboid(width, height).setTranslation(x, y)),
  );
}

const rope = world.addRope({
  from: [0.84, 1.97],
  to: [5.16, 1.97],
  links: 44,
  length: 4.42,
  radius: 0.03,
});
for (const end of [0, 44]) rope.pin(end);

function drop(x = 0, y = 0, half = 0.17 + 0.08 * Math.random()) {
  const crates = rapier.bodies.getAll();
  if (crates.length >= 12) rapier.removeRigidBody(crates[Math.floor(12 * Math.random())]);
  const body = RAPIER.RigidBodyDesc.dynamic()
    .setTranslation(x, y)
    .setLinearDamping(0.3)
    .setAngularDamping(0.5);
  const shape = RAPIER.ColliderDesc.cuboid(half, half).setDensity(900).setFriction(0.8);
  coupling.collider(rapier.createCollider(shape, rapier.createRigidBody(body)));
}
for (const [x, y] of [
  [2.5, 2.1],
  [3.02, 2.2],
  [3.54, 2.1],
  [2.8, 3],
  [3.3, 3.6],
])
  drop(x, y, 0.23);

export const settings = { length: 4.42 };
export function tune() {
  stage.wake();
}

let owed = 0;
const canvas =
  document.querySelector('canvas') ??
  document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 600, height: 400 }),
  );
export const stage = new CanvasWorld(canvas, world, {
  view: [0, 4, 6, -4],
  pattern: 'twisted',
  bodyColor: '#b9793f',
  tap: ([x]) => drop(Math.min(Math.max(x, 0.4), 5.6), 4.2),
  step(seconds) {
    // Rapier's piles come to rest only with a fixed timestep.
    for (owed += seconds; owed > 0; owed -= rapier.timestep) {
      const left = settings.length - rope.length;
      if (Math.abs(left) > 0.002) rope.setLength(rope.length + left / 60);
      coupling.step();
      // A taut rope can throw crates like a catapult, so their speed is limited.
      for (const crate of rapier.bodies.getAll()) {
        const { x, y } = crate.linvel();
        const excess = Math.hypot(x, y) / 12;
        if (excess > 1) crate.setLinvel({ x: x / excess, y: y / excess }, true);
      }
    }
  },
  over(context) {
    Object.assign(context, { strokeStyle: '#0000003d', lineWidth: 0.12 });
    for (const crate of rapier.bodies.getAll()) {
      const [{ x, y }, half] = [crate.translation(), crate.collider(0).halfExtents()?.x ?? 0];
      context.save();
      context.translate(x, y);
      context.rotate(crate.rotation());
      context.scale(0.75 * half, 0.75 * half);
      context.stroke(new Path2D('M-1-1H1V1H-1ZL1 1M1-1L-1 1'));
      context.restore();
    }
  },
});
