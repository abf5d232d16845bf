import { ok, type ReadOptions } from '@scorebook/games-core';
import { tagOf, type Interpretation, type ReadingDialect, type WrittenGame } from '@scorebook/series';
import { parseFen } from '../notation/fen';
import { passTurn, readMove } from '../notation/read-move';
import type { ChessPlay } from '../play';
import { chessRules, chessRulesV1 } from '../rules';
import { NULL_MOVES, PGN_LEXICON } from './lexicon';

const STANDARD = /^(?:standard|regular|normal|classical|orthodox|chess|fromposition|odds(?:chess)?)?(?:chess)?$/;
const CHESS960 = /^(?:(?:chess)?960|fischerr?andom(?:chess)?|frc|freestyle(?:chess)?|wildfr)$/;

function interpretation(variant: string, inferred: boolean): [Interpretation<ChessPlay>] {
  const move: Interpretation<ChessPlay>['move'] = (play, text) => {
    const made = NULL_MOVES.has(text) ? passTurn(play) : readMove(play, text);
    return made.ok ? ok([made.value]) : made;
  };
  return [{ variant, inferred, move, setUp: (position) => chessRules.begin(variant, position, {}) }];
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

function interpret(game: WrittenGame, options: ReadOptions): [Interpretation<ChessPlay>] | string {
  const named = tagOf(game, 'Variant');
  if (named === undefined) {
    if (options.variant === 'chess960') return interpretation('chess960', false);
    const fen = tagOf(game, 'FEN');
    return fen && castlesAsChess960(fen) ? interpretation('chess960', true) : interpretation('standard', false);
  }
  const name = named.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  if (CHESS960.test(name)) return interpretation('chess960', false);
  return STANDARD.test(name) ? interpretation('standard', false) : named;
}

export function pgnReading(options: ReadOptions): ReadingDialect<ChessPlay> {
  return {
    // A file is known again by its facts, so the ending read from it must not change with the rules.
    rules: chessRulesV1,
    lexicon: PGN_LEXICON,
    interpret: (game) => interpret(game, options),
    names: (game) => [tagOf(game, 'White'), tagOf(game, 'Black')],
  };
}
