import { ok, SET_UP_MOVE, type Arrow, type FreePlay, type Refused, type Result } from '@scorebook/games-core';
import type { MessageLoader } from '@scorebook/messages';
import { seriesMessages } from './messages';
import { DRAW, WIN, type SeriesFact, type SeriesView } from './model';
import { chooseVariant } from './settings';
import { evolve, seatOfSide, start, type SeriesState } from './state';
import type { LegalMove, Side, TurnRules } from './turn-rules';
import { describe, viewOf } from './view';

interface OwnParts<Play, Move> {
  readonly messages: readonly MessageLoader[];
  /** Where a position's text has no move number: the number of the move that follows this many plies. */
  moveNumber?(ply: number, side: Side): number;
  /** Why no game can reach a position that the rules can read. */
  whyImpossible(play: Play): Refused | null;
  arrowsOf(move: Move): readonly Arrow[];
}

export function seriesFreePlay<Play, Board, Move extends LegalMove>(
  rules: TurnRules<Play, Board, Move>,
  own: OwnParts<Play, Move>,
): FreePlay<SeriesFact, SeriesView<Board, Move>> {
  type View = SeriesView<Board, Move>;

  function resume(view: Pick<View, 'variant' | 'position' | 'first' | 'game' | 'length' | 'ply'>): SeriesState<Play> {
    const { variant, position, first, game, length, ply } = view;
    const begun = start(rules, { variant, length, position, options: {} });
    return { ...begun, game, first, ply, inPlay: true, origin: { ...begun.origin, ply } };
  }

  /** Only a position with no move ends the game, so that a line may run on past a draw by the rules. */
  function shown(state: SeriesState<Play>, score: View['score']): View {
    const play = state.line.end;
    const ending = rules.ending(play);
    if (!ending || rules.legalMoves(play).length > 0) return { ...viewOf(rules, state, false), score };
    const winner = ending.winner === null ? null : seatOfSide(state, ending.winner);
    const points = winner === null ? DRAW : WIN;
    const ended = evolve(rules, state, { type: 'game-ended', winner, points, reason: ending.reason });
    return { ...viewOf(rules, ended, false), score };
  }

  function setUp(variant: string, text: string | null): Result<View> {
    const chosen = chooseVariant(rules, variant);
    if (!chosen.ok) return chosen;
    const play = rules.begin(variant, text, {});
    if (!play.ok) return play;
    const state = resume({ variant, position: rules.position(play.value), first: 0, game: 1, length: 1, ply: 0 });
    return own.whyImpossible(play.value) ?? ok(shown(state, [0, 0]));
  }

  return {
    variants: rules.variants,
    messages: [...own.messages, ...seriesMessages],
    setUp,
    positionOf: (view) => view.position,
    moves: (view) => rules.legalMoves(resume(view).line.end).map(({ move }) => move),
    play(view, text) {
      const state = resume(view);
      const move = rules.judge(state.line.end, text);
      if (!move.ok) return move;
      const fact: SeriesFact = {
        type: 'moved',
        seat: seatOfSide(state, rules.sideToMove(state.line.end)),
        move: move.value,
      };
      const step = describe(rules, state, fact);
      if (!step) throw new Error('A move has no step.');
      const number = own.moveNumber?.(view.ply, rules.sideToMove(state.line.end));
      const params = { ...step.params, ...(number && { number }) };
      return ok({ fact, step: { ...step, params }, view: shown(evolve(rules, state, fact), view.score) });
    },
    moveOf: ({ code, params }) => (code === 'move' ? String(params['move']) : code === 'set-up' ? SET_UP_MOVE : null),
    open(view) {
      const state = resume(view);
      const moves = rules.legalMoves(state.line.end);
      if (moves.length === 0) return { view, toAct: null, actions: [] };
      const turn = seatOfSide(state, rules.sideToMove(state.line.end));
      return {
        view: { ...view, moves, lastGame: view.turn === null ? view.lastGame : null },
        toAct: turn,
        actions: moves.map(({ move }) => ({ type: 'move', move })),
      };
    },
    arrowsOf(view, text) {
      const play = resume(view).line.end;
      const judged = rules.judge(play, text);
      const move = judged.ok ? rules.legalMoves(play).find((each) => each.move === judged.value) : undefined;
      return move ? own.arrowsOf(move) : [];
    },
  };
}
