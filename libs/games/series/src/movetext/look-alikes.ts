const [CYRILLIC, LATIN] = ['асехвьАСЕХВН', 'acexbbACExBH'];

/**
 * Puts Latin letters for the Cyrillic ones that look like those of squares, and keeps the text's length. In chess a
 * Cyrillic capital is a Russian piece letter, and not the one that it looks like.
 */
export function withLatinLetters(text: string, capitalsToo: boolean): string {
  return text.replace(capitalsToo ? /[асехвьАСЕХВН]/g : /[асехвь]/g, (letter) =>
    LATIN.charAt(CYRILLIC.indexOf(letter)),
  );
}
