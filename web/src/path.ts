/** Two coordinates for an SVG path, to a hundredth of a pixel. */
export function pair(x: number, y: number): string {
  return `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100} `;
}

/**
 * One smooth SVG path along `x0, y0, x1, y1, …`. It starts at the last point, so that a pattern of
 * dashes moves with the cord that the switch pays out.
 */
export function smoothPath(points: ArrayLike<number>): string {
  let i = points.length - 2;
  let path = `M${pair(points[i], points[i + 1])}`;
  for (i -= 2; i > 0; i -= 2) {
    const x = points[i];
    const y = points[i + 1];
    path += `Q${pair(x, y)}${pair((x + points[i - 2]) / 2, (y + points[i - 1]) / 2)}`;
  }
  return `${path}L${pair(points[0], points[1])}`;
}
