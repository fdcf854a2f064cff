/** Draws a cord in a shadow root. */

import css from '#generated/style.css';
import { realmOf } from '../realm.js';
import type { Looks } from './attributes.js';
import { curve, pair, round, strands } from './curve.js';
import type { Shape } from './engine.js';
import { LONGEST, SHORTEST } from './length.js';
import { add, adoptable, set } from './nodes.js';

const MOUNT = 'M-8 0H8Q8 4 3.5 5L2.5 8H-2.5L-3.5 5Q-8 4-8 0';

/** Each hangs from the origin, and is 28 px tall. */
const PENDANTS = {
  bell: 'M-3.6 0H3.6Q5.6 0 6 2L10.8 26Q11.2 28 9.2 28H-9.2Q-11.2 28-10.8 26L-6 2Q-5.6 0-3.6 0',
  ball: 'M-2 0H2L3 4.4A12 12 0 1 1-3 4.4',
  ring: 'M-2 0H2L3 4.4A12 12 0 1 1-3 4.4M0 7.5a8.5 8.5 0 1 0 .01 0',
  none: '',
};

const DEGREES = 180 / Math.PI;

const adoptStyle = adoptable(css);

function renew<T extends Element>(element: T): T {
  const copy = element.cloneNode() as T;
  element.replaceWith(copy);
  return copy;
}

export class View {
  /** Holds everything that takes pointer events. */
  readonly box: HTMLElement;
  readonly pendant: HTMLElement;
  /** As tall as the cord is to be long, by CSS or else by its attribute. */
  readonly ruler: HTMLElement;
  /** An unseen box, at least a fingertip across, that takes the pointer for the pendant. */
  pad: HTMLElement;
  /** As last drawn. */
  points: number[] = [];
  #root: ShadowRoot;
  #drawing: SVGElement;
  #cord: SVGElement;
  /** The wire of a chain, or the strands of a braid. */
  #trim: SVGElement;
  /** A wide, unseen stroke that takes the pointer. */
  #target: SVGElement;
  /** An unseen square that does too. */
  #patch: SVGElement;
  #spot?: DOMPoint;
  #pendantArt: SVGElement;
  #pendantShape: SVGElement;
  #marks: HTMLElement[];
  /** As tall as the attribute says, inside the ruler. */
  #strut: HTMLElement;
  #looks!: Looks;
  #length = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.box = add(root, 'div');
    this.#marks = ['0', '99px', '0 99px'].map((offset) => {
      const mark = add<HTMLElement>(this.box, 'i');
      mark.style.translate = offset;
      return mark;
    });
    this.#drawing = add(this.box, 'svg', { 'aria-hidden': true });
    this.#trim = add(this.#drawing, 'path', { part: 'trim' });
    // A path's `d` is a style, so each change of it costs a restyling. A polyline's is not.
    this.#cord = add(this.#drawing, 'polyline', { part: 'cord' });
    this.#target = add(this.#drawing, 'polyline', { class: 'target' });
    this.#patch = add(this.#drawing, 'path', { class: 'target' });
    add(this.#drawing, 'path', { part: 'mount', d: MOUNT });
    this.ruler = add(this.box, 'u');
    this.#strut = add(this.ruler, 'u');
    this.pendant = add(this.box, 'span', { part: 'pendant', 'aria-hidden': true });
    this.pad = add(this.pendant, 'b');
    const slot = add(this.pendant, 'slot', { name: 'pendant' });
    this.#pendantArt = add(slot, 'svg', { viewBox: '-12 0 24 28', width: 24 });
    this.#pendantShape = add(this.#pendantArt, 'path');
  }

  /** Takes on the style sheet for the document that it is now in. */
  adoptStyle(): void {
    adoptStyle(this.#root);
  }

  /** Browsers follow a press with a click, unless what was pressed has left the page. */
  renewTargets(): void {
    this.pad = renew(this.pad);
    this.#target = renew(this.#target);
    this.#patch = renew(this.#patch);
  }

  dress(looks: Looks): void {
    this.#looks = looks;
    this.box.className = looks.cord;
    this.#strut.style.height = `${looks.length}px`;
    set(this.#trim, { d: '' });
    set(this.#pendantArt, { height: looks.pendant === 'none' ? 0 : 28 });
    set(this.#pendantShape, { d: PENDANTS[looks.pendant] });
  }

  /** The length that the page's layout gives the cord, if it is laid out. */
  measure(): number | undefined {
    if (!this.ruler.offsetHeight) return undefined;
    // Under a zoom, a limit comes back rounded.
    const height = parseFloat(realmOf(this.box).getComputedStyle(this.ruler).height);
    return Math.min(Math.max(height, SHORTEST), LONGEST);
  }

  /** Makes ready to draw a cord whose ruler has this `length`. */
  fit(length: number): void {
    this.#length = length;
    // WebKit does not hit-test outside an <svg>, so it covers all that the cord can reach.
    const size = 6 * length + 200;
    const viewBox = pair(-size / 2, -size / 2) + pair(size, size);
    set(this.#drawing, { width: size, height: size, viewBox });
  }

  /** A `spot` takes the pointer too. It reads no layout. */
  draw({ direction: [dx, dy], points }: Shape, spot?: DOMPoint): void {
    this.points = points;
    const { cord } = this.#looks;
    const line = { points: curve(points) };
    set(this.#cord, line);
    set(this.#target, line);
    if (cord !== 'string') {
      set(this.#trim, { d: cord === 'chain' ? `M${line.points}` : strands(points) });
    }
    if (spot !== this.#spot) {
      set(this.#patch, { d: spot ? `M${pair(spot.x - 8, spot.y - 8)}h16v16h-16z` : '' });
    }
    this.#spot = spot;
    const [x, y] = points.slice(-2);
    // Chromium has a short cut for reading these, and none for `matrix()`.
    const turn = `rotate(${round(Math.atan2(-dx, dy) * DEGREES)}deg)`;
    this.pendant.style.transform = `translate(${round(x)}px,${round(y - this.#length)}px)${turn}`;
  }

  /** Maps the cord's pixels to the viewport's, through any scrolling, zoom and transforms. */
  toViewport(): DOMMatrix {
    const [anchor, ...axes] = this.#marks.map((mark) => mark.getBoundingClientRect());
    const scale = axes.flatMap(({ x, y }) => [(x - anchor.x) / 99, (y - anchor.y) / 99]);
    return new DOMMatrix([...scale, anchor.x, anchor.y]);
  }
}
