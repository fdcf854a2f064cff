/** Reads the attributes that have values. They forgive case, spaces and a `px`. */

const CORDS = ['string', 'chain', 'braid'] as const;
const PENDANTS = ['bell', 'ball', 'ring', 'none'] as const;

export interface Looks {
  length: number;
  cord: (typeof CORDS)[number];
  pendant: (typeof PENDANTS)[number];
}

export const DEFAULT_LOOKS: Looks = { length: 160, cord: 'string', pendant: 'bell' };

/** The value that an attribute's text stands for. Bad text gets the default, and a warning. */
export function parseLook(name: keyof Looks, text: string | null): string | number {
  const fallback = DEFAULT_LOOKS[name];
  if (text === null) return fallback;
  const word = text.trim().toLowerCase();
  const choices: readonly string[] = name === 'cord' ? CORDS : PENDANTS;
  const pixels = +word.replace(/px$/, '');
  const isLength = name === 'length';
  if (isLength ? pixels >= 20 && pixels <= 2000 : choices.includes(word)) {
    return isLength ? pixels : word;
  }
  const allowed = isLength ? '20 to 2000' : choices.join(', ');
  console.warn(`<pull-cord>: ${name}="${text}" is not one of ${allowed}. Using ${fallback}.`);
  return fallback;
}
