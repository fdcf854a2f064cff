/** Draws the lamp round its cord, in a shadow root. */

import css from '#generated/lamp.css';
import art from '#generated/lamp.json' with { type: 'json' };
import { type Attributes, add, adoptable } from '../element/nodes.js';

/** An element of `lamp.svg`, as the build writes it out. A strict policy forbids parsing markup. */
type Art = [tag: string, attributes: Attributes, ...children: Art[]];

/** The width of `lamp.svg`, in its own units. */
const WIDTH = 560;

const adoptStyle = adoptable(css);

function draw(parent: ParentNode, [tag, attributes, ...children]: Art): void {
  const element = add(parent, tag, attributes);
  for (const child of children) draw(element, child);
}

export class Picture {
  #root: ShadowRoot;
  #frame: HTMLElement;
  #knuckle: HTMLElement;
  #hinge: HTMLElement;

  /** The `root` holds the cord. */
  constructor(root: ShadowRoot) {
    const cord = [...root.children];
    const [, { viewBox }, defs, arm, post, ...head] = art as Art;
    const layer = (parent: ParentNode, [, attributes, ...children]: Art): void =>
      draw(parent, ['svg', { ...attributes, viewBox, class: 'layer' }, ...children]);

    this.#root = root;
    this.#frame = add(root, 'span', { id: 'lamp' });
    const drawing = add(this.#frame, 'span', { 'aria-hidden': true });
    layer(drawing, ['g', {}, defs]);
    this.#knuckle = add(drawing, 'span', { id: 'knuckle', class: 'joint' });
    layer(this.#knuckle, arm);
    layer(drawing, post);
    this.#hinge = add(this.#knuckle, 'span', { id: 'hinge', class: 'joint' });
    for (const each of head) layer(this.#hinge, each);
    this.#frame.append(...cord);
  }

  /** Takes on the style sheet for the document that it is now in. */
  adoptStyle(): void {
    adoptStyle(this.#root);
  }

  /** The pixels to a unit of `lamp.svg`. It reads layout. */
  measureUnit(): number {
    return this.#frame.offsetWidth / WIDTH;
  }

  turn(arm: number, head: number): void {
    this.#knuckle.style.rotate = `${arm}rad`;
    this.#hinge.style.rotate = `${head}rad`;
  }
}
