/** Times the 3D engine beside the best peer for each scene. */

import { joltCapsules, joltTethered } from './engines/jolt.js';
import { rapierWire } from './engines/rapier3d.js';
import { tugline3d } from './engines/tugline3d.js';
import {
  FRAMES,
  judgeInSpace,
  SPACE_SCENES,
  type SpaceScene,
  type SpaceSimulation,
} from './space.js';
import { fewest, timeInTurns } from './timing.js';

type Peer = [
  name: string,
  unit: string,
  most: number,
  make: (scene: SpaceScene, count: number) => SpaceSimulation,
];

const TETHERED: Peer = ['Jolt, with tethers', 'iterations', 256, joltTethered];
const PEERS: Record<SpaceScene['name'], Peer> = {
  cone: TETHERED,
  heavy: TETHERED,
  knot: ['Rapier’s soft body', 'substeps', 256, rapierWire],
  heap: ['Jolt’s capsules', 'steps', 16, joltCapsules],
};

const percent = (share: number): string => `${(100 * share).toPrecision(2)}%`;

/** The rows of a table, with its head. Each peer has the least work that keeps its stretch within 1%, or else
 * the most that it is tried with. */
export function raceInSpace(names?: string[]): string[][] {
  const head = [
    'scene',
    'ours, µs',
    'stretch',
    'overlap',
    'against',
    'its µs',
    'stretch',
    'overlap',
    'ratio',
  ];
  const rows = SPACE_SCENES.filter((it) => names?.includes(it.name) ?? true).map((scene) => {
    console.error(`3D: ${scene.name}`);
    const [name, unit, most, peer] = PEERS[scene.name];
    const count =
      fewest(
        (it) => judgeInSpace(scene, peer(scene, it), 0.01).stretch <= 0.01,
        (it) => it <= most,
      ) ?? most;
    const makers = [() => tugline3d(scene), () => peer(scene, count)];
    const means = timeInTurns(makers, FRAMES).map((it) => it.mean);
    const [ours, theirs] = makers.map((make, i) => {
      const { stretch, overlap } = judgeInSpace(scene, make());
      return [means[i].toFixed(1), percent(stretch), scene.isSolid ? percent(overlap) : ''];
    });
    return [
      scene.name,
      ...ours,
      `${name}, ${count} ${unit}`,
      ...theirs,
      `${(means[1] / means[0]).toFixed(1)}×`,
    ];
  });
  return [head, ...rows];
}
