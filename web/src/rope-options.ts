/** The names of a rope's options, which `Rope` and `CanvasRope` both take. */

export const VECTORS = ['gravity', 'wind'] as const;
export const DIRECT_NUMBERS = [
  'damping',
  'length',
  'tickRate',
  'mass',
  'friction',
  'radius',
  'substeps',
  'stiffness',
  'bending',
] as const;
export const NUMBERS = [...DIRECT_NUMBERS, 'iterations', 'tension'] as const;

export const ROPE_OPTIONS: readonly string[] = [
  'solver',
  'solid',
  'layer',
  'mask',
  ...VECTORS,
  ...NUMBERS,
];
