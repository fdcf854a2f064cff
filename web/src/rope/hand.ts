import type { Hand as EngineHand } from '#generated/rope.js';
import { boolean, number, options, type Point, pair, wrongType } from '../arguments.js';
import { engine } from './engine.js';
import { refuseAssignments } from './read-only.js';
import { Rope } from './rope.js';
import { pointAt } from './vectors.js';

export interface HandOptions {
  /** Whether a rope that is left alone gains drag, so that it rests within 5 s. Default: `false`. */
  settles?: boolean;
}

/** A pointer that plays with a rope, in pixels: it brushes it, takes it and drags it. */
export class Hand {
  #hand: EngineHand;
  #rope: Rope;

  constructor(rope: Rope, given: HandOptions = {}) {
    if (!(rope instanceof Rope)) throw wrongType('rope', 'a Rope', rope);
    const { settles = false } = options(given, ['settles']);
    this.#hand = new (engine().Hand)(boolean('settles', settles));
    this.#rope = rope;
  }

  /** Whether it holds the rope. One that is pulled too hard slips from it. */
  get holding(): boolean {
    return this.#hand.isHolding();
  }

  /** Where to draw a pendant on the rope's end: its top, and the unit vector toward its bottom. */
  get pendant(): { at: Point; direction: Point } {
    const numbers = this.#hand.pendant(this.#rope.read());
    return { at: pointAt(numbers, 0), direction: pointAt(numbers, 2) };
  }

  /** Moves it, whether it holds the rope or only hovers. */
  moveTo(x: number, y: number): void {
    this.#hand.moveTo(this.#rope.read(), ...pair('x', x, 'y', y));
  }

  /** Takes the nearest free point within `reach`, and tells whether there was one. */
  press(x: number, y: number, reach: number): boolean {
    return this.#hand.press(this.#rope.read(), ...pair('x', x, 'y', y), number('reach', reach));
  }

  release(): void {
    this.#hand.release(this.#rope.read());
  }

  /** Whether a press there would take the rope. */
  touches(x: number, y: number): boolean {
    return this.#hand.touches(this.#rope.read(), ...pair('x', x, 'y', y));
  }

  /** Call it in place of the rope's own `step`. */
  step(seconds: number): void {
    this.#hand.step(this.#rope.read(), number('seconds', seconds));
  }
}

refuseAssignments(Hand);
