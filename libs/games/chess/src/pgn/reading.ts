import { ok, type ReadOptions, type Result } from '@scorebook/games-core';
import { tagOf, type Interpretation, type ReadingDialect, type WrittenGame } from '@scorebook/series';
import { parseFen } from '../notation/fen';
import { passTurn, readMove, readPlainLine, type Played } from '../notation/read-move';
import type { ChessPlay } from '../play';
import { refuse } from '../refusals';
import { chessRules, chessRulesV1 } from '../rules';
import { NULL_MOVES, PGN_LEXICON } from './lexicon';
import { ENGLISH, inEnglish, languagesOf, pieceLetterOf, type Language } from './piece-letters';

const STANDARD = /^(?:standard|regular|normal|classical|orthodox|chess|fromposition|odds(?:chess)?)?(?:chess)?$/;
const CHESS960 = /^(?:(?:chess)?960|fischerr?andom(?:chess)?|frc|freestyle(?:chess)?|wildfr)$/;

type Reading = Interpretation<ChessPlay>;

/**
 * In live play `Cxd4` is read as a pawn's move, since phones capitalise. In a file the C is another language's knight.
 */
function readFileMove(language: Language, play: ChessPlay, text: string): Result<Played> {
  if (NULL_MOVES.has(text)) return passTurn(play);
  const letter = language.letters.includes(text.charAt(0)) ? undefined : pieceLetterOf(text);
  if (letter) return refuse('unknown-piece-letter', { letter, letters: [...language.letters].join(', ') });
  return readMove(play, language === ENGLISH ? text : inEnglish(language, text));
}

function interpretations({ moves }: WrittenGame, variant: string, inferred: boolean): [Reading, ...Reading[]] {
  const readingIn = (language: Language): Reading => ({
    variant,
    inferred,
    language: language === ENGLISH ? undefined : language.name,
    setUp: (position) => chessRules.begin(variant, position, {}),
    line: language === ENGLISH ? readPlainLine : undefined,
    move(play, text) {
      const made = readFileMove(language, play, text);
      return made.ok ? ok([made.value]) : made;
    },
  });
  const [likeliest = ENGLISH, ...others] = languagesOf(moves);
  return [readingIn(likeliest), ...others.map(readingIn)];
}

/** Whether the castling rights that a FEN states all hold in Chess960, and not all in standard chess. */
function castlesAsChess960(fen: string): boolean {
  const rightsOf = (text: string): number => text.split(/\s+/)[2]?.replace('-', '').length ?? 0;
  const keepsRights = (chess960: boolean): boolean => {
    const play = parseFen(fen, chess960);
    return play.ok && rightsOf(play.value.diagram.fields) === rightsOf(fen);
  };
  return !keepsRights(false) && keepsRights(true);
}

function interpret(game: WrittenGame, options: ReadOptions): [Reading, ...Reading[]] | string {
  const named = tagOf(game, 'Variant');
  if (named === undefined) {
    if (options.variant === 'chess960') return interpretations(game, 'chess960', false);
    const fen = tagOf(game, 'FEN');
    return fen && castlesAsChess960(fen)
      ? interpretations(game, 'chess960', true)
      : interpretations(game, 'standard', false);
  }
  const name = named.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  if (CHESS960.test(name)) return interpretations(game, 'chess960', false);
  return STANDARD.test(name) ? interpretations(game, 'standard', false) : named;
}

export function pgnReading(options: ReadOptions): ReadingDialect<ChessPlay> {
  return {
    // A file that is imported again is recognised by its facts, so its ending is always read by the first rules.
    rules: chessRulesV1,
    lexicon: PGN_LEXICON,
    interpret: (game) => interpret(game, options),
    names: (game) => [tagOf(game, 'White'), tagOf(game, 'Black')],
  };
}
