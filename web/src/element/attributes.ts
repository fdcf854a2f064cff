/** The element's attributes, each behind a property. Values forgive case, spaces and a `px`. */

import { DEFAULT_LENGTH, parseLength } from './length.js';

const CORDS = ['string', 'chain', 'braid'] as const;
const PENDANTS = ['bell', 'ball', 'ring', 'none'] as const;

export interface Looks {
  length: number;
  cord: (typeof CORDS)[number];
  pendant: (typeof PENDANTS)[number];
}

/** On a server there is no `HTMLElement`, and the class need only exist. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

export class CordAttributes extends Base {
  /** The `checked` attribute: the state at first, and after its form is reset. */
  get defaultChecked(): boolean {
    return this.hasAttribute('checked');
  }
  set defaultChecked(on: boolean) {
    setFlag(this, 'checked', on);
  }

  get disabled(): boolean {
    return this.hasAttribute('disabled');
  }
  set disabled(on: boolean) {
    setFlag(this, 'disabled', on);
  }

  get elastic(): boolean {
    return this.hasAttribute('elastic');
  }
  set elastic(on: boolean) {
    setFlag(this, 'elastic', on);
  }

  get momentary(): boolean {
    return this.hasAttribute('momentary');
  }
  set momentary(on: boolean) {
    setFlag(this, 'momentary', on);
  }

  get required(): boolean {
    return this.hasAttribute('required');
  }
  set required(on: boolean) {
    setFlag(this, 'required', on);
  }

  get reveal(): boolean {
    return this.hasAttribute('reveal');
  }
  set reveal(on: boolean) {
    setFlag(this, 'reveal', on);
  }

  get sound(): boolean {
    return this.hasAttribute('sound');
  }
  set sound(on: boolean) {
    setFlag(this, 'sound', on);
  }

  get sway(): boolean {
    return this.hasAttribute('sway');
  }
  set sway(on: boolean) {
    setFlag(this, 'sway', on);
  }

  get theme(): boolean {
    return this.hasAttribute('theme');
  }
  set theme(on: boolean) {
    setFlag(this, 'theme', on);
  }

  get name(): string {
    return this.getAttribute('name') ?? '';
  }
  set name(name: string) {
    setText(this, 'name', name);
  }

  get value(): string {
    return this.getAttribute('value') ?? 'on';
  }
  set value(value: string) {
    setText(this, 'value', value);
  }

  get length(): number {
    return parseLength(this.getAttribute('length') ?? '') ?? DEFAULT_LENGTH;
  }
  set length(pixels: number) {
    setText(this, 'length', pixels);
  }

  get cord(): Looks['cord'] {
    return parseChoice(this.getAttribute('cord'), CORDS) ?? this.defaultCord;
  }
  set cord(look: Looks['cord']) {
    setText(this, 'cord', look);
  }

  /** @internal */
  get defaultCord(): Looks['cord'] {
    return 'string';
  }

  get pendant(): Looks['pendant'] {
    return parseChoice(this.getAttribute('pendant'), PENDANTS) ?? PENDANTS[0];
  }
  set pendant(look: Looks['pendant']) {
    setText(this, 'pendant', look);
  }
}

/** Warns of an attribute whose text stands for nothing, and so gets the default. */
export function checkAttribute(element: CordAttributes, name: string): void {
  const text = element.getAttribute(name);
  if (name === 'length' && text !== null && !parseLength(text)) warn(element, name, '20 to 2000');
  if (name === 'cord') checkChoice(element, name, CORDS);
  if (name === 'pendant') checkChoice(element, name, PENDANTS);
}

export function checkChoice(element: Element, name: string, choices: readonly string[]): void {
  const text = element.getAttribute(name);
  if (text !== null && !parseChoice(text, choices)) warn(element, name, choices.join(', '));
}

function warn(element: Element, name: string, allowed: string): void {
  const [text, fallback] = [element.getAttribute(name), Reflect.get(element, name)];
  console.warn(
    `<${element.localName}>: ${name}="${text}" is not one of ${allowed}. Using ${fallback}.`,
  );
}

export function parseChoice<T>(text: string | null, choices: readonly T[]): T | undefined {
  return choices.find((choice) => choice === text?.trim().toLowerCase());
}

function setFlag(element: Element, name: string, on: unknown): void {
  // Vue passes a bare attribute as an empty string.
  element.toggleAttribute(name, on === '' || !!on);
}

export function setText(element: Element, name: string, value: unknown): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}
