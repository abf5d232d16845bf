import type { Tournament } from '@scorebook/contracts';
import { useNames } from '../../text/use-names';

export interface Entrants {
  name(id: string): string;
  /** Nobody is seeded in a draw by lot. */
  seed(id: string): number | undefined;
}

export function useEntrants({ entrants, expected, draw }: Tournament): Entrants {
  const nameOf = useNames();
  const byId = new Map(entrants.map((person, index) => [person.id, { ...person, seed: index + 1 }]));
  return {
    name: (id) => nameOf(byId.get(id) ?? expected.find((person) => person.id === id) ?? { id, name: null }),
    seed: (id) => (draw !== 'lot' ? byId.get(id)?.seed : undefined),
  };
}
