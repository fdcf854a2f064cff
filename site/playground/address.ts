/** The address holds the scene and its sliders' values, as in `#pulley?left=200&friction=0.3`. */

import { CATALOGUE } from './catalogue.js';

/** Each value is brought within its slider's range. What names nothing is passed over. */
export function readAddress(): { name: string; values: Record<string, number> } {
  const [asked, query] = location.hash.slice(1).toLowerCase().split('?');
  const name = Object.hasOwn(CATALOGUE, asked) ? asked : Object.keys(CATALOGUE)[0];
  const given = new URLSearchParams(query);
  const values = Object.entries(CATALOGUE[name].sliders).flatMap(([key, [, min, max, step]]) => {
    const value = Math.round(Number.parseFloat(given.get(key) ?? '') / step) * step;
    return Number.isNaN(value) ? [] : [[key, Math.min(Math.max(+value.toFixed(6), min), max)]];
  });
  return { name, values: Object.fromEntries(values) };
}

export function writeAddress(name: string, values: Record<string, number>): void {
  const query = new URLSearchParams(
    Object.entries(values).map(([key, value]) => [key, `${value}`]),
  );
  history.replaceState(null, '', `#${name}?${query}`);
}
