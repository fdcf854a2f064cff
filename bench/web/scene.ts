/** A scene, as `src/scene.rs` describes and hands it over, and how a run of it in Node is judged. */

export const GRAVITY = 980;
export const FRAME = 1 / 60;
export const FRICTION = 0.3;

export type Point = [x: number, y: number];

export interface Scene {
  name: string;
  frames: number;
  substeps: number;
  points: Point[];
  masses: number[];
  ropes: number[][];
  pins: number[];
  towing: number;
  pegs: [x: number, y: number, half: number][];
  tiles: [x: number, y: number, half: number][];
  load: { at: Point; half: number; mass: number } | null;
  converged: Point[];
}

export interface Simulation {
  /** `count` is how many frames there have then been. */
  frame(count: number): void;
  /** The scene's points, and then the centre of its crate. */
  points(): Point[];
  free(): void;
}

export interface Accuracy {
  stretch: number;
  astray: number | null;
}

export function isInOpenAir(scene: Scene): boolean {
  return !scene.pegs.length && !scene.tiles.length && !scene.load;
}

export function edges(scene: Scene): [number, number][] {
  return scene.ropes.flatMap((rope) =>
    rope.slice(1).map((end, i): [number, number] => [rope[i], end]),
  );
}

export function towed(scene: Scene, frames: number): Point {
  const [x, y] = scene.points[scene.pins[0]];
  return [x + (scene.towing * (frames * FRAME) ** 2) / 2, y];
}

export function heaviest(scene: Scene): number {
  return scene.masses.lastIndexOf(Math.max(...scene.masses));
}

export function pairs(flat: ArrayLike<number>, scale = 1): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, i) => [
    flat[2 * i] / scale,
    flat[2 * i + 1] / scale,
  ]);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** Runs a simulation through the scene, and frees it. See `Scene::judge`. */
export function judge(scene: Scene, simulation: Simulation, limit: number): Accuracy | null {
  const length = (rope: number[], points: Point[]): number =>
    rope.slice(1).reduce((sum, end, i) => sum + distance(points[end], points[rope[i]]), 0);
  const [watched, count] = [heaviest(scene), scene.points.length];
  const accuracy: Accuracy = { stretch: 0, astray: null };
  let isSound = true;
  for (let frame = 0; frame < scene.frames && isSound; frame++) {
    simulation.frame(frame + 1);
    const points = simulation.points();
    const stretches = scene.ropes.map(
      (rope) => length(rope, points) / length(rope, scene.points) - 1,
    );
    accuracy.stretch = Math.max(accuracy.stretch, ...stretches);
    const lowest = Math.max(...points.slice(0, count).map(([, y]) => y));
    const isThrough = points[count]?.[1] > lowest || (scene.tiles.length > 0 && lowest > 5);
    isSound = accuracy.stretch <= limit && !isThrough;
    const right = scene.converged[frame];
    if (right) accuracy.astray = Math.max(accuracy.astray ?? 0, distance(points[watched], right));
  }
  simulation.free();
  return isSound ? accuracy : null;
}
