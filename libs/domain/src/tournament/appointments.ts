import { ok, type Result } from '@scorebook/games-core';
import { isPastDay } from '../match/days';
import { refuse } from '../refusals';
import type { TournamentEvent } from './events';
import { traitsAt } from './stages';
import type { FixtureState, SeatedFixture, TournamentState } from './state';

export function dueDayOf(state: TournamentState, fixture: FixtureState): string | null {
  const day = fixture.deadline ?? state.rules.deadline;
  return day !== null && ['main', 'board'].includes(fixture.section) && traitsAt(state, fixture).anyOrder ? day : null;
}

/** Naming the time that the opponent has proposed accepts it. Any other time is a new proposal. */
export function proposeDate(
  state: TournamentState,
  fixture: SeatedFixture,
  { player, startsAt }: { readonly player: string; readonly startsAt: string },
  now: string,
): Result<TournamentEvent[]> {
  if (!fixture.seated.includes(player)) return refuse('not-your-game');
  if (!traitsAt(state, fixture).anyOrder) return refuse('not-in-this-format');
  if (fixture.status !== 'open') return refuse('fixture-has-result');
  const { appointment } = fixture;
  if (appointment && Date.parse(appointment.startsAt) === Date.parse(startsAt)) {
    const accepts = !appointment.agreed && appointment.proposedBy !== player;
    return ok(accepts ? [{ type: 'tournament.date-agreed', data: { fixture: fixture.id, player } }] : []);
  }
  if (Date.parse(startsAt) < Date.parse(now)) return refuse('date-passed');
  const deadline = dueDayOf(state, fixture);
  if (deadline && isPastDay(deadline, startsAt)) return refuse('date-after-deadline', { day: deadline });
  return ok([{ type: 'tournament.date-proposed', data: { fixture: fixture.id, player, startsAt } }]);
}
