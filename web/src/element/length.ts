/** In pixels. */
export const DEFAULT_LENGTH = 160;

/** The pixels that the text of a `length` attribute stands for, if it is allowed. */
export function parseLength(text: string): number | undefined {
  const pixels = +text.replace(/px\s*$/i, '');
  return pixels >= 20 && pixels <= 2000 ? pixels : undefined;
}
