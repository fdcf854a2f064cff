/** Times the engines in Node, as `src/main.rs` does natively. */

import { box2d, matter, rapier, tugline } from './engines.js';
import { type Accuracy, FRAMES, judge, type Scene, type Simulation } from './scene.js';

/** Every contender is timed in turn, at least this often and for this long. Its best time counts. */
const ROUNDS = 3;
const MILLISECONDS = 10_000;

/** The stretch that the peers are tuned to. */
const TUNED_STRETCH = 0.01;

/** A setting that takes longer than three frames for one, in microseconds, is not tried. */
const SLOWEST = 50_000;

export interface Row {
  scene: string;
  engine: string;
  /** `tuned` is to 1% stretch, and `equal` to Tugline's. */
  role: 'ours' | 'defaults' | 'tuned' | 'equal';
  setting: string;
  micros: number;
  /** Null if the rope blew up. */
  accuracy: Accuracy | null;
}

interface Contender extends Pick<Row, 'engine' | 'role' | 'setting'> {
  make(): Simulation;
}

export function race(scene: Scene): Row[] {
  console.error(`wasm: ${scene.name}`);
  const entries = contenders(scene).map(({ make, ...contender }) => {
    const accuracy = judge(scene, make(), Number.POSITIVE_INFINITY);
    return {
      make,
      row: { ...contender, scene: scene.name, accuracy, micros: Number.POSITIVE_INFINITY },
    };
  });
  const end = performance.now() + MILLISECONDS;
  for (let round = 0; round < ROUNDS || performance.now() < end; round++) {
    for (const { make, row } of entries) row.micros = Math.min(row.micros, time(make()));
  }
  return entries.map(({ row }) => row);
}

function contenders(scene: Scene): Contender[] {
  const { substeps } = scene;
  const plain = (engine: string, make: () => Simulation): Contender => ({
    engine,
    role: 'defaults',
    setting: 'defaults',
    make,
  });
  const tuned = (
    engine: string,
    make: (substeps: number) => Simulation,
    more = '',
  ): Contender[] => {
    const count = fewest(scene, make);
    return count
      ? [{ engine, role: 'tuned', setting: `substeps: ${count}${more}`, make: () => make(count) }]
      : [];
  };
  const iterations = scene.name === 'cord' ? 6 : 1;
  return [
    {
      engine: 'Tugline',
      role: 'ours',
      setting: `substeps: ${substeps}`,
      make: () => tugline(scene, { substeps }),
    },
    plain('Tugline', () => tugline(scene, {})),
    plain('Tugline Verlet', () => tugline(scene, { solver: 'verlet' })),
    plain('box2d3-wasm', () => box2d(scene)),
    ...tuned('box2d3-wasm', (count) => box2d(scene, count)),
    plain('Rapier', () => rapier(scene)),
    ...tuned('Rapier', (count) => rapier(scene, count)),
    plain('matter-js', () => matter(scene)),
    ...tuned(
      'matter-js',
      (count) => matter(scene, count, iterations),
      `, iterations: ${iterations}`,
    ),
  ];
}

/** The fewest substeps, up to 128, that keep the stretch within 1%, by bisection. */
function fewest(scene: Scene, make: (substeps: number) => Simulation): number | undefined {
  const holds = (substeps: number): boolean => judge(scene, make(substeps), TUNED_STRETCH) !== null;
  const inTime = (substeps: number): boolean => time(make(substeps), 10) < SLOWEST;
  let enough = [1, 2, 4, 8, 16, 32, 64, 96, 128].find((count) => inTime(count) && holds(count));
  if (!enough) return undefined;
  for (let short = enough >> 1; enough - short > 1; ) {
    const middle: number = (short + enough) >> 1;
    if (holds(middle)) enough = middle;
    else short = middle;
  }
  return enough;
}

/** Microseconds of processor time a frame. */
function time(simulation: Simulation, frames = FRAMES): number {
  const start = process.cpuUsage();
  for (let frame = 0; frame < frames; frame++) simulation.frame();
  const { user, system } = process.cpuUsage(start);
  simulation.free();
  return (user + system) / frames;
}
