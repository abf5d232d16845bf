import { FORFEIT_MARK, type Lexicon } from '@scorebook/series';
import { readingsOf } from '../notation/written-move';
import { inAnyLanguage } from './piece-letters';

const DASH = '[-‐-―−]';
/** A letter or two and a digit make a word a move, so that `Nf9` is reported and not skipped. */
const SQUARES = String.raw`[A-Za-z♔-♟][A-Za-z@:×-]{0,3}\d(?:[-–:=@×/]?\w){0,12}(?:\([A-Z]\))?`;
const CASTLING = String.raw`[O0o]${DASH}?[O0o](?:${DASH}?[O0o])?(?!\w)`;
const EN_PASSANT = String.raw`(?: ?e?\.p\.?| ep\b)?`;
/** The plus of an evaluation such as `+-` is not a check. */
const CHECK = String.raw`(?:[+#]{1,2}(?![-/=]))?`;

export const NULL_MOVES: ReadonlySet<string> = new Set(['--', 'Z0', '0000', '@@@@']);

export const PGN_LEXICON: Lexicon = {
  move: new RegExp(`(?:${SQUARES}${EN_PASSANT}|${CASTLING}|--(?!-)|0000|@@@@)${CHECK}`, 'y'),
  result: new RegExp(
    String.raw`(?:1 ?${DASH} ?0|0 ?${DASH} ?1|1:0|0:1|1/2(?: ?${DASH} ?1/2)?|½ ?${DASH} ?½)(?![\d‐-―−-])${FORFEIT_MARK}?`,
    'y',
  ),
  hasPieceLetters: true,
  lineComment: ';',
  starMarksForced: false,
  numberPromisesMove: true,
  tagsAreUnique: false,
  startsGame: (word) => inAnyLanguage(word).some((move) => readingsOf(move).length > 0),
};
