import {
  addToList,
  entryOf,
  setBye,
  type FideSpeed,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { byesOf } from '@scorebook/formats-core';
import { ok, type Result } from '@scorebook/games-core';
import type { SectionTerms } from './congress';
import { refuse } from './refusals';
import { periodsOf } from './time-control';

export interface Section extends SectionTerms {
  readonly name: string;
  readonly state: TournamentState;
}

/** By the time for 60 moves, as FIDE has it. */
export function speedOfSection({ timeControl }: Pick<SectionTerms, 'timeControl'>): FideSpeed {
  if (timeControl === null) return 'standard';
  const periods = periodsOf(timeControl);
  const total = periods.reduce((sum, { seconds }) => sum + seconds, 60 * (periods[0]?.increment ?? 0));
  return total <= 600 ? 'blitz' : total < 3600 ? 'rapid' : 'standard';
}

/** Nobody plays in both. Another game, or a blitz beside slower sections, is a side event. */
export function excludeEachOther(first: Section, second: Section): boolean {
  const poolOf = (section: Section): string =>
    `${section.state.kind} ${section.state.variant} ${speedOfSection(section) === 'blitz'}`;
  return poolOf(first) === poolOf(second);
}

/** Teams and pairs are entered in their own tournament. */
export function takesPersons({ state }: Section): boolean {
  return !state.squads && !state.partners;
}

export function isListed({ state }: Section, player: string): boolean {
  return entryOf(state, player) !== undefined || state.expected.some((each) => each.player === player);
}

/** Those that entries are placed in when no section is named: the first, and all that exclude it. */
export function mainSections(sections: readonly Section[]): Section[] {
  const open = sections.filter(takesPersons);
  return open.filter((section) => excludeEachOther(section, open[0] ?? section));
}

/** Where the player is listed already, if that stands in the way of this section. */
export function rivalEntry(sections: readonly Section[], target: Section, player: string): Section | undefined {
  return sections.find((section) => excludeEachOther(section, target) && isListed(section, player));
}

export function checkNotStarted({ state, name }: Section): Result<null> {
  return state.status === 'draft' ? ok(null) : refuse('section-started', { section: name });
}

export function listEntry(
  section: Section,
  player: string,
  { rating, checkedIn }: { readonly rating: number | null; readonly checkedIn: boolean },
): Result<TournamentEvent[]> {
  const open = checkNotStarted(section);
  const listed = open.ok ? addToList(section.state, player, checkedIn) : open;
  if (!listed.ok || rating === null) return listed;
  return ok([...listed.value, { type: 'tournament.entry-changed', data: { player, rating, note: null } }]);
}

export function unlistEntry(section: Section, player: string): Result<TournamentEvent[]> {
  if (!isListed(section, player)) return ok([]);
  const open = checkNotStarted(section);
  return open.ok ? ok([{ type: 'tournament.registration-cancelled', data: { player } }]) : open;
}

/** A moved entry keeps its fixed table, and those of its byes that the new section allows. */
export function carriedOver(from: TournamentState, to: TournamentState, player: string): TournamentEvent[] {
  const entry = entryOf(from, player);
  if (!entry) return [];
  const byes = Object.entries(byesOf(entry)).flatMap(([round, bye]) => {
    const set = setBye(to, player, Number(round), bye);
    return set.ok ? set.value : [];
  });
  const { table } = entry;
  return table === null ? byes : [...byes, { type: 'tournament.entry-changed', data: { player, table, note: null } }];
}
