import type { Member, Page } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocale } from 'next-intl';
import { withQuery } from '../routes';
import { read } from './http';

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
  members.forEach((member, index) => {
    const previous = members[index - 1];
    if (previous && compare(previous.name, member.name) === 0) {
      namesakes[member.id] = (namesakes[previous.id] ??= 1) + 1;
    }
  });
  return { members, namesakes };
}

/** Ignores case and accents, so that "kovacs" finds "Kovács". */
export function matchesName(name: string, search: string): boolean {
  const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words = fold(search).split(/\s+/);
  return words.every((word) => fold(name).includes(word));
}

export function searchMembers<Named extends { name: string | null }>(
  members: readonly Named[],
  search: string,
): Named[] {
  return members.filter(({ name }) => matchesName(name ?? '', search));
}

async function readMembers(after?: string): Promise<Member[]> {
  const { items, next } = await read<Page<Member>>(withQuery('members', { limit: 2000, after }));
  return next ? [...items, ...(await readMembers(next))] : items;
}

export function useRoster(): UseQueryResult<Roster> {
  const locale = useLocale();
  return useQuery({
    queryKey: ['members', locale],
    queryFn: async () => rosterOf(await readMembers(), locale),
    // Every name on a page asks for the roster, and live updates say when it changes.
    staleTime: Infinity,
  });
}
