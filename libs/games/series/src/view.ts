import type { Step } from '@scorebook/games-core';
import { WIN, type SeriesFact, type SeriesView } from './model';
import { seatOnTurn, sideOfSeat, turnOf, type SeriesState } from './state';
import type { LegalMove, TurnRules } from './turn-rules';

export function viewOf<Play, Board, Move extends LegalMove>(
  rules: TurnRules<Play, Board, Move>,
  state: SeriesState<Play>,
  live: boolean,
): SeriesView<Board, Move> {
  const { settings, game, score, first, ply, drawOffer, opening, lastGame } = state;
  const play = state.line.end;
  const { winner = null, reason = '', repeated } = lastGame?.ended ?? {};
  return {
    variant: settings.variant,
    length: settings.length,
    game,
    score: [score[0] / WIN, score[1] / WIN],
    first,
    turn: seatOnTurn(rules, state),
    ply,
    position: rules.position(play),
    board: rules.board(play),
    moves: live && state.inPlay ? rules.legalMoves(play) : [],
    drawOffer,
    opening,
    lastGame: lastGame && {
      game: lastGame.game,
      first: lastGame.first,
      winner,
      reason,
      ...(repeated && { repeated }),
      board: rules.board(lastGame.line.end),
    },
  };
}

export function describe<Play>(rules: TurnRules<Play>, before: SeriesState<Play>, fact: SeriesFact): Step | null {
  switch (fact.type) {
    case 'moved': {
      const params = {
        move: fact.move,
        number: turnOf(rules, before).number,
        side: sideOfSeat(before, fact.seat),
      };
      return { seat: fact.seat, code: 'move', params, ply: before.ply + 1 };
    }
    case 'opening-drawn':
      return { seat: null, code: 'opening-drawn', params: { number: fact.number } };
    case 'set-up':
      return { seat: null, code: 'set-up', params: {} };
    case 'draw-offered':
    case 'draw-declined':
      return { seat: fact.seat, code: fact.type, params: {} };
    case 'game-ended':
      return { seat: fact.winner, code: fact.winner === null ? 'draw' : 'win', params: { reason: fact.reason } };
    default:
      return null;
  }
}
