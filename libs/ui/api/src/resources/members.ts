import type { Member } from '@scorebook/contracts';
import { nameFits } from '@scorebook/domain/names';
import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { read } from '../http/client';
import { routeKey, routeQuery, type TypedQuery } from '../queries/queries';
import { useHasRole } from './session';

export interface Roster {
  /** By name. */
  readonly members: readonly Member[];
  /** For each member who shares a name: 1 for the first to join, 2 for the next, and so on. */
  readonly namesakes: Readonly<Record<string, number>>;
}

export function rosterOf(inJoiningOrder: readonly Member[], locale: string): Roster {
  const { compare } = new Intl.Collator(locale, { numeric: true, sensitivity: 'accent' });
  const members = inJoiningOrder.toSorted((a, b) => compare(a.name, b.name));
  const namesakes: Record<string, number> = {};
  let run: Member[] = [];
  members.forEach((member, index) => {
    run.push(member);
    const next = members[index + 1];
    if (next && compare(next.name, member.name) === 0) return;
    // The server numbers by public name. An arbiter sees full names, which may clash where the public ones do not.
    const numbers = new Set(run.map(({ namesake }) => namesake));
    const clash = run.length > 1 && (numbers.size < run.length || numbers.has(undefined));
    run.forEach(({ id, namesake }, place) => {
      const number = clash ? place + 1 : namesake;
      if (number) namesakes[id] = number;
    });
    run = [];
  });
  return { members, namesakes };
}

export function searchMembers<Named extends { name: string | null }>(
  members: readonly Named[],
  search: string,
): Named[] {
  return members.filter(({ name }) => nameFits(name ?? '', search));
}

async function readMembers(after?: string): Promise<Member[]> {
  const { items, next } = await read('GET /members', { query: { limit: 2000, after } });
  return next ? [...items, ...(await readMembers(next))] : items;
}

function rosterQuery(locale: string): TypedQuery<Roster> {
  return queryOptions({
    queryKey: routeKey('GET /members', {}, 'roster', locale),
    queryFn: async () => rosterOf(await readMembers(), locale),
    meta: { follows: ['member'] },
    // Every name on an official's page asks for the roster, and live updates say when it changes.
    staleTime: Infinity,
  });
}

export function useRoster(): UseQueryResult<Roster> {
  return useQuery(rosterQuery(useLocale()));
}

/** Officials see full names, and so need the roster. Everyone else is spared it. */
export function useNamesakes(): Roster['namesakes'] | undefined {
  const official = useHasRole('arbiter');
  const roster = useQuery({ ...rosterQuery(useLocale()), enabled: official });
  const numbers = useQuery({
    ...routeQuery('GET /namesakes', { follows: [] }),
    enabled: !official,
    staleTime: Infinity,
  });
  return (official ? roster : numbers).data?.namesakes;
}
