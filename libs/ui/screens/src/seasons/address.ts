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

/** It starts from the address itself, since a render may still be one quick choice behind. */
export function chooseList(change: ListChoice): void {
  const shown = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, '', withQuery(location.pathname, { ...shown, revision: undefined, ...change }));
}
