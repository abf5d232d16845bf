import type { BySeat } from '@scorebook/games-core';
import { entryOf, type TournamentState } from './state';

// A tournament deals in entrants. Matches, ratings, season points and permissions deal in persons.

/** Someone who is not entered would be an entrant under their own id. */
export function personsOf(state: TournamentState, entrant: string): readonly [string] {
  return entryOf(state, entrant)?.persons ?? [entrant];
}

/** The entrant that a person plays for, or would enter as. */
export function entrantOf(state: TournamentState, person: string): string {
  if (entryOf(state, person)?.persons.includes(person)) return person;
  return state.players.find((entrant) => personsOf(state, entrant).includes(person)) ?? person;
}

export function playsFor(state: TournamentState, person: string, entrant: string): boolean {
  return personsOf(state, entrant).includes(person);
}

/** Who sits down to the match of a fixture between these entrants. */
export function matchPlayersOf(state: TournamentState, [first, second]: BySeat<string>): BySeat<string> {
  return [personsOf(state, first)[0], personsOf(state, second)[0]];
}

/** Everyone who plays in the tournament. */
export function personsIn(state: TournamentState): string[] {
  return state.players.flatMap((entrant) => personsOf(state, entrant));
}
