import { resolve } from './colors.js';
import { pathOf, type Shape } from './outlines.js';

/** Paints lines and shapes that are lit from the top left of the screen. */
export class Brush {
  #context: CanvasRenderingContext2D;
  /** A CSS pixel, in the world's units, and the way down the screen. */
  readonly pixel: number;
  #down: number;
  /** Asking the page for a colour restyles it, so each is asked for once in a frame. */
  #colors = new Map<string, string>();

  constructor(context: CanvasRenderingContext2D, pixel: number, down: number) {
    this.#context = context;
    this.pixel = pixel;
    this.#down = down;
  }

  resolve(color: string): string {
    const resolved = this.#colors.get(color) ?? resolve(this.#context.canvas, color);
    this.#colors.set(color, resolved);
    return resolved;
  }

  stroke(path: Path2D, color: string, width: number): void {
    Object.assign(this.#context, { strokeStyle: color, lineWidth: width });
    this.#context.stroke(path);
  }

  fill(path: Path2D, color: string | CanvasGradient): void {
    this.#context.fillStyle = color;
    this.#context.fill(path);
  }

  /** Makes a line of this `width` look round, unless it is too thin for that to show. */
  shade(path: Path2D, width: number): void {
    if (width < 2.5 * this.pixel) return;
    for (const [offset, light] of [
      [0.22, '#0000004d'],
      [-0.2, '#ffffff52'],
    ] as const) {
      this.#context.save();
      this.#context.translate(offset * width, offset * width * this.#down);
      this.stroke(path, light, 0.34 * width);
      this.#context.restore();
    }
  }

  solid(shape: Shape, color: string): void {
    const [context, down, { corners, radius }] = [this.#context, this.#down, shape];
    const path = pathOf(shape, corners.length === 2 && !radius ? this.pixel : 0);
    const [[x, y], heights] = [corners[0], corners.map((corner) => corner[1] * down)];
    const [top, bottom] = [Math.min(...heights) - radius, Math.max(...heights) + radius];
    const light =
      corners.length > 1
        ? context.createLinearGradient(0, top * down, 0, bottom * down)
        : context.createRadialGradient(
            x - 0.3 * radius,
            y - 0.45 * radius * down,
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
    this.fill(path, color);
    this.fill(path, light);
    this.stroke(path, '#00000050', this.pixel);
  }

  /** What can be passed through is faint, with a broken edge. */
  ghost(path: Path2D, color: string, isFilled: boolean): void {
    this.#context.save();
    this.#context.setLineDash([4 * this.pixel, 5 * this.pixel]);
    this.stroke(path, color, 1.5 * this.pixel);
    this.#context.globalAlpha *= 0.2;
    if (isFilled) this.fill(path, color);
    this.#context.restore();
  }
}
