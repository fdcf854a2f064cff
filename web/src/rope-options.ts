/** The names of a rope's options, which `Rope` and `CanvasRope` both take. */

export const VECTORS = ['gravity', 'wind'] as const;
export const NUMBERS = [
  'damping',
  'length',
  'tickRate',
  'mass',
  'friction',
  'radius',
  'substeps',
  'stiffness',
  'bending',
  'iterations',
  'tension',
] as const;

export const ROPE_OPTIONS: readonly string[] = [
  'solver',
  'solid',
  'layer',
  'mask',
  ...VECTORS,
  ...NUMBERS,
];
