/** Runs a scene on a canvas, and lets the pointer at it. */

import type { Point, Rope } from 'tugline/rope';
import { create, find } from '../dom.js';
import { Gauge } from './gauge.js';
import { bulk, paint } from './picture.js';
import type { Size, World } from './scene.js';

/** How near a press must be to take a point, in pixels. */
const REACH = { mouse: 14, finger: 24 };

/** A pointer that is down. It holds a point of a rope, or else it swipes. */
interface Drag {
  pointerId: number;
  at: Point;
  held?: { rope: Rope; point: number };
}

export class Stage {
  #canvas: HTMLCanvasElement;
  #world: World;
  #gauges = new Map<Rope, Gauge>();
  #listeners = new AbortController();
  #drag?: Drag;
  #request = 0;
  /** When the last frame began, or 0 after a rest. */
  #last = 0;

  constructor(canvas: HTMLCanvasElement, build: (size: Size) => World) {
    this.#canvas = canvas;
    this.#world = build({ width: canvas.clientWidth, height: canvas.clientHeight });
    for (const { rope, title } of this.#world.strands) {
      if (title) this.#gauges.set(rope, new Gauge(rope));
    }
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.#listen();
    this.#wake();
  }

  destroy(): void {
    this.#listeners.abort();
    cancelAnimationFrame(this.#request);
    this.#canvas.style.cursor = '';
    find('#readout').replaceChildren();
    for (const { rope } of this.#world.strands) rope.free();
  }

  #wake(): void {
    this.#request ||= requestAnimationFrame(this.#frame);
  }

  #frame = (now: number): void => {
    const seconds = this.#last ? Math.min((now - this.#last) / 1000, 0.05) : 1 / 60;
    // What has fallen far below the canvas would never come to rest.
    const ropes = this.#world.strands
      .map(({ rope }) => rope)
      .filter(({ points }) => points[1] < 5000);
    for (const rope of ropes) (this.#gauges.get(rope) ?? rope).step(seconds);
    this.#draw();

    const moving = ropes.some((rope) => !rope.asleep);
    this.#last = moving ? now : 0;
    this.#request = moving ? requestAnimationFrame(this.#frame) : 0;
  };

  #draw(): void {
    const context = this.#canvas.getContext('2d');
    if (!context) return;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, this.#world);
    if (!this.#gauges.size) return;
    const lines = this.#world.strands.map(
      ({ rope, title }) => `${title}\n${this.#gauges.get(rope)}`,
    );
    find('#readout').replaceChildren(...lines.map((line) => create('span', {}, line)));
  }

  #listen(): void {
    const canvas = this.#canvas;
    const options = { signal: this.#listeners.signal, passive: false };
    const press = (event: PointerEvent): void => {
      const held = this.#nearest(event);
      if (this.#drag || event.button || !(held || this.#world.swipe)) return;
      this.#drag = { pointerId: event.pointerId, at: [event.offsetX, event.offsetY], held };
      canvas.setPointerCapture(event.pointerId);
      event.preventDefault();
    };
    const move = (event: PointerEvent): void => {
      const [drag, to] = [this.#drag, [event.offsetX, event.offsetY] as const];
      if (!drag)
        canvas.style.cursor = this.#nearest(event) ? 'grab' : this.#world.swipe ? 'crosshair' : '';
      if (drag?.pointerId !== event.pointerId) return;
      if (drag.held) drag.held.rope.grab(drag.held.point, ...to);
      else this.#world.swipe?.(drag.at, to);
      drag.at = to;
      this.#wake();
    };
    const lift = (event: PointerEvent): void => {
      if (this.#drag?.pointerId !== event.pointerId) return;
      this.#drag.held?.rope.release();
      this.#drag = undefined;
      this.#wake();
    };
    canvas.addEventListener('pointerdown', press, options);
    canvas.addEventListener('pointermove', move, options);
    canvas.addEventListener('pointerup', lift, options);
    canvas.addEventListener('pointercancel', lift, options);
    // A finger that has something to do does not scroll the page.
    canvas.addEventListener('touchstart', (event) => this.#drag && event.preventDefault(), options);
  }

  #nearest({ offsetX, offsetY, pointerType }: PointerEvent): Drag['held'] {
    let least = pointerType === 'touch' ? REACH.finger : REACH.mouse;
    let nearest: Drag['held'];
    for (const { rope, pins, loads } of this.#world.strands) {
      const { points } = rope;
      for (let point = 0; 2 * point < points.length; point++) {
        const distance = Math.hypot(points[2 * point] - offsetX, points[2 * point + 1] - offsetY);
        // A load is a bigger target than the rope beside it.
        const gap = distance - bulk(loads?.[point] ?? 0);
        if (gap < least && !pins?.includes(point)) [least, nearest] = [gap, { rope, point }];
      }
    }
    return nearest;
  }
}
