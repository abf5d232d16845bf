import type { SeasonListKey } from '@scorebook/contracts';
import { useSearchParams } from 'next/navigation';
import type { ListChoice } from '../api/seasons';
import { routes, withQuery } from '../routes';

export const SEASON_PRINT_PATH = `${routes.season}print/`;

export function seasonUrl(id: string, choice: ListChoice = {}): string {
  return withQuery(routes.season, { id, ...choice });
}

export function choiceOf({ kind, category }: SeasonListKey): ListChoice {
  return { kind: kind ?? undefined, category: category ?? undefined };
}

export function useListChoice(): ListChoice {
  const search = useSearchParams();
  const text = (name: string): string | undefined => search.get(name) || undefined;
  return { kind: text('kind'), category: text('category'), revision: text('revision') };
}

/** What is shown lives in the address. Unlike the router, this asks nothing of a server that may be out of reach. */
export function showList(id: string, choice: ListChoice): void {
  history.replaceState(null, '', withQuery(location.pathname, { id, ...choice }));
}
