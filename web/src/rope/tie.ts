import type { Point } from '#space/point.js';
import { number, options } from '../arguments.js';
import { Body } from './body.js';
import type { Home } from './home.js';
import { refuseAssignments } from './read-only.js';
import { pointAt } from './vectors.js';
import { WorldRope } from './world-rope.js';

export interface TieOptions {
  /** The most force that it bears. If it would have more it breaks. Default: `Infinity`. */
  strength?: number;
}

/**
 * The engine would check it only once the tie had been made.
 * @internal
 */
export function strengthOf(given: TieOptions): number {
  const { strength = Infinity } = options(given, ['strength']);
  if (number('strength', strength) >= 1e-12) return strength;
  throw new RangeError('strength must be a number from 1e-12 to infinity');
}

/** What holds a point of a rope to another, or to a place on a body. */
export class Tie {
  #home: Home;
  #id: number;

  /** @internal */
  constructor(home: Home, id: number) {
    this.#home = home;
    this.#id = id;
  }

  /** The force on its first point, as a mean over the last step. */
  get force(): Point {
    return pointAt(this.#numbers, 0);
  }

  /** The most force that it bears. */
  get strength(): number {
    return this.#numbers[3];
  }

  set strength(strength: number) {
    this.#home.changing.setTieStrength(this.#id, number('strength', strength));
  }

  /** The rope of its first point. After a cut, that may be the far part. */
  get rope(): WorldRope {
    return this.#home.handle(WorldRope, this.#numbers[4]);
  }

  get index(): number {
    return this.#numbers[5];
  }

  /** The rope of its second point, if `tie` made it. */
  get other(): WorldRope | undefined {
    return this.#isOnBody ? undefined : this.#home.handle(WorldRope, this.#numbers[6]);
  }

  get otherIndex(): number | undefined {
    return this.#isOnBody ? undefined : this.#numbers[7];
  }

  /** The body that it holds, if `attach` made it. */
  get body(): Body | undefined {
    return this.#isOnBody ? this.#home.handle(Body, this.#numbers[6]) : undefined;
  }

  /** The place that it holds, in its body's frame. */
  get place(): Point | undefined {
    return this.#isOnBody ? pointAt(this.#numbers, 7) : undefined;
  }

  /** Unties it. Both ends keep their speed. A second call does nothing. */
  remove(): void {
    this.#home.changing.removeTie(this.#id);
  }

  get #numbers(): Float64Array {
    return this.#home.engine.tieState(this.#id);
  }

  get #isOnBody(): boolean {
    return this.#numbers.length > 8;
  }
}

refuseAssignments(Tie);
