/** Draws a world, lit from the top left of the screen. */

import type { Body, World, WorldRope } from '../rope/index.js';
import { resolve } from './colors.js';
import { type Outline, outlinesOf, pathOf } from './outlines.js';
import { trace } from './trace.js';

/** Each colour is any that CSS has, `var()` included. */
export interface WorldStyle {
  /** Of all ropes, or of each. Default: hemp. */
  color?: string | ((rope: WorldRope) => string);
  /** Colours ropes by tension instead: blue when slack, through gold, to red at this force. */
  taut?: number;
  /** Of all bodies, or of each. Default: brass. */
  bodyColor?: string | ((body: Body) => string);
  /** Default: slate. */
  obstacleColor?: string;
}

type Context = CanvasRenderingContext2D;

const BLUE = [111, 155, 232];
const GOLD = [243, 197, 114];
const RED = [255, 93, 71];

/** There are few shades, so that links side by side often share one, and are one stroke. */
const SHADES_TO_GOLD = 12;

const HEATS = Array.from({ length: 2 * SHADES_TO_GOLD + 1 }, (_, shade) => {
  const along = shade / SHADES_TO_GOLD - 1;
  const end = along < 0 ? BLUE : RED;
  return `rgb(${GOLD.map((part, i) => Math.round(part + (end[i] - part) * Math.abs(along)))})`;
});

function heatOf(share: number): string {
  return HEATS[Math.round((HEATS.length - 1) * Math.min(Math.max(share, 0), 1) ** 0.7)];
}

export class WorldPainter {
  #context: Context;
  /** A CSS pixel, in the world's units, and the way down the screen. */
  #pixel: number;
  #down: number;
  /** Asking the page for a colour restyles it, so each is asked for once in a frame. */
  #colors = new Map<string, string>();

  constructor(context: Context, pixel: number, down: number) {
    this.#context = context;
    this.#pixel = pixel;
    this.#down = down;
  }

  paint(world: World, style: WorldStyle): void {
    const { color = '#c9a66b', taut, bodyColor = '#d9a647', obstacleColor = '#454d70' } = style;
    const [outlines, { ropes }] = [outlinesOf(world), world];
    for (const outline of outlines) {
      if (!outline.body) this.#solid(outline, this.#resolve(obstacleColor));
    }
    for (const rope of ropes) {
      this.#rope(rope, taut ?? this.#resolve(typeof color === 'string' ? color : color(rope)));
    }
    for (const outline of outlines) {
      if (!outline.body) continue;
      this.#solid(
        outline,
        this.#resolve(typeof bodyColor === 'string' ? bodyColor : bodyColor(outline.body)),
      );
    }
    for (const rope of ropes) this.#pins(rope);
  }

  #resolve(color: string): string {
    const resolved = this.#colors.get(color) ?? resolve(this.#context.canvas, color);
    this.#colors.set(color, resolved);
    return resolved;
  }

  #stroke(path: Path2D, color: string, width: number): void {
    Object.assign(this.#context, { strokeStyle: color, lineWidth: width });
    this.#context.stroke(path);
  }

  #width(rope: WorldRope): number {
    return Math.max(2 * rope.inner.radius(), 1.5 * this.#pixel);
  }

  /** Its `look` is a colour, or the tension that is hottest. */
  #rope(rope: WorldRope, look: string | number): void {
    const [context, { points }, width] = [this.#context, rope, this.#width(rope)];
    const path = trace(points);
    if (typeof look === 'string') {
      this.#stroke(path, look, width);
    } else {
      const { tensions } = rope;
      const heat = (point: number): string =>
        heatOf((tensions[point] ?? tensions[point - 1] ?? 0) / look);
      for (let first = 0, point = 0; point <= tensions.length; point++) {
        if (point < tensions.length && heat(point + 1) === heat(first)) continue;
        this.#stroke(trace(points, first, point), heat(first), width);
        first = point + 1;
      }
    }
    if (width < 2.5 * this.#pixel) return;
    for (const [offset, light] of [
      [0.22, '#0000004d'],
      [-0.2, '#ffffff52'],
    ] as const) {
      context.save();
      context.translate(offset * width, offset * width * this.#down);
      this.#stroke(path, light, 0.34 * width);
      context.restore();
    }
  }

  #pins(rope: WorldRope): void {
    const [{ points }, radius] = [rope, 0.6 * this.#width(rope) + 2 * this.#pixel];
    for (let point = 0; 2 * point < points.length; point++) {
      if (rope.isPinned(point))
        this.#solid({ corners: [[points[2 * point], points[2 * point + 1]]], radius }, '#b9bdcf');
    }
  }

  #solid(outline: Outline, color: string): void {
    const [context, { corners, radius, body }] = [this.#context, outline];
    const path = pathOf(outline, corners.length === 2 && !radius ? this.#pixel : 0);
    const [[x, y], heights] = [corners[0], corners.map((corner) => corner[1] * this.#down)];
    const [top, bottom] = [Math.min(...heights) - radius, Math.max(...heights) + radius];
    const light =
      corners.length > 1
        ? context.createLinearGradient(0, top * this.#down, 0, bottom * this.#down)
        : context.createRadialGradient(
            x - 0.3 * radius,
            y - 0.45 * radius * this.#down,
            0,
            x,
            y,
            1.1 * radius,
          );
    const shades =
      corners.length > 1
        ? ['#ffffff30', '#8880', '#00000045']
        : ['#ffffffa8', '#8880', '#0000008c'];
    for (const [i, shade] of shades.entries()) light.addColorStop(i / 2, shade);
    for (const fill of [color, light]) {
      context.fillStyle = fill;
      context.fill(path);
    }
    this.#stroke(path, '#00000050', this.#pixel);
    if (!body || corners.length > 1) return;

    // A dimple shows a disc turning.
    const at = [
      x + 0.6 * radius * Math.cos(body.angle),
      y + 0.6 * radius * Math.sin(body.angle),
    ] as const;
    context.fillStyle = '#00000040';
    context.fill(pathOf({ corners: [at], radius: 0.11 * radius }));
  }
}
