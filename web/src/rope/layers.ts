import { bits, boolean } from '../arguments.js';

/** Two things meet only if each one's `layer` has a bit of the other's `mask`. */
export interface LayerOptions {
  /** The layers that it is on, a bit for each. Default: 1. */
  layer?: number;
  /** The layers that it meets. Default: all. */
  mask?: number;
}

export interface FilterOptions extends LayerOptions {
  /** Whether it pushes nothing, and is only listed in a world's `contacts`. Default: `false`. */
  sensor?: boolean;
}

/** @internal */
export type Filter = [layer: number, mask: number, sensor: boolean];

/** @internal */
export const FILTER_OPTIONS = ['layer', 'mask', 'sensor'] as const;

/** @internal */
export const EVERY_LAYER = 0xffffffff;

/** @internal */
export function filterOf({ layer = 1, mask = EVERY_LAYER, sensor = false }: FilterOptions): Filter {
  return [bits('layer', layer), bits('mask', mask), boolean('sensor', sensor)];
}

/** A body or an obstacle. */
export abstract class Filtered {
  /** The layers that it is on, a bit for each. */
  get layer(): number {
    return this.numbers()[0];
  }

  set layer(layer: number) {
    this.setFilter([bits('layer', layer), this.mask, this.sensor]);
  }

  /** The layers that it meets. */
  get mask(): number {
    return this.numbers()[1];
  }

  set mask(mask: number) {
    this.setFilter([this.layer, bits('mask', mask), this.sensor]);
  }

  /** Whether it pushes nothing, and is only listed in a world's `contacts`. */
  get sensor(): boolean {
    return !!this.numbers()[2];
  }

  set sensor(sensor: boolean) {
    this.setFilter([this.layer, this.mask, boolean('sensor', sensor)]);
  }

  /**
   * What the engine says of it, which begins with those three.
   * @internal
   */
  protected abstract numbers(): Float64Array;

  /** @internal */
  protected abstract setFilter(filter: Filter): void;
}
