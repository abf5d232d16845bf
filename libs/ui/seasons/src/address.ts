import type { SeasonListKey } from '@scorebook/contracts';
import { routes, withQuery } from '@scorebook/ui-page';
import { useSearchParams } from 'next/navigation';
import type { ListChoice } from './api';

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
  const revision = text('revision');
  return {
    kind: text('kind'),
    category: text('category'),
    revision: revision === undefined ? undefined : Number(revision),
  };
}

/** Reads the URL directly, since the last render may not include the latest choice. */
export function chooseList(change: ListChoice): void {
  const shown = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, '', withQuery(location.pathname, { ...shown, revision: undefined, ...change }));
}
