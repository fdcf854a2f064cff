import { smoothPath } from '../path.js';
import { finite, wrongType } from '../rope/arguments.js';

export interface RopeStyle {
  /** Default: `#999`. */
  color?: string;
  /** In pixels. Default: 1. */
  thickness?: number;
  /** Shows the points as beads of this radius. Default: 0, hidden. */
  beadRadius?: number;
  /** Default: `#aaa`. */
  beadColor?: string;
  /** Default: `#fff`. */
  pendantColor?: string;
}

/** @internal */
export const DEFAULT_STYLE: Required<RopeStyle> = {
  color: '#999',
  thickness: 1,
  beadRadius: 0,
  beadColor: '#aaa',
  pendantColor: '#fff',
};

/** 4 px wide at the top, 8 at the bottom, and 10 tall. */
const PENDANT = 'M-2 0H2L4 10H-4Z';

/** @internal */
export function checkStyle(given: RopeStyle): Required<RopeStyle> {
  const style = { ...DEFAULT_STYLE };
  for (const name of ['color', 'beadColor', 'pendantColor'] as const) {
    const color = given[name] === undefined ? style[name] : given[name];
    if (typeof color !== 'string' || !CSS.supports('color', color)) {
      throw wrongType(name, 'a CSS colour', color);
    }
    style[name] = color;
  }
  for (const name of ['thickness', 'beadRadius'] as const) {
    if (given[name] !== undefined) style[name] = finite(name, given[name]);
    if (style[name] < 0) throw new RangeError(`${name} must be 0 or more, not ${style[name]}`);
  }
  return style;
}

/**
 * `pendant` is its place and then its direction.
 * @internal
 */
export function paint(
  context: CanvasRenderingContext2D,
  { color, thickness, beadRadius, beadColor, pendantColor }: Required<RopeStyle>,
  points: Float64Array,
  [x, y, dx, dy]: Float64Array,
): void {
  if (thickness) {
    context.strokeStyle = color;
    context.lineWidth = thickness;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(new Path2D(smoothPath(points)));
  }
  if (beadRadius) {
    context.beginPath();
    for (let i = 0; i < points.length; i += 2) {
      context.moveTo(points[i] + beadRadius, points[i + 1]);
      context.arc(points[i], points[i + 1], beadRadius, 0, 2 * Math.PI);
    }
    context.fillStyle = beadColor;
    context.fill();
  }
  context.transform(dy, -dx, dx, dy, x, y);
  context.fillStyle = pendantColor;
  context.fill(new Path2D(PENDANT));
}
