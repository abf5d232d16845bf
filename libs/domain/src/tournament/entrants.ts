import type { BySeat } from '@scorebook/games-core';
import { entryOf, findFixture, type Entry, type FixtureState, type Persons, type TournamentState } from './state';

// A tournament deals in entrants. Matches, ratings, season points and permissions deal in persons.

/** Someone who is not entered would be an entrant under their own id. */
export function personsOf(state: TournamentState, entrant: string): Persons {
  const entry = entryOf(state, entrant) ?? state.expected.find(({ player }) => player === entrant)?.entry;
  return entry?.persons ?? [entrant];
}

const indexes = new WeakMap<TournamentState['entries'], ReadonlyMap<string, readonly string[]>>();

/** The entries of a person, the first one first. */
export function entrantsOf({ entries }: TournamentState, person: string): readonly string[] {
  let index = indexes.get(entries);
  if (!index) {
    const found = new Map<string, string[]>();
    for (const [entrant, { persons }] of Object.entries<Entry>(entries).sort(([, a], [, b]) => a.number - b.number))
      for (const each of persons) found.set(each, [...(found.get(each) ?? []), entrant]);
    indexes.set(entries, (index = found));
  }
  return index.get(person) ?? [];
}

/** The entrant that a person plays for now, or would enter as. Their latest entry counts, unless it alone has left. */
export function entrantOf(state: TournamentState, person: string): string {
  const own = entrantsOf(state, person);
  const current = own.findLast((entrant) => entryOf(state, entrant)?.status === 'active') ?? own.at(-1);
  return current ?? state.expected.find(({ entry }) => entry.persons.includes(person))?.player ?? person;
}

export function playsFor(state: TournamentState, person: string, entrant: string): boolean {
  return personsOf(state, entrant).includes(person);
}

/** The side of a fixture that a person plays on, which may be an earlier entry of theirs. */
export function sideOf(state: TournamentState, seated: BySeat<string>, person: string): string {
  return seated.find((entrant) => playsFor(state, person, entrant)) ?? person;
}

/** Who sits down to the match of a fixture between these entrants. Of a pair, it is the first person. */
export function matchPlayersOf(state: TournamentState, [first, second]: BySeat<string>): BySeat<string> {
  return [personsOf(state, first)[0], personsOf(state, second)[0]];
}

/** Undefined except in doubles. */
export function matchPartnersOf(
  state: TournamentState,
  [first, second]: BySeat<string>,
): BySeat<string | null> | undefined {
  return state.partners && [personsOf(state, first)[1] ?? null, personsOf(state, second)[1] ?? null];
}

/** The teams that a person plays for or captains. */
export function teamsOf(state: TournamentState, person: string): string[] {
  return state.squads ? state.players.filter((team) => personsIn(state, [team]).includes(person)) : [];
}

/** Everyone who plays for these entrants or captains them, or in the whole tournament, each once. */
export function personsIn(state: TournamentState, entrants: readonly string[] = state.players): string[] {
  const persons = entrants.flatMap((entrant) => {
    const squad = state.squads?.[entrant];
    return squad ? [...squad.players, ...(squad.captain === null ? [] : [squad.captain])] : personsOf(state, entrant);
  });
  return [...new Set(persons)];
}

/** Whom a ruling on a fixture concerns: its persons, and for a board both captains. */
export function concernedBy(state: TournamentState, { seated, within }: FixtureState): string[] {
  const teams = findFixture(state, within ?? '')?.seated ?? [];
  const captains = teams.flatMap((team) => state.squads?.[team ?? '']?.captain ?? []);
  return [...new Set([...personsIn(state, seated?.filter((each) => each !== null) ?? []), ...captains])];
}

/** A pair has the mean of its persons' ratings, and none unless both have one. */
export function ratingOf(persons: readonly string[], ratings: ReadonlyMap<string, number>): number | null {
  const known = persons.flatMap((person) => ratings.get(person) ?? []);
  return known.length === 0 || known.length < persons.length
    ? null
    : Math.round(known.reduce((sum, each) => sum + each) / known.length);
}

/** Of standings in order of rank: the row of each person's best entry. A disqualification holds for all their entries. */
export function bestEntries<Row extends { readonly player: string }>(
  state: TournamentState,
  rows: readonly Row[],
): Row[] {
  const place = new Map(rows.map(({ player }, index) => [player, index]));
  return rows.filter(({ player }, index) =>
    entrantsOf(state, personsOf(state, player)[0]).every(
      (own) => entryOf(state, own)?.status !== 'disqualified' && (place.get(own) ?? index) >= index,
    ),
  );
}
