/** Checks that arguments have the right type and are finite. The engine checks their ranges. */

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

export function finite(name: string, value: unknown): number {
  if (Number.isFinite(number(name, value))) return value as number;
  throw new RangeError(`${name} must be a finite number, not ${value}`);
}

export function point(name: string, value: unknown): Point {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const list = value as ArrayLike<unknown>;
  if (!isList || list.length !== 2) throw wrongType(name, '[x, y]', value);
  return [finite(`${name}[0]`, list[0]), finite(`${name}[1]`, list[1])];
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
