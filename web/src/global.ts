/** Adds to `window.Tugline`, which the classic scripts share. */
export function publish(exports: object): void {
  const global = globalThis as { Tugline?: object };
  global.Tugline = { ...global.Tugline, ...exports };
}
