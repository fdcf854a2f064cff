/**
 * A smooth path along `x0, y0, x1, y1, …`, round the points from the `first` to the `last`. It goes
 * through the middle of each link, so that two parts of one rope meet there.
 * @internal
 */
export function trace(points: Float64Array, first = 0, last = points.length / 2 - 1): Path2D {
  const at = (point: number, axis: number): number =>
    points[2 * Math.min(Math.max(point, 0), points.length / 2 - 1) + axis];
  const after = (point: number): [number, number] => [
    (at(point, 0) + at(point + 1, 0)) / 2,
    (at(point, 1) + at(point + 1, 1)) / 2,
  ];
  const path = new Path2D();
  path.moveTo(...after(first - 1));
  for (let point = first; point <= last; point++) {
    path.quadraticCurveTo(at(point, 0), at(point, 1), ...after(point));
  }
  return path;
}
