import type { Fixture, Tournament } from '@scorebook/contracts';
import { useState, type ReactNode } from 'react';
import { searchMembers } from '../../api/members';
import { SearchBox } from '../../members/search-box';

/** Narrows fixtures to those of the players whose name is typed. */
export function usePlayerSearch({ entrants }: Tournament): { box: ReactNode; fits: (fixture: Fixture) => boolean } {
  const [search, setSearch] = useState('');
  const found = new Set<string | null>(searchMembers(entrants, search).map(({ id }) => id));
  return {
    box: <SearchBox value={search} onChange={setSearch} />,
    fits: ({ players }) => players.some((id) => found.has(id)),
  };
}
