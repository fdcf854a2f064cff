/** Turns a cord's points into the text that SVG draws. */

/** The distance between the strands of a braid, in pixels. */
const STRAND_PITCH = 4.5;

/** To a hundredth, as browsers are slower to write and read more digits. */
export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function pair(x: number, y: number): string {
  return `${round(x)} ${round(y)} `;
}

/**
 * The corners of a polyline within an eighth of a pixel of a smooth curve: a parabola from the
 * middle of each link to the middle of the next. It starts at the last point, so that a pattern of
 * dashes moves with the cord that the switch pays out.
 */
export function curve(points: number[]): string {
  let i = points.length - 2;
  let corners = pair(points[i], points[i + 1]);
  for (i -= 2; i > 0; i -= 2) {
    const [x, y] = [points[i], points[i + 1]];
    const [ax, ay] = [points[i + 2] - x, points[i + 3] - y];
    const [bx, by] = [points[i - 2] - x, points[i - 1] - y];
    const pieces = 1 + Math.floor(Math.sqrt(2 * Math.hypot(ax + bx, ay + by)));
    for (let piece = 1; piece <= pieces; piece++) {
      const [a, b] = [(1 - piece / pieces) ** 2 / 2, (piece / pieces) ** 2 / 2];
      corners += pair(x + a * ax + b * bx, y + a * ay + b * by);
    }
  }
  return corners + pair(points[0], points[1]);
}

/** A path of short slanting strokes at even distances along the cord, counted from its end. */
export function strands(points: number[]): string {
  let path = '';
  let along = STRAND_PITCH / 2;
  for (let i = points.length - 2; i > 0; i -= 2) {
    const [x, y] = [points[i], points[i + 1]];
    const length = Math.hypot(points[i - 2] - x, points[i - 1] - y);
    const [dx, dy] = [(points[i - 2] - x) / length, (points[i - 1] - y) / length];
    const [sx, sy] = [1.9 * dx - 1.5 * dy, 1.9 * dy + 1.5 * dx];
    for (; along < length; along += STRAND_PITCH) {
      path += `M${pair(x + dx * along - sx, y + dy * along - sy)}l${pair(2 * sx, 2 * sy)}`;
    }
    along -= length;
  }
  return path;
}
