/** The scenes in 3D, in metres, and how a run of one is judged. */

import { Line3, Vector3 } from 'three';

export const GRAVITY = 9.81;
export const FRAMES = 300;
export const LINK = 0.05;
export const RADIUS = 0.024;
export const FRICTION = 0.3;

export interface SpaceScene {
  name: 'cone' | 'heavy' | 'knot' | 'heap';
  points: Vector3[];
  velocities: Vector3[];
  /** The mass of the last point. Each other has 1. A rope with a load hangs from its first point, and any other falls on a floor. */
  load?: number;
  isSolid: boolean;
}

export interface SpaceSimulation {
  frame(): void;
  /** The two ends of each link. */
  links(): Line3[];
  free(): void;
}

export interface SpaceAccuracy {
  /** The most, as shares of its length and of its diameter. */
  stretch: number;
  overlap: number;
}

/** So many `links` along a curve, from the parameter 0 on. */
function along(curve: (t: number) => Vector3, links: number): Vector3[] {
  const points = [curve(0)];
  for (let t = 0; points.length <= links; t += 1e-4) {
    const last = points[points.length - 1];
    const way = curve(t).sub(last);
    if (way.length() >= LINK) points.push(way.setLength(LINK).add(last));
  }
  return points;
}

/** A trefoil, opened at one lobe, with a tail up and a tail down. */
function overhand(t: number): Vector3 {
  const turn = Math.min(Math.max(t - 4.4, 0.2), 2 * Math.PI - 0.2);
  const [x, y] = [Math.cos(turn) + 2 * Math.cos(2 * turn), 2 * Math.sin(2 * turn) - Math.sin(turn)];
  const beyond = Math.abs(t - 4.4 - turn);
  const tail = new Vector3(Math.min(beyond, 1), Math.max(beyond - 1, 0) * Math.sign(y), 0);
  return new Vector3(x, y, Math.sin(3 * turn)).multiplyScalar(0.12).addScaledVector(tail, 0.15);
}

function still(points: Vector3[]): Pick<SpaceScene, 'points' | 'velocities'> {
  return { points, velocities: points.map(() => new Vector3()) };
}

const slope = (angle: number, links: number): Vector3[] =>
  along((t) => new Vector3(t * Math.sin(angle), -t * Math.cos(angle), 0), links);
const whirled = slope(Math.PI / 4, 40);
const rate = Math.sqrt(GRAVITY / -whirled[40].y);
const helix = (t: number): Vector3 =>
  new Vector3(0.15 * Math.cos(t), 0.1 + (0.2 * t) / Math.PI, 0.15 * Math.sin(t));

export const SPACE_SCENES: SpaceScene[] = [
  {
    name: 'cone',
    points: whirled,
    velocities: whirled.map(({ x }) => new Vector3(0, 0, rate * x)),
    load: 20,
    isSolid: false,
  },
  { name: 'heavy', ...still(slope(Math.PI / 3, 100)), load: 1000, isSolid: false },
  { name: 'knot', ...still(along(overhand, 100)), load: 100, isSolid: true },
  { name: 'heap', ...still(along(helix, 200)), isSolid: true },
];

export function massOf({ points, load = 1 }: SpaceScene, point: number): number {
  return point === points.length - 1 ? load : 1;
}

export function linksOf(flat: ArrayLike<number>): Line3[] {
  const at = (point: number): Vector3 => new Vector3().fromArray(flat, 3 * point);
  return Array.from({ length: flat.length / 3 - 1 }, (_, i) => new Line3(at(i), at(i + 1)));
}

/** Runs a simulation through the scene, and frees it. It stops once the stretch is past a `limit`. */
export function judgeInSpace(
  scene: SpaceScene,
  simulation: SpaceSimulation,
  limit = Infinity,
): SpaceAccuracy {
  const worst = { stretch: 0, overlap: 0 };
  for (let frame = 0; frame < FRAMES && worst.stretch <= limit; frame++) {
    simulation.frame();
    const links = simulation.links();
    // A gap at a joint counts as stretch.
    const length = links.reduce(
      (sum, it, i) => sum + it.distance() + it.start.distanceTo(links[i - 1]?.end ?? it.start),
      0,
    );
    worst.stretch = Math.max(worst.stretch, length / (links.length * LINK) - 1);
    for (const [i, link] of scene.isSolid ? links.entries() : []) {
      const near = links
        .slice(i + 3)
        .filter((other) => other.start.distanceTo(link.start) < 4 * LINK);
      const least = Math.sqrt(Math.min(...near.map((other) => link.distanceSqToLine3(other))));
      worst.overlap = Math.max(worst.overlap, 1 - least / (2 * RADIUS));
    }
  }
  simulation.free();
  return worst;
}
