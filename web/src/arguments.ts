/**
 * Checks that arguments have the right type, and that coordinates are in range, which the engine would
 * blame on a pair. It checks the other ranges.
 */

/** A position or a vector: x to the right, y down. */
export type Point = readonly [x: number, y: number];

function describe(value: unknown): string {
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export function wrongType(name: string, allowed: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${allowed}, not ${describe(value)}`);
}

export function number(name: string, value: unknown): number {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  return value;
}

export function boolean(name: string, value: unknown): boolean {
  if (typeof value !== 'boolean') throw wrongType(name, 'true or false', value);
  return value;
}

export function finite(name: string, value: unknown): number {
  if (Number.isFinite(number(name, value))) return value as number;
  throw new RangeError(`${name} must be a finite number, not ${value}`);
}

/** The largest coordinate, speed or angle that the engine takes. */
const LARGEST = 1e12;

export function coordinate(name: string, value: unknown): number {
  if (Math.abs(finite(name, value)) <= LARGEST) return value as number;
  throw new RangeError(`${name} must be a number from -1e12 to 1e12, not ${value}`);
}

/** Two coordinates that are arguments of their own. */
export function pair(first: string, x: unknown, second: string, y: unknown): Point {
  return [coordinate(first, x), coordinate(second, y)];
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

const PLANE = ['x', 'y'];

/** A list that has a number for each of some `parts`. */
export function tuple(
  name: string,
  value: unknown,
  parts: readonly string[],
  check = coordinate,
): number[] {
  if (!isList(value) || value.length !== parts.length)
    throw wrongType(name, `[${parts.join(', ')}]`, value);
  return parts.map((_, i) => check(`${name}[${i}]`, value[i]));
}

export function point(name: string, value: unknown): Point {
  return tuple(name, value, PLANE) as [number, number];
}

/** `[[x0, y0], [x1, y1], …]`, or `x0, y0, x1, y1, …`. */
export type Points = readonly Point[] | ArrayLike<number>;

/** The most that a rope has. */
export const MOST_POINTS = 100_001;

/** Flattens points. It reads two more than the `most` allowed, which is enough to be refused. */
export function points(name: string, value: unknown, most: number, axes = PLANE): Float64Array {
  const size = axes.length;
  if (!isList(value))
    throw wrongType(name, `an array of [${axes.join(', ')}], or of numbers`, value);
  const isFlat = typeof value[0] === 'number';
  const each = size === 2 ? 'an x and a y' : 'an x, a y and a z';
  if (isFlat && value.length % size) throw wrongType(name, `${each} for each point`, value);
  const flat = new Float64Array(size * Math.min(value.length / (isFlat ? size : 1), most + 2));
  for (let i = 0; i < flat.length; i += isFlat ? 1 : size) {
    if (isFlat) flat[i] = coordinate(`${name}[${i}]`, value[i]);
    else flat.set(tuple(`${name}[${i / size}]`, value[i / size], axes), i);
  }
  return flat;
}

/** Passes an object that has no keys but the `known` ones. */
export function options<T extends object>(value: T, known: readonly string[]): T {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    throw wrongType('options', 'an object', value);
  }
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return value;
  throw new TypeError(`${unknown} is not an option. The options are ${known.join(', ')}`);
}

/** A layer or a mask. JavaScript's `~` and `<<` give negative numbers, which mean the same 32 bits. */
export function bits(name: string, value: unknown): number {
  const given = number(name, value);
  if (Number.isInteger(given) && given >= -(2 ** 31) && given < 2 ** 32) return given >>> 0;
  throw new RangeError(`${name} must be a whole number of 32 bits, not ${given}`);
}

/** Passes a value that may be left out. */
export function optional<T>(
  check: (name: string, value: unknown) => T,
  name: string,
  value: unknown,
): T | undefined {
  return value === undefined ? undefined : check(name, value);
}

/** Bytes in any form that a file, a socket or a store gives them. */
export function bytes(name: string, value: unknown): Uint8Array {
  if (ArrayBuffer.isView(value))
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw wrongType(name, 'a Uint8Array or an ArrayBuffer', value);
}
