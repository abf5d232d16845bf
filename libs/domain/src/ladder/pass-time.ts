import {
  closingDayOf,
  earliest,
  expiryOf,
  idleDayOf,
  idleDrops,
  lastDayFrom,
  type Challenge,
  type Position,
} from '@scorebook/formats-ladder';
import type { TournamentDecision } from '../tournament/decision';
import type { TournamentEvent } from '../tournament/events';
import { settle } from '../tournament/settle';
import { findFixture, type FixtureState, type TournamentState } from '../tournament/state';
import { closeChallenge, forfeitChallenge, recordRefusal } from './endings';
import { ladderOf, openChallenges } from './ladder-state';

/** The open games whose last day has passed. */
export function overdueGames(state: TournamentState, today: string): FixtureState[] {
  return openChallenges(state).flatMap(({ fixture, lastDay }) =>
    fixture !== null && lastDay < today ? (findFixture(state, fixture) ?? []) : [],
  );
}

/** A game that has been begun, adjourned or reported waits for its result, however late. */
function showsPlay(state: TournamentState, { game }: Challenge, begun: ReadonlySet<string>): boolean {
  const fixture = findFixture(state, game ?? '');
  return !!fixture && (begun.has(fixture.match ?? '') || fixture.adjourned !== null || fixture.reports.length > 0);
}

function expire(decision: TournamentDecision, position: Position, challenge: Challenge, day: string): void {
  const { game, reopenedOn, lastDay } = challenge;
  if (game !== null && reopenedOn !== undefined && reopenedOn > lastDay) {
    const deadline = lastDayFrom(position, reopenedOn);
    decision.record({ type: 'tournament.deadline-set', data: { fixture: game, deadline } });
  } else if (game !== null) forfeitChallenge(decision, challenge, { end: 'unplayed', day, game }, null);
  // The ladder's end may have cut the time to answer short, so silence then costs nothing.
  else if (day === closingDayOf(position)) closeChallenge(decision, challenge, { end: 'cancelled', day });
  else recordRefusal(decision, position, challenge, { end: 'unanswered', day });
}

/**
 * Records all that has fallen due up to today, day by day, so a ladder that was off for weeks ends as if it had run.
 * On one day, challenges run out first. `begun` holds the overdue matches that are being played online.
 */
export function passLadderTime(decision: TournamentDecision, begun: ReadonlySet<string>): TournamentEvent[] {
  const today = decision.when.day;
  let idleThrough: string | undefined;
  for (let found = ladderOf(decision.state); found.ok; found = ladderOf(decision.state)) {
    const position = found.value;
    const expiring = position.book.open.filter((challenge) => !showsPlay(decision.state, challenge, begun));
    const closing = closingDayOf(position);
    const day = earliest([...expiring.map(expiryOf), closing, idleDayOf(position, idleThrough)]);
    if (day === null || day > today) break;

    const expired = expiring.find((challenge) => expiryOf(challenge) === day);
    if (expired) expire(decision, position, expired, day);
    else if (day === closing) decision.record({ type: 'tournament.closed', data: { note: null } });
    else {
      for (const player of idleDrops(position, day))
        decision.record({ type: 'tournament.rungs-dropped', data: { player, rungs: 1, cause: 'idleness', day } });
      idleThrough = day;
    }
  }
  if (idleThrough) decision.record({ type: 'tournament.idleness-checked', data: { day: idleThrough } });
  return decision.events.length > 0 ? settle(decision) : [];
}
