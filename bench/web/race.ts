/** Times the engines in Node, as `src/race.rs` does natively. */

import { box2d } from './engines/box2d.js';
import { matter } from './engines/matter.js';
import { hinges } from './engines/mujoco.js';
import { rapier } from './engines/rapier.js';
import { type Engine, tugline } from './engines/tugline.js';
import { type Accuracy, isInOpenAir, judge, type Scene, type Simulation } from './scene.js';
import { fewest, time, timeInTurns } from './timing.js';

/** The stretch that the peers are tuned to. */
const TUNED_STRETCH = 0.01;

/** A setting that takes longer than two frames for one, in microseconds, is not tried. */
const SLOWEST = 33_000;

/** MuJoCo's work grows with the cube of a chain's length. */
const MOST_HINGES = 100;

export interface Row {
  scene: string;
  engine: string;
  /** `tuned` is to 1% stretch. */
  role: 'ours' | 'released' | 'defaults' | 'tuned';
  setting: string;
  /** In microseconds a frame. */
  time: { mean: number; worst: number };
  /** Null if it blew up, or let something through. */
  accuracy: Accuracy | null;
}

interface Contender extends Pick<Row, 'engine' | 'role' | 'setting'> {
  make(): Simulation;
}

export function race(scene: Scene, released: Engine): Row[] {
  console.error(`wasm: ${scene.name}`);
  const entries = contenders(scene, released);
  const times = timeInTurns(
    entries.map((it) => it.make),
    scene.frames,
  );
  return entries.map(({ make, ...contender }, i) => ({
    ...contender,
    scene: scene.name,
    time: times[i],
    accuracy: judge(scene, make(), Number.POSITIVE_INFINITY),
  }));
}

function contenders(scene: Scene, released: Engine): Contender[] {
  const all: Contender[] = [
    {
      engine: 'Tugline',
      role: 'ours',
      setting: `substeps: ${scene.substeps}`,
      make: () => tugline(scene),
    },
    {
      engine: 'Tugline',
      role: 'released',
      setting: 'the last release',
      make: () => tugline(scene, released),
    },
  ];
  const plain = (engine: string, make: () => Simulation): void => {
    all.push({ engine, role: 'defaults', setting: 'defaults', make });
  };
  const tuned = (engine: string, make: (substeps: number) => Simulation, more = ''): void => {
    const count = fewestSubsteps(scene, make);
    if (count)
      all.push({
        engine,
        role: 'tuned',
        setting: `substeps: ${count}${more}`,
        make: () => make(count),
      });
  };

  plain('Rapier', () => rapier(scene));
  tuned('Rapier', (count) => rapier(scene, count));
  tuned('Rapier', (count) => rapier(scene, count, true), ', lean');
  if (!isInOpenAir(scene)) return all;
  plain('Box2D', () => box2d(scene));
  tuned('Box2D', (count) => box2d(scene, count));
  if (scene.ropes.length > 1) return all;
  tuned('Rapier', (count) => rapier(scene, count, false, true), ', limited');
  tuned('Rapier', (count) => rapier(scene, count, true, true), ', lean, limited');
  tuned('Box2D', (count) => box2d(scene, count, true), ', limited');
  if (scene.points.length <= MOST_HINGES + 1) {
    const iterations = scene.name === 'cord' ? 6 : 1;
    tuned('matter-js', (count) => matter(scene, count, iterations), `, iterations: ${iterations}`);
    tuned('MuJoCo', (count) => hinges(scene, count));
  }
  return all;
}

/** The fewest substeps, up to 256, that keep the stretch within 1%, by bisection. */
function fewestSubsteps(scene: Scene, make: (substeps: number) => Simulation): number | undefined {
  const length = Math.hypot(...(scene.points.at(-1) ?? [0]));
  const holds = (substeps: number): boolean => {
    const accuracy = judge(scene, make(substeps), TUNED_STRETCH);
    // Hinges that are unstable keep their length, and fly about.
    return !!accuracy && (accuracy.astray ?? 0) < length / 4;
  };
  const inTime = (substeps: number): boolean =>
    time(make(substeps), new Float64Array(3).fill(Infinity))[2] < SLOWEST;
  return fewest(holds, inTime);
}
