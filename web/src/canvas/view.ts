import { coordinate, type Point, wrongType } from '../arguments.js';

/**
 * A box in the world, from the corner that is at the top left of the screen.
 * @inline
 */
export type View = readonly [x: number, y: number, width: number, height: number];

export function checkView(view: unknown): View {
  if (!Array.isArray(view) || view.length !== 4)
    throw wrongType('view', '[x, y, width, height]', view);
  const [x, y, width, height] = view.map((part, i) => coordinate(`view[${i}]`, part));
  if (width > 0 && height !== 0) return [x, y, width, height];
  throw new RangeError('view must have a width above 0, and a height other than 0');
}

/** Maps between a canvas's CSS pixels and the world, so that a view is whole and in the middle. */
export class Lens {
  /** A CSS pixel, in the world's units. */
  readonly pixel: number = 1;
  /** 1 if the world's y is down the screen, and otherwise -1. */
  readonly down: number = 1;
  /** The place in the world that is at the canvas's corner. */
  #corner: Point = [0, 0];
  #view?: View;

  constructor([across, high]: Point, view?: View) {
    if (!view) return;
    const [x, y, width, height] = view;
    this.#view = view;
    this.pixel = Math.max(width / (across || 1), Math.abs(height) / (high || 1));
    this.down = Math.sign(height);
    this.#corner = [
      x + (width - across * this.pixel) / 2,
      y + (height - high * this.pixel * this.down) / 2,
    ];
  }

  /** Has a context that draws in CSS pixels draw in the world's units. */
  apply(context: CanvasRenderingContext2D): void {
    context.scale(1 / this.pixel, this.down / this.pixel);
    context.translate(-this.#corner[0], -this.#corner[1]);
  }

  toWorld([x, y]: Point): Point {
    return [this.#corner[0] + x * this.pixel, this.#corner[1] + y * this.pixel * this.down];
  }

  /** The nearest place that is in the view. */
  confine(at: Point): Point {
    if (!this.#view) return at;
    const [x, y, width, height] = this.#view;
    const within = (value: number, a: number, b: number): number =>
      [value, a, b].sort((p, q) => p - q)[1];
    return [within(at[0], x, x + width), within(at[1], y, y + height)];
  }
}
