import type { WorldRope as EngineRope } from '#generated/rope.js';
import { number, type Point, type Points } from './arguments.js';
import { makeRoom } from './engine.js';
import type { Home } from './home.js';
import type { RopeOptions } from './options.js';
import { Strand } from './strand.js';

type OwnOptions = Pick<
  RopeOptions,
  'length' | 'radius' | 'stiffness' | 'bending' | 'mass' | 'friction' | 'solid'
>;

/** A rope between two places, or one `through` any number. */
export type WorldRopeOptions = OwnOptions &
  ({ from: Point; to: Point; links: number } | { through: Points });

/** A rope in a world, which steps it. */
export class WorldRope extends Strand {
  /** @internal */
  readonly inner: EngineRope;
  #home: Home;

  /** @internal */
  constructor(inner: EngineRope, home: Home) {
    super();
    this.inner = inner;
    this.#home = home;
    home.ropes.add(this);
  }

  /** Removes a link, and returns the part beyond it. Both stay in the world, with their ties. */
  cut(link: number): WorldRope {
    makeRoom(this.inner.links(), 1);
    return new WorldRope(this.change().cut(number('link', link)), this.#home);
  }

  /** Takes it out of its world, with its ties. A second time does nothing. */
  remove(): void {
    this.change().remove();
    this.#home.ropes.delete(this);
  }

  /** @internal */
  protected read(): EngineRope {
    return this.inner;
  }

  /** @internal */
  protected override change(): EngineRope {
    return this.#home.changing(this.inner);
  }
}
