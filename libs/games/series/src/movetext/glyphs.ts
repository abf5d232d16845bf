export const FORCED_MOVE = 7;
const HIGHEST_GLYPH = 255;

// prettier-ignore
const SYMBOLS: Readonly<Record<string, number>> = {
  '!': 1, '?': 2, '!!': 3, '??': 4, '!?': 5, '?!': 6, '□': FORCED_MOVE, '=': 10, '∞': 13,
  '+=': 14, '+/=': 14, '⩲': 14, '=+': 15, '=/+': 15, '⩱': 15,
  '+/-': 16, '±': 16, '-/+': 17, '∓': 17, '+-': 18, '-+': 19,
};

/** PDN may put a strength mark in brackets, where it is not a variation. */
export const GLYPH = /\$\d{1,9}|[!?]{1,20}|\([!?]{1,20}\)|\+\/?[-=]|[-=]\/?\+|=(?!=)|[□∞⩲⩱±∓]/y;

/** Undefined for a number that no glyph has. */
export function glyphOf(text: string): number | undefined {
  if (!text.startsWith('$')) return SYMBOLS[text] ?? SYMBOLS[text.replace(/[()]/g, '').slice(0, 2)];
  const glyph = Number(text.slice(1));
  return glyph <= HIGHEST_GLYPH ? glyph : undefined;
}
