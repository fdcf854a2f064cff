/** Draws the lamp round its cord, in a shadow root. */

import ceiling from '#generated/ceiling.json' with { type: 'json' };
import css from '#generated/lamp.css';
import desk from '#generated/lamp.json' with { type: 'json' };
import { type Attributes, add, adoptable } from '../element/nodes.js';

/** An element of a drawing, as the build writes it out. A strict policy forbids parsing markup. */
type Art = [tag: string, attributes: Attributes, ...children: Art[]];

export const KINDS = ['desk', 'ceiling'] as const;

export type LampKind = (typeof KINDS)[number];

/** The width of each drawing, in its own units. */
const WIDTH = 560;

const adoptStyle = adoptable(css);

function draw(parent: ParentNode, [tag, attributes, ...children]: Art): void {
  const element = add(parent, tag, attributes);
  for (const child of children) draw(element, child);
}

export class Picture {
  /** That which is drawn, once one is. */
  kind?: LampKind;
  #root: ShadowRoot;
  #frame: HTMLElement;
  #drawing: HTMLElement;
  #joints: HTMLElement[] = [];

  /** The `root` holds the cord's box. */
  constructor(root: ShadowRoot) {
    const cord = root.lastElementChild as Element;
    this.#root = root;
    this.#frame = add(root, 'span', { id: 'lamp' });
    this.#drawing = add(this.#frame, 'span', { 'aria-hidden': true });
    this.#frame.append(cord);
  }

  show(kind: LampKind): void {
    if (kind === this.kind) return;
    this.kind = this.#frame.className = kind;
    const [, { viewBox }, defs, arm, post, ...head] = (kind === 'desk' ? desk : ceiling) as Art;
    const layer = (parent: ParentNode, [, attributes, ...children]: Art): void =>
      draw(parent, ['svg', { ...attributes, viewBox, class: 'layer' }, ...children]);

    const drawing = this.#drawing;
    drawing.replaceChildren();
    // Both take their paints and their bulb from the desk lamp's drawing.
    layer(drawing, ['g', {}, ...new Set([desk[2] as Art, defs])]);
    const knuckle = add<HTMLElement>(drawing, 'span', { id: 'knuckle', class: 'joint' });
    layer(knuckle, arm);
    layer(drawing, post);
    const hinge = add<HTMLElement>(knuckle, 'span', { id: 'hinge', class: 'joint' });
    for (const each of head) layer(hinge, each);
    this.#joints = [knuckle, hinge];
  }

  /** Takes on the style sheet for the document that it is now in. */
  adoptStyle(): void {
    adoptStyle(this.#root);
  }

  /** The pixels to a unit of the drawing. It reads layout. */
  measureUnit(): number {
    return this.#frame.offsetWidth / WIDTH;
  }

  /** Turns the arm and the head. */
  turn(...angles: [arm: number, head: number]): void {
    for (const [i, joint] of this.#joints.entries()) joint.style.rotate = `${angles[i]}rad`;
  }
}
