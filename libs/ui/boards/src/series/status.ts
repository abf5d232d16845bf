import { otherSeat, type BySeat, type Params, type Seat } from '@scorebook/games-core';
import type { FinishedGame, SeriesView } from '@scorebook/series';
import type { Line } from '../shared/table/line';

export interface Situation {
  readonly view: SeriesView;
  readonly before: SeriesView | null;
  readonly names: BySeat<string>;
  /** The seat that is addressed as "you". */
  readonly own: Seat | null;
  readonly turn: Seat | null;
  /** Whether the previous game's result should still be shown. */
  readonly recent: boolean;
  /** The last move in words, or a hint on the move being made. */
  readonly details: readonly Line[];
  describeReason(reason: string): string;
}

/** A ballot's three plies, and one move by each player. */
const OPENING_PLIES = 5;

function addressing({ own, names }: Situation, seat: Seat): Params {
  return { who: seat === own ? 'you' : 'named', name: names[seat] };
}

function resultOf({ view, names, describeReason }: Situation, { game, winner, reason }: FinishedGame<unknown>): Line {
  const outcome = winner !== null ? 'won' : reason === 'double-forfeit' ? 'forfeited' : 'drawn';
  const values = { game, outcome, name: winner === null ? '' : names[winner], reason: describeReason(reason) };
  return { key: view.length > 1 ? 'game-result' : 'result', values };
}

function offerOf(situation: Situation): Line | null {
  const { view, before } = situation;
  if (view.drawOffer !== null) return { key: 'draw-offered', values: addressing(situation, view.drawOffer) };
  // An answer leaves no trace in a view. A replay lists no moves, and may be running backwards.
  const standing = view.moves.length > 0 && before?.game === view.game && before.ply === view.ply;
  return standing && before.drawOffer !== null
    ? { key: 'draw-declined', values: addressing(situation, otherSeat(before.drawOffer)) }
    : null;
}

/** What is awaited or how the game ended, and beneath it what led there. */
export function statusOf(situation: Situation): Line[] {
  const { view, turn, recent, details } = situation;
  const { lastGame, opening } = view;
  if (turn === null) return lastGame ? [resultOf(situation, lastGame), ...details] : [{ key: 'not-started' }];
  return [
    { key: 'turn', values: addressing(situation, turn) },
    offerOf(situation),
    ...details,
    recent && lastGame ? resultOf(situation, lastGame) : null,
    opening !== null && view.ply < OPENING_PLIES ? { key: 'opening', values: { number: opening } } : null,
  ].filter((line) => line !== null);
}
