import type { Action, Match } from '@scorebook/contracts';
import { otherSeat, SEATS, type BySeat, type Seat } from '@scorebook/games-core';
import { awaitedRoll } from '../dice/takes-part';

/** Viewers act for themselves only; on one device the first player also acts for the guest. */
export function seatsOf(match: Match, viewerId: string | undefined): readonly Seat[] {
  if (match.oneDevice) return viewerId === match.players[0] ? SEATS : [];
  return SEATS.filter(
    (seat) => viewerId !== undefined && [match.players[seat], match.partners?.[seat]?.id].includes(viewerId),
  );
}

export function mayDo(match: Match, seat: Seat, type: string): boolean {
  return match.actionsBySeat[seat].some((action) => action.type === type);
}

/** The game's own actions. Getting ready, conceding, takebacks and berserk belong to the screen around the board. */
export function boardActions(match: Match, seats: readonly Seat[]): BySeat<readonly Action[]> {
  const of = (seat: Seat): Action[] =>
    match.phase === 'play' && !match.clock?.paused && !awaitedRoll(match) && seats.includes(seat)
      ? match.actionsBySeat[seat].filter(({ type }) => !/^(concede|berserk|\w+-takeback)$/.test(type))
      : [];
  return [of(0), of(1)];
}

/** Whose move it is. After an outage `toAct` names a player who is not back yet, which is no news for the board. */
export function seatToAct({ players, toAct, phase, clock }: Match): Seat | null {
  if (phase !== 'play' || clock?.paused === 'outage') return null;
  return SEATS.find((seat) => players[seat] === toAct) ?? null;
}

/** Whether the match stands still until this seat does something. */
export function isAwaited(match: Match, seat: Seat): boolean {
  if (match.clock?.paused) return mayDo(match, seat, 'ready');
  if (match.phase === 'play') return seatToAct(match) === seat;
  return mayDo(match, seat, 'ready') && !mayDo(match, otherSeat(seat), 'ready');
}
