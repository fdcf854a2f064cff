/** Draws a scene. */

import type { CapsuleOptions, CircleOptions } from 'tugline/rope';
import type { Strand, World } from './scene.js';

type Context = CanvasRenderingContext2D;

/** From slack to taut, as in the legend. */
const [SLACK, MIDDLE, TAUT] = [
  [111, 155, 232],
  [243, 197, 114],
  [255, 93, 71],
];

const SHADES = Array.from({ length: 33 }, (_, i) => {
  const [from, to, share] = i < 16 ? [SLACK, MIDDLE, i / 16] : [MIDDLE, TAUT, i / 16 - 1];
  return `rgb(${from.map((part, channel) => Math.round(part + (to[channel] - part) * share))})`;
});

/** How much a load of this mass adds to a point's radius, in pixels. */
export function bulk(mass: number): number {
  return 2.4 * Math.cbrt(mass);
}

export function paint(context: Context, { strands, obstacles = [], taut }: World): void {
  context.lineCap = 'round';
  for (const obstacle of obstacles) paintObstacle(context, obstacle);
  for (const strand of strands) paintRope(context, strand, taut);
  for (const strand of strands) paintFittings(context, strand);
}

function paintObstacle(context: Context, obstacle: CircleOptions | CapsuleOptions): void {
  // Drawn a little small, since the rope has a thickness and its points have none.
  const radius = obstacle.radius - 1.5;
  if ('center' in obstacle) {
    const [x, y] = obstacle.center;
    ball(context, x, y, radius, ['#77809f', '#39405e', '#1c2138']);
    ball(context, x, y, radius * 0.2, ['#141727', '#1c2138', '#4a5273']);
    return;
  }
  context.strokeStyle = '#39405e';
  context.lineWidth = 2 * radius;
  context.stroke(new Path2D(`M${obstacle.from}L${obstacle.to}`));
}

function paintRope(context: Context, { rope, thickness = 3.5 }: Strand, taut: number): void {
  const { points, tensions } = rope;
  const at = (point: number): [number, number] => [points[2 * point], points[2 * point + 1]];
  context.lineWidth = thickness;
  tensions.forEach((tension, link) => {
    const heat = Math.min(Math.max(tension, 0) / taut, 1) ** 0.7;
    context.strokeStyle = SHADES[Math.round(heat * 32)];
    context.beginPath();
    context.moveTo(...at(link));
    context.lineTo(...at(link + 1));
    context.stroke();
  });
}

function paintFittings(
  context: Context,
  { rope: { points }, pins = [], loads = {} }: Strand,
): void {
  const fit = (point: number, radius: number, shades: string[]): void => {
    if (2 * point in points)
      ball(context, points[2 * point], points[2 * point + 1], radius, shades);
  };
  for (const point of pins) fit(point, 5, ['#f4f1e8', '#a9adbf', '#4a5273']);
  for (const [point, mass] of Object.entries(loads)) {
    fit(+point, 2 + bulk(mass), ['#fff0c2', '#d9a647', '#6b4516']);
  }
}

/** A sphere that is lit from above, with `shades` from its highlight to its rim. */
function ball(context: Context, x: number, y: number, radius: number, shades: string[]): void {
  const light = context.createRadialGradient(
    x - radius / 4,
    y - radius / 2,
    0,
    x,
    y,
    radius * 1.15,
  );
  for (const [i, shade] of shades.entries()) light.addColorStop(i / 2, shade);
  context.fillStyle = light;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
