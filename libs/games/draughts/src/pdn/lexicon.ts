import { FORFEIT_MARK, type Lexicon } from '@scorebook/series';

const DASH = '[-‐-―−]';
const SIGN = '[-‐-―−xX×:]';
/** Some programs pad a square's number with a space. Three digits still make a move, which is then reported. */
const NUMERIC = String.raw`\d{1,3}(?:(?:${SIGN}(?:\d{1,3}|\s\s?\d\d?(?!\.))){1,40}| ${SIGN} \d\d?(?![-x.]))(?![\d/])`;
const ALGEBRAIC = String.raw`[a-wA-J]\d\d?(?:(?: ${SIGN} |${SIGN}\s?)?[a-wA-J]\d\d?){1,40}`;
/** Russian books leave out the rank that a piece comes from: `cd4`, `c:e5`. */
const SHORT = String.raw`[a-iA-I](?:${SIGN}?[a-iA-I][1-9]){1,40}(?!\w)`;
const SCORE = String.raw`[12] ?${DASH} ?0|0 ?${DASH} ?[012]|1[+-]? ?${DASH} ?1[+-]?|1/2(?: ?${DASH} ?1/2)?|½ ?${DASH} ?½`;

export const PDN_LEXICON: Lexicon = {
  move: new RegExp(`${NUMERIC}|${ALGEBRAIC}|${SHORT}`, 'y'),
  // 1-1 is also how the move 1-12 begins.
  result: new RegExp(String.raw`(?:${SCORE})(?![\d‐-―−-])${FORFEIT_MARK}?`, 'y'),
  hasPieceLetters: false,
  lineComment: '%',
  starMarksForced: true,
  numberPromisesMove: false,
  tagsAreUnique: true,
  startsGame: (word) => !/\d{3}/.test(word),
};

/** The sign is ignored, since files have `x` on steps and `-` on captures. A short move starts with a file alone. */
export function squaresOf(move: string): string[] {
  return move.match(/[a-wA-J]?\d+|^[a-iA-I]/g) ?? [];
}
