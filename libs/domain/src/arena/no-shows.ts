import { arenaProgress } from '@scorebook/formats-arena';
import { SEATS, type Seat } from '@scorebook/games-core';
import type { MatchEvent } from '../match/events';
import { phaseOf, type MatchState } from '../match/state';
import { stageView } from '../tournament/stage-view';
import { findFixture, type TournamentState } from '../tournament/state';

/** To come to the board, and then again to make a first move. */
const GRACE_MS = 30_000;
/** At the start and after an outage, when everyone has to find their way to the board at once. */
const LONG_GRACE_MS = 60_000;

export interface Watch {
  readonly now: number;
  /** The same moment, in the steady time of the clocks. */
  readonly steadyNow: number;
  /** Since when the server has been running without a break. Nobody could have come before that. */
  readonly upSince: number;
}

/** The matches that are old enough to have a player who has not come. */
export function matchesToWatch(state: TournamentState, now: number): string[] {
  const paired = Object.entries(arenaProgress(stageView(state))?.pairedAt ?? {});
  return paired.flatMap(([fixture, at]) => (now - at >= GRACE_MS && findFixture(state, fixture)?.match) || []);
}

/** The seats that have not come to the board in time, or have come and made no move. */
export function noShowsIn(state: TournamentState, match: MatchState, { now, steadyNow, upSince }: Watch): Seat[] {
  const progress = arenaProgress(stageView(state));
  const pairedAt = progress?.pairedAt[match.fixture?.fixture ?? ''];
  if (!progress || pairedAt === undefined || match.result) return [];
  const graceEnds = Math.max(pairedAt + GRACE_MS, progress.startedAt + LONG_GRACE_MS, upSince + LONG_GRACE_MS);
  if (now < graceEnds) return [];
  if (phaseOf(match) !== 'play') return SEATS.filter((seat) => !match.ready[seat]);
  const { clock, moves, games } = match;
  if (!clock || clock.paused || clock.running === null || games > 1) return [];
  return moves[clock.running] === 0 && steadyNow - clock.since >= GRACE_MS ? [clock.running] : [];
}

/** A game that an outage has stopped does not wait for a player who stays away: it would hold their opponent all evening. */
export function resumeAfterOutage({ clock, result }: MatchState, { now, steadyNow, upSince }: Watch): MatchEvent[] {
  const waited = Math.min(now - upSince, steadyNow - (clock?.since ?? steadyNow));
  return !result && clock?.paused === 'outage' && waited >= LONG_GRACE_MS
    ? [{ type: 'match.clock-resumed', data: {} }]
    : [];
}
