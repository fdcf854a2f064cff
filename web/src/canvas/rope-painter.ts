import { finite } from '../arguments.js';
import type { Hand } from '../rope/index.js';
import { checkColor, resolve } from './colors.js';
import { trace } from './trace.js';

export interface RopeStyle {
  /** Default: `#999`. */
  color?: string;
  /** In pixels. Default: 1. */
  thickness?: number;
  /** Shows the points as beads of this radius. Default: 0, hidden. */
  beadRadius?: number;
  /** Default: `#aaa`. */
  beadColor?: string;
  /** Default: white, with an outline in `color`. */
  pendantColor?: string;
}

/** @internal */
export const DEFAULT_STYLE: Required<RopeStyle> = {
  color: '#999',
  thickness: 1,
  beadRadius: 0,
  beadColor: '#aaa',
  pendantColor: '',
};

/** 4 px wide at the top, 8 at the bottom, and 10 tall. */
const PENDANT = 'M-2 0H2L4 10H-4Z';

/** @internal */
export function checkStyle(given: RopeStyle): Required<RopeStyle> {
  const style = { ...DEFAULT_STYLE };
  for (const name of ['color', 'beadColor', 'pendantColor'] as const) {
    if (given[name] !== undefined) style[name] = checkColor(name, given[name]);
  }
  for (const name of ['thickness', 'beadRadius'] as const) {
    if (given[name] !== undefined) style[name] = finite(name, given[name]);
    if (style[name] < 0) throw new RangeError(`${name} must be 0 or more, not ${style[name]}`);
  }
  return style;
}

/** @internal */
export function paint(
  context: CanvasRenderingContext2D,
  { color, thickness, beadRadius, beadColor, pendantColor }: Required<RopeStyle>,
  points: Float64Array,
  { at: [x, y], direction: [dx, dy] }: Hand['pendant'],
): void {
  const { canvas } = context;
  context.strokeStyle = resolve(canvas, color);
  if (thickness) {
    context.lineWidth = thickness;
    context.stroke(trace(points));
  }
  if (beadRadius) {
    context.beginPath();
    for (let i = 0; i < points.length; i += 2) {
      context.moveTo(points[i] + beadRadius, points[i + 1]);
      context.arc(points[i], points[i + 1], beadRadius, 0, 2 * Math.PI);
    }
    context.fillStyle = resolve(canvas, beadColor);
    context.fill();
  }
  context.transform(dy, -dx, dx, dy, x, y);
  context.fillStyle = resolve(canvas, pendantColor || '#fff');
  context.fill(new Path2D(PENDANT));
  context.lineWidth = 1;
  if (!pendantColor) context.stroke(new Path2D(PENDANT));
}
