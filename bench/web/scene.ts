/** A scene, and how a run of it is judged: the same as `src/scene.rs`, for engines in Node. */

import scenes from '../scenes.json';

export const GRAVITY = 980;
export const FRAME = 1 / 60;
export const FRAMES = 300;

export type Scene = (typeof scenes)[number];
export type Point = [x: number, y: number];

export const OPEN_SCENES: Scene[] = scenes.filter((scene) => !scene.pegs.length);

export interface Simulation {
  frame(): void;
  points(): Point[];
  free(): void;
}

export interface Accuracy {
  stretch: number;
  energy: number;
  sunk: number;
}

export function startPoints({ links, link, degrees }: Scene, scale = 1): Point[] {
  const angle = (degrees * Math.PI) / 180;
  const [dx, dy] = [Math.sin(angle) * link * scale, Math.cos(angle) * link * scale];
  return Array.from({ length: links + 1 }, (_, i) => [dx * i, dy * i]);
}

export function massOf(scene: Scene, point: number): number {
  return point === scene.links ? scene.load : 1;
}

/** Runs a simulation through the scene and frees it. Gives up if it stretches more than `limit`. */
export function judge(scene: Scene, simulation: Simulation, limit: number): Accuracy | null {
  const frames = [simulation.points()];
  let stretch = 0;
  while (frames.length < FRAMES + 2 && stretch <= limit) {
    simulation.frame();
    const points = simulation.points();
    const length = sum(points.slice(1).map((point, i) => distance(point, points[i])));
    stretch = Math.max(stretch, length / (scene.link * scene.links) - 1);
    frames.push(points);
  }
  simulation.free();
  if (!(stretch <= limit)) return null;

  const [before, last, after] = frames.slice(-3);
  const speeds = before.map((point, i) => distance(point, after[i]) / (2 * FRAME));
  const kinetic = sum(speeds.map((speed, i) => (massOf(scene, i) * speed ** 2) / 2));
  const potential = (points: Point[]): number =>
    sum(points.map(([, y], i) => massOf(scene, i) * GRAVITY * (scene.link * i - y)));
  return { stretch, energy: (kinetic + potential(last)) / potential(frames[0]), sunk: 0 };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
