import type { Rope as EngineRope, World as EngineWorld } from '#generated/rope.js';
import { AXES, type Point, type Points } from '#space/point.js';
import * as check from '../arguments.js';
import { number } from '../arguments.js';
import { engine, makeRoom } from './engine.js';
import type { Home } from './home.js';
import { engineOptions, type RopeOptions } from './options.js';
import { Strand } from './strand.js';
import { point, points } from './vectors.js';

const OWN = [
  'length',
  'radius',
  'stiffness',
  'bending',
  'mass',
  'friction',
  'solid',
  'layer',
  'mask',
] as const;

/** @inline */
interface OwnOptions extends Pick<RopeOptions, (typeof OWN)[number]> {
  /** The most force that it bears. A link that would have more is cut. Default: `Infinity`. */
  strength?: number;
}

/** @inline */
type Straight = { from: Point; to: Point; links: number };

/** A rope between two places, or one `through` any number. */
export type WorldRopeOptions = OwnOptions & (Straight | { through: Points });

/** @internal */
export function addRope(home: Home, given: WorldRopeOptions, gravity: Point): WorldRope {
  const options = check.options(given, ['from', 'to', 'links', 'through', 'strength', ...OWN]);
  const settings = engineOptions({ ...options, gravity });
  if (options.strength !== undefined) settings.strength(number('strength', options.strength));
  let rope: EngineRope;
  if ('through' in options) {
    check.options(options, ['through', 'strength', ...OWN]);
    const flat = points('through', options.through, check.MOST_POINTS);
    makeRoom(flat.length / AXES.length, 1);
    rope = engine().Rope.through(flat, settings);
  } else {
    const ends = [...point('from', options.from), ...point('to', options.to)] as const;
    // The engine refuses too many, which need no room.
    makeRoom(number('links', options.links) < check.MOST_POINTS ? options.links : 0, 1);
    rope = engine().Rope.line(...ends, options.links, settings);
  }
  return home.handle(WorldRope, home.changing.addRope(rope));
}

/** A rope in a world, which steps it and sets its gravity, wind and damping. */
export class WorldRope extends Strand {
  #home: Home;

  /** @internal */
  constructor(home: Home, id: number) {
    super(id);
    this.#home = home;
  }

  /** The most force that it bears. */
  get strength(): number {
    return this.numbers()[10];
  }

  set strength(strength: number) {
    this.change().setStrength(this.engineId, number('strength', strength));
  }

  /** Removes a link, and returns the part beyond it. Both stay in the world, with their ties. */
  cut(link: number): WorldRope {
    makeRoom(this.links, 1);
    return this.#home.handle(WorldRope, this.change().cut(this.engineId, number('link', link)));
  }

  /** Takes it out of its world, with its ties, winch and sliders. A second call does nothing. */
  remove(): void {
    this.change().removeRope(this.engineId);
  }

  /** @internal */
  read(): EngineWorld {
    return this.#home.engine;
  }

  /** @internal */
  change(): EngineWorld {
    return this.#home.changing;
  }
}

/** @internal */
export function ropeOf(name: string, rope: unknown): number {
  if (rope instanceof WorldRope) return rope.engineId;
  throw check.wrongType(name, 'from addRope()', rope);
}
