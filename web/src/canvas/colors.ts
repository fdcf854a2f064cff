import { wrongType } from '../arguments.js';

/** @internal */
export function checkColor(name: string, color: unknown): string {
  if (typeof color === 'string' && CSS.supports('color', color)) return color;
  throw wrongType(name, 'a CSS colour', color);
}

/**
 * A colour as it is where the canvas stands. A 2d context knows nothing of the page's cascade.
 * @internal
 */
export function resolve(canvas: HTMLCanvasElement, color: string): string {
  if (/^#|^rgba?\([\d\s,./%]+\)$/.test(color)) return color;
  const { floodColor } = canvas.style;
  canvas.style.floodColor = color;
  const resolved = getComputedStyle(canvas).floodColor;
  canvas.style.floodColor = floodColor;
  return !resolved
    ? color
    : resolved === 'currentcolor'
      ? getComputedStyle(canvas).color
      : resolved;
}
