import type { TournamentEvent, TournamentState } from '@scorebook/domain';
import { ok, type Refused, type Result } from '@scorebook/games-core';
import type { CongressEvent, CongressState, CongressTerms, ScheduledRound, SectionTerms } from './congress';
import { refuse } from './refusals';

function shown({ day, time }: ScheduledRound): string {
  return time === null ? day : `${day} ${time}`;
}

/** `section` counts from 1, and is 0 for the schedule of the whole event. */
function scheduleFault(terms: CongressTerms, schedule: readonly ScheduledRound[], section: number): Refused | null {
  const { firstDay, lastDay } = terms;
  for (const [index, own] of schedule.entries()) {
    const [round, at] = [index + 1, shown(own)];
    if (own.day < firstDay || own.day > lastDay)
      return refuse('round-outside-dates', { section, round, at, firstDay, lastDay });
    // A round without a time may stand between two that have one, so each is compared with all before it.
    const clash = schedule
      .slice(0, index)
      .findLast(({ day, time }) =>
        day === own.day ? time !== null && own.time !== null && time >= own.time : day > own.day,
      );
    if (clash)
      return refuse('schedule-out-of-order', {
        section,
        round,
        at,
        earlier: schedule.indexOf(clash) + 1,
        earlierAt: shown(clash),
      });
  }
  return null;
}

function sectionFault(
  terms: CongressTerms,
  { tournament, limits, schedule }: SectionTerms,
  index: number,
): Refused | null {
  const section = index + 1;
  if (terms.sections.findIndex((each) => each.tournament === tournament) < index)
    return refuse('section-twice', { section });
  if (
    (limits.ratingFrom ?? 0) >= (limits.ratingUnder ?? Infinity) ||
    (limits.ageFrom ?? 0) > (limits.ageUnder ?? Infinity)
  )
    return refuse('limits-admit-nobody', { section });
  return schedule && scheduleFault(terms, schedule, section);
}

/** Announces an event, or replaces its terms. `revision` is that which the arbiter has seen. */
export function setUpCongress(
  state: CongressState | null,
  terms: CongressTerms,
  revision?: number,
): Result<CongressEvent[]> {
  if (state && revision !== undefined && revision !== state.revision) return refuse('congress-changed');
  const { firstDay, lastDay } = terms;
  if (lastDay < firstDay) return refuse('days-out-of-order', { firstDay, lastDay });
  const fault =
    scheduleFault(terms, terms.schedule, 0) ??
    terms.sections.map((section, index) => sectionFault(terms, section, index)).find(Boolean);
  return fault ?? ok([{ type: state ? 'congress.changed' : 'congress.announced', data: terms }]);
}

export function joinCongress(state: TournamentState, congress: string, section: number): Result<TournamentEvent[]> {
  if (state.section?.congress === congress) return ok([]);
  if (state.section) return refuse('section-of-another', { section });
  return ok([{ type: 'tournament.section-set', data: { congress, tables: [] } }]);
}

export function leaveCongress({ section }: TournamentState): TournamentEvent[] {
  return section ? [{ type: 'tournament.section-set', data: { congress: null, tables: [] } }] : [];
}
