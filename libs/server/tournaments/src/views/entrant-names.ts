import type { Person } from '@scorebook/contracts';
import { entryOf, personsIn, personsOf, type Actor, type TournamentState } from '@scorebook/domain';
import type { People, PersonById } from '@scorebook/server-people';

/** Such as "Ann & Bob", or "Ann #2" for a re-entry. Null once all its persons are erased. */
export function entrantName(persons: readonly Person[], number = 1): string | null {
  if (persons.every(({ name }) => name === null)) return null;
  return persons.map(({ name }) => name ?? '?').join(' & ') + (number > 1 ? ` #${number}` : '');
}

/** Shows entrants as the persons that `person` knows. */
export function asEntrants(state: TournamentState, person: PersonById): PersonById {
  return (id) => {
    const persons = personsOf(state, id).map(person);
    return {
      id,
      name: entrantName(persons, entryOf(state, id)?.number),
      member: persons.every(({ member }) => member),
    };
  };
}

/** With public names, unless the viewer may see full ones. */
export async function lookUpEntrants(
  people: People,
  state: TournamentState,
  entrants: readonly string[] = state.players,
  viewer: Actor | null = null,
): Promise<PersonById> {
  return asEntrants(state, await people.lookUpFor(viewer, [...entrants, ...personsIn(state, entrants)]));
}
