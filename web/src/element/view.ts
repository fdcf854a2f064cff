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

/** Light from the upper left, laid over any colour: a highlight, then clear, then shade. */
const SHINE = [
  [0, '#fffa'],
  [0.3, '#fff2'],
  [0.5, '#0000'],
  [1, '#0008'],
] as const;

/** Three strokes that fan out to the right of the pendant. */
const RAYS = 'M3 0H9M2-7L7-10.5M2 7L7 10.5';

/** A cord that is within this many radians of plumb is left as it is. */
const PLUMB = 0.001;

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
  /** Whether any kind of cord has a second line behind it, in place of a glint on it. */
  isOutlined = false;
  /** How far the box is turned so that the cord hangs plumb, in radians. */
  turn = 0;
  /** The state of the element that this one is a clone of, if the user or a script had set that. */
  readonly inherited?: boolean;
  #root: ShadowRoot;
  /** Takes the element's text. A clone gets a copy of it, and so it carries the state too. */
  #text: HTMLElement;
  #mount: SVGElement;
  #drawing: SVGElement;
  #cord: SVGElement;
  /** What a chain's beads are strung on, or an outline. */
  #wire: SVGElement;
  /** Those of a braid. */
  #strands: SVGElement;
  /** The glint on each bead, or the twist of a string. */
  #glint: SVGElement;
  /** A wide, unseen stroke that takes the pointer. */
  #target: SVGElement;
  /** An unseen square that does too. */
  #patch: SVGElement;
  #spot?: DOMPoint;
  #pendantArt: SVGElement;
  /** Its colour, and the shine on that. */
  #pendantShapes: SVGElement[];
  #marks: HTMLElement[];
  /** As tall as the attribute says, inside the ruler. */
  #strut: HTMLElement;
  #looks!: Looks;
  #length = 0;

  /** A clone comes with a shadow root, and so does an element whose place the head script kept. */
  constructor(host: HTMLElement) {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open', clonable: true });
    const state = root.querySelector<HTMLElement>('#text')?.dataset.state;
    this.inherited = state ? state === 'on' : undefined;
    root.replaceChildren();
    root.adoptedStyleSheets = [];

    this.#root = root;
    this.#text = add(root, 'slot', { id: 'text' });
    this.box = add(root, 'div');
    this.#marks = ['0', '99px', '0 99px'].map((offset) => {
      const mark = add<HTMLElement>(this.box, 'i');
      mark.style.translate = offset;
      return mark;
    });
    this.#drawing = add(this.box, 'svg', { 'aria-hidden': true });
    // A path's `d` is a style, so each change of it costs a restyling. A polyline's is not.
    this.#wire = add(this.#drawing, 'polyline', { part: 'trim' });
    this.#strands = add(this.#drawing, 'path', { part: 'trim' });
    this.#cord = add(this.#drawing, 'polyline', { part: 'cord' });
    this.#glint = add(this.#drawing, 'polyline', { part: 'shine' });
    this.#target = add(this.#drawing, 'polyline', { class: 'target' });
    this.#patch = add(this.#drawing, 'path', { class: 'target' });
    const light = add(this.#drawing, 'radialGradient', { id: 'shine', cx: 0.36, cy: 0.4, r: 0.75 });
    for (const [offset, color] of SHINE) add(light, 'stop', { offset, 'stop-color': color });
    const shine = { part: 'shine', fill: 'url(#shine)' };
    this.#mount = add(this.#drawing, 'g', { part: 'mount' });
    for (const layer of [{}, shine]) add(this.#mount, 'path', { ...layer, d: MOUNT });
    this.ruler = add(this.box, 'u');
    this.#strut = add(this.ruler, 'u');
    this.pendant = add(this.box, 'span', { part: 'pendant', 'aria-hidden': true });
    this.pad = add(this.pendant, 'b');
    const slot = add(this.pendant, 'slot', { name: 'pendant' });
    this.#pendantArt = add(slot, 'svg', { viewBox: '-12 0 24 28', width: 24 });
    this.#pendantShapes = [{}, shine].map((layer) => add(this.#pendantArt, 'path', layer));
    for (const side of ['left', 'right']) {
      add(add(this.pendant, 'svg', { part: 'rays', class: side }), 'path', { d: RAYS });
    }
  }

  /** Leaves a state for clones to inherit, or none. */
  bequeath(on?: boolean): void {
    this.#text.dataset.state = on === undefined ? '' : on ? 'on' : 'off';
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
    set(this.#wire, { points: '' });
    set(this.#strands, { d: '' });
    set(this.#pendantArt, { height: looks.pendant === 'none' ? 0 : 28 });
    for (const shape of this.#pendantShapes) set(shape, { d: PENDANTS[looks.pendant] });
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
    // The target is wide, so whole pixels will do, and then it often need not change.
    const rough = points.map(Math.round).join(' ');
    if (rough !== this.#target.getAttribute('points')) set(this.#target, { points: rough });
    if (cord === 'chain' || this.isOutlined) set(this.#wire, line);
    if (!this.isOutlined) set(this.#glint, line);
    if (cord === 'braid') set(this.#strands, { d: strands(points) });
    if (spot !== this.#spot) {
      set(this.#patch, { d: spot ? `M${pair(spot.x - 8, spot.y - 8)}h16v16h-16z` : '' });
    }
    this.#spot = spot;
    const [x, y] = points.slice(-2);
    // Chromium has a short cut for reading these, and none for `matrix()`.
    const turn = `rotate(${round(Math.atan2(-dx, dy) * DEGREES)}deg)`;
    this.pendant.style.transform = `translate(${round(x)}px,${round(y - this.#length)}px)${turn}`;
  }

  /** Turns the box against whatever turns the element. Returns the anchor's place in the viewport. */
  hangPlumb(): { x: number; y: number } {
    const [anchor, right, below] = this.#marks.map((mark) => mark.getBoundingClientRect());
    const [rightX, belowX] = [right.x - anchor.x, below.x - anchor.x];
    const mirror = Math.sign(rightX * (below.y - anchor.y) - belowX * (right.y - anchor.y));
    // The turn that leaves the box's own "down" with no part across the screen.
    const tilt = Math.atan2(mirror * belowX, mirror * rightX);
    if (mirror && Math.abs(tilt) > PLUMB) {
      this.turn += tilt;
      this.box.style.rotate = `${this.turn}rad`;
      set(this.#mount, { transform: `rotate(${-this.turn * DEGREES})` });
    }
    return anchor;
  }

  /** Maps the cord's pixels to the viewport's, through any scrolling, zoom and transforms. */
  toViewport(): DOMMatrix {
    const [anchor, ...axes] = this.#marks.map((mark) => mark.getBoundingClientRect());
    const scale = axes.flatMap(({ x, y }) => [(x - anchor.x) / 99, (y - anchor.y) / 99]);
    return new DOMMatrix([...scale, anchor.x, anchor.y]);
  }
}
