import { useSearchParams } from 'next/navigation';
import { routes, withQuery, type Query } from '../routes';

export interface View {
  text(name: string): string | undefined;
  count(name: string): number | undefined;
  urlOf(query: Query): string;
  /** Replaces everything but the tournament's id. */
  show(query: Query): void;
}

/** What is shown lives in the address, so that it can be shared and is still there after a look at a game. */
export function useView(): View {
  const search = useSearchParams();
  const text = (name: string): string | undefined => search.get(name) ?? undefined;
  const urlOf = (query: Query): string => withQuery(routes.tournament, { id: text('id'), ...query });
  return {
    text,
    count: (name) => (/^\d{1,15}$/.test(text(name) ?? '') ? Number(text(name)) : undefined),
    urlOf,
    // Unlike the router, this asks nothing of a server that may be out of reach.
    show: (query) => history.replaceState(null, '', urlOf(query)),
  };
}
