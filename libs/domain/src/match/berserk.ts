import { ok, type Result, type Seat } from '@scorebook/games-core';
import { berserkControl, fullTimeMs, readClock } from '@scorebook/clocks';
import type { MatchEvent } from './events';
import type { MatchState } from './state';
import { refuseTerms } from './terms-refusals';

/** Before the player's first move of the match. */
export function mayGoBerserk({ berserkAllowed, berserk, moves, games, result }: MatchState, seat: Seat): boolean {
  return berserkAllowed && !berserk[seat] && moves[seat] === 0 && games <= 1 && !result;
}

export function goBerserk(state: MatchState, seat: Seat, now: number): Result<MatchEvent[]> {
  const { clock } = state;
  if (!clock || !state.berserkAllowed) return refuseTerms('no-berserk');
  const ms = fullTimeMs(clock.control) - fullTimeMs(berserkControl(clock.control));
  return mayGoBerserk(state, seat) && readClock(clock, now).remainingMs[seat] > ms
    ? ok([{ type: 'match.berserked', data: { seat, ms } }])
    : refuseTerms('too-late-to-berserk');
}
