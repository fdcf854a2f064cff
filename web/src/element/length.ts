/** In pixels. */
export const DEFAULT_LENGTH = 160;

export const SHORTEST = 20;
export const LONGEST = 2000;

/** The pixels that the text of a `length` attribute stands for, if it is allowed. */
export function parseLength(text: string): number | undefined {
  const pixels = +text.replace(/px\s*$/i, '');
  return pixels >= SHORTEST && pixels <= LONGEST ? pixels : undefined;
}
