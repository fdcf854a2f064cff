/** Draws a world. */

import type {
  Body,
  Obstacle,
  Outline,
  Point,
  Slider,
  Winch,
  World,
  WorldRope,
} from '../rope/index.js';
import type { Brush } from './brush.js';
import { Course } from './course.js';
import { isBody, pathOf } from './outlines.js';
import { chain, checkPattern, type Pattern, twist, WIRE } from './patterns.js';
import { trace } from './trace.js';

/** Each colour is any that CSS has, `var()` included. */
export interface WorldStyle {
  /** Of all ropes, or of each. Default: hemp. */
  color?: string | ((rope: WorldRope) => string);
  /** Colours ropes by tension instead: blue when slack, through gold, to red at this force. */
  taut?: number;
  /** Of all ropes, or of each: `'plain'`, `'twisted'` strands or a `'chain'`. Default: plain. */
  pattern?: Pattern | ((rope: WorldRope) => Pattern);
  /** Of all bodies, or of each. Default: brass. */
  bodyColor?: string | ((body: Body) => string);
  /** Default: slate. */
  obstacleColor?: string;
}

const STEEL = '#b9bdcf';

/** A rope that is thinner than so many pixels is too thin for a pattern. */
const THINNEST_PATTERN = 2.5;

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

function choose<T, V>(choice: V | ((thing: T) => V), thing: T): V {
  return choice instanceof Function ? choice(thing) : choice;
}

export function paintWorld(brush: Brush, world: World, style: WorldStyle): void {
  const { color = '#c9a66b', pattern = 'plain', taut } = style;
  const { bodyColor = '#d9a647', obstacleColor = '#454d70' } = style;
  const { outlines, ropes, sliders } = world;
  for (const [i, outline] of outlines.entries()) {
    const { what } = outline;
    // A chain has many in a row, and is drawn as one line.
    if (!isBody(what) && what !== outlines[i - 1]?.what)
      paintObstacle(brush, what, outline, brush.resolve(obstacleColor));
  }
  for (const rope of ropes) {
    const [tensions, own] = [
      taut ? rope.tensions : [],
      taut ? '' : brush.resolve(choose(color, rope)),
    ];
    const colorOf = (link: number): string =>
      taut ? heatOf((tensions[link] ?? tensions[link - 1] ?? 0) / taut) : own;
    const riders = sliders.filter((slider) => slider.rope === rope);
    paintRope(brush, rope, riders, checkPattern(choose(pattern, rope)), colorOf);
  }
  for (const outline of outlines) {
    if (isBody(outline.what))
      paintBody(brush, outline.what, outline, brush.resolve(choose(bodyColor, outline.what)));
  }
  for (const winch of world.winches)
    paintWinch(brush, winch, brush.resolve(choose(color, winch.rope)));
  for (const slider of sliders) paintSlider(brush, slider);
  for (const rope of ropes) paintPins(brush, rope);
}

function widthOf(brush: Brush, rope: WorldRope): number {
  return Math.max(2 * rope.radius, 1.5 * brush.pixel);
}

function paintRope(
  brush: Brush,
  rope: WorldRope,
  sliders: Slider[],
  wanted: Pattern,
  colorOf: (link: number) => string,
): void {
  const width = widthOf(brush, rope);
  const pattern = width < THINNEST_PATTERN * brush.pixel ? 'plain' : wanted;
  // Most ropes need only their points, which is much quicker.
  const course = pattern !== 'plain' || sliders.length ? new Course(rope, sliders) : undefined;
  if (course && pattern === 'chain') {
    for (const [color, path] of chain(course, width, colorOf).flatMap((side) => [...side])) {
      brush.stroke(path, '#00000060', WIRE * width + brush.pixel);
      brush.stroke(path, color, WIRE * width);
      brush.shade(path, WIRE * width);
    }
    return;
  }
  const { points } = course ?? rope;
  const [path, last] = [trace(points), points.length / 2 - 1];
  const colorAt = (place: number): string => colorOf(course ? course.links[place] : place);
  for (let first = 0, place = 0; place <= last; place++) {
    if (place < last && colorAt(place + 1) === colorAt(first)) continue;
    brush.stroke(
      first === 0 && place === last ? path : trace(points, first, place),
      colorAt(first),
      width,
    );
    first = place + 1;
  }
  brush.shade(path, width);
  if (course && pattern === 'twisted') {
    const { grooves, ridges } = twist(course, width);
    brush.stroke(grooves, '#00000066', 0.14 * width);
    brush.stroke(ridges, '#ffffff38', 0.2 * width);
  }
}

function paintObstacle(brush: Brush, obstacle: Obstacle, outline: Outline, color: string): void {
  if (obstacle.kind !== 'chain') {
    if (obstacle.sensor) brush.ghost(pathOf(outline), color, true);
    else brush.solid(outline, color);
    return;
  }
  const [{ points }, path, width] = [
    obstacle,
    new Path2D(),
    Math.max(2 * outline.radius, 2 * brush.pixel),
  ];
  for (let i = 0; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
  if (obstacle.closed) path.closePath();
  if (obstacle.sensor) {
    brush.ghost(path, color, false);
  } else {
    brush.stroke(path, color, width);
    brush.shade(path, width);
  }
}

/** The place that is so far from another, at an `angle`. */
function toward([x, y]: Point, distance: number, angle: number): Point {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

function disc(at: Point, radius: number): Path2D {
  return pathOf({ corners: [at], radius });
}

function paintBody(brush: Brush, body: Body, outline: Outline, color: string): void {
  const { corners, radius } = outline;
  if (body.sensor) brush.ghost(pathOf(outline), color, true);
  else brush.solid(outline, color);
  // A dimple shows a disc turning.
  if (corners.length === 1 && !body.sensor) {
    brush.fill(disc(toward(corners[0], 0.6 * radius, body.angle), 0.11 * radius), '#00000040');
  }
  if (body.pinned) {
    const axle = Math.max(0.2 * radius, 3 * brush.pixel);
    brush.fill(disc(body.position, 1.6 * axle), '#00000050');
    brush.solid({ corners: [body.position], radius: axle }, STEEL);
  }
}

/** A drum, which turns as the rope runs, and fills as that is wound. */
function paintWinch(brush: Brush, { rope, out }: Winch, color: string): void {
  const [{ points, length }, radius] = [rope, 1.5 * widthOf(brush, rope) + 7 * brush.pixel];
  const at: Point = [points[0], points[1]];
  brush.solid({ corners: [at], radius }, STEEL);
  brush.fill(disc(at, 0.86 * radius), '#00000070');
  brush.fill(disc(at, radius * (0.3 + 0.56 * Math.sqrt(1 - out / length))), color);
  const spokes = new Path2D();
  for (let spoke = 0; spoke < 3; spoke++) {
    spokes.moveTo(...at);
    spokes.lineTo(...toward(at, 0.86 * radius, out / radius + (spoke * 2 * Math.PI) / 3));
  }
  brush.stroke(spokes, STEEL, 0.18 * radius);
  brush.solid({ corners: [at], radius: 0.3 * radius }, STEEL);
}

function paintSlider(brush: Brush, { rope, body, place }: Slider): void {
  const ring = disc(body.toWorld(place), 0.6 * widthOf(brush, rope) + 2 * brush.pixel);
  brush.stroke(ring, '#00000070', 3 * brush.pixel);
  brush.stroke(ring, STEEL, 2 * brush.pixel);
}

function paintPins(brush: Brush, rope: WorldRope): void {
  const [{ points }, radius] = [rope, 0.6 * widthOf(brush, rope) + 2 * brush.pixel];
  for (let point = 0; 2 * point < points.length; point++) {
    if (rope.isPinned(point))
      brush.solid({ corners: [[points[2 * point], points[2 * point + 1]]], radius }, STEEL);
  }
}
