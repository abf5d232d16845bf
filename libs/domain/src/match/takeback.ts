import { ok, otherSeat, type BySeat, type GameFact, type Result, type Seat } from '@scorebook/games-core';
import { fullTimeMs, readClock, type ClockState } from '@scorebook/clocks';
import { factEvent, type MatchEvent } from './events';
import { standingFacts, type MatchState } from './state';
import { refuseTerms } from './terms-refusals';

export const TAKEBACK_ACTIONS = ['offer-takeback', 'accept-takeback', 'decline-takeback'];

/**
 * Time that was used stays used. The increments that the moves earned go with them, so that takebacks cannot win time,
 * but nobody is left with less than one increment for it.
 */
function timeLeft(clock: ClockState, undone: readonly (Seat | null)[], now: number): BySeat<number> {
  const { control } = clock;
  const { remainingMs } = readClock(clock, now);
  const leftTo = (seat: Seat): number => {
    const left = remainingMs[seat];
    if (control.type === 'delay') return left;
    if (control.type === 'days') return Math.max(left, fullTimeMs(control));
    const incrementMs = control.increment * 1000;
    const earned = incrementMs * undone.filter((mover) => mover === seat).length;
    return Math.max(left - earned, Math.min(left, incrementMs));
  };
  return [leftTo(0), leftTo(1)];
}

/** Takes back the asker's last move and all that came after it. */
function takeBack(state: MatchState, asker: Seat, now: number): MatchEvent[] {
  const { game, clock, settings } = state;
  const facts = standingFacts(state);
  const from = facts.findLastIndex((fact) => game.moverOf(fact) === asker);
  const play = facts.slice(0, from).reduce((earlier, fact) => game.evolve(earlier, fact), game.start(settings));
  const declined: readonly GameFact[] = game.declineOffers?.(play) ?? [];
  const events: MatchEvent[] = [
    { type: 'match.takeback-accepted', data: { seat: otherSeat(asker), facts: facts.length - from } },
    ...declined.map((fact) => factEvent(game.kind, fact)),
  ];
  if (!clock) return events;
  const remainingMs = timeLeft(clock, facts.slice(from).map(game.moverOf), now);
  const freeMs = clock.control.type === 'delay' ? clock.control.delay * 1000 : 0;
  return [
    ...events,
    { type: 'match.clock-pressed', data: { remainingMs, freeMs, stopped: null, running: asker, lagCreditMs: 0 } },
  ];
}

export function decideTakeback(state: MatchState, seat: Seat, type: string, now: number): Result<MatchEvent[]> {
  if (!state.takebacks) return refuseTerms('no-takebacks');
  const { open, asked, offer } = state.takebacks;
  if (type === 'offer-takeback') {
    if (!open[seat]) return refuseTerms('nothing-to-take-back');
    if (asked[seat] || offer !== null) return refuseTerms('takeback-asked');
    return ok([{ type: 'match.takeback-offered', data: { seat } }]);
  }
  if (offer !== otherSeat(seat)) return refuseTerms('no-takeback-asked');
  return ok(
    type === 'accept-takeback' ? takeBack(state, offer, now) : [{ type: 'match.takeback-declined', data: { seat } }],
  );
}
