import loadMujoco from '@mujoco/mujoco';
import { FRAME, GRAVITY, type Point, type Scene, type Simulation } from '../scene.js';

const mujoco = await loadMujoco();

/** Metres in a pixel. */
const SCALE = 0.01;

/** One rope that hangs by its first point, as a hinge for each link, by Euler's method. It cannot stretch. */
export function hinges(scene: Scene, substeps: number): Simulation {
  const sides = scene.points
    .slice(1)
    .map(([x, y], i): Point => [x - scene.points[i][0], y - scene.points[i][1]]);
  const place = ([x, y]: Point): string => `pos="${x * SCALE} ${y * SCALE} 0"`;
  const bodies = sides.map(
    (side, i) => `<body ${place(sides[i - 1] ?? [0, 0])}><joint axis="0 0 1"/>
      <inertial ${place(side)} mass="${scene.masses[i + 1]}" diaginertia="1e-9 1e-9 1e-9"/>`,
  );
  const model = mujoco.MjModel.from_xml_string(`<mujoco>
    <option timestep="${FRAME / substeps}" gravity="0 ${GRAVITY * SCALE} 0" integrator="Euler">
      <flag constraint="disable" contact="disable" sensor="disable" autoreset="disable"/>
    </option>
    <worldbody>${bodies.join('')}${'</body>'.repeat(bodies.length)}</worldbody>
  </mujoco>`);
  const data = new mujoco.MjData(model);
  return {
    frame() {
      for (let i = 0; i < substeps; i++) mujoco.mj_step(model, data);
    },
    points() {
      const points = [scene.points[0]];
      let angle = 0;
      for (const [i, [x, y]] of sides.entries()) {
        angle += data.qpos[i];
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        points.push([points[i][0] + cos * x - sin * y, points[i][1] + sin * x + cos * y]);
      }
      return points;
    },
    free() {
      data.delete();
      model.delete();
    },
  };
}
