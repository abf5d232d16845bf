import { routes, withQuery } from '@scorebook/ui-page';
import { useSearchParams } from 'next/navigation';
import { useSyncExternalStore } from 'react';
import { filterFrom, type Filter } from './filter';

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function setFilter(filter: Filter): void {
  history.replaceState(null, '', withQuery(routes.matches, filter));
  listeners.forEach((listener) => listener());
}

/** The filter lives in the address, so that a list can be shared and is still there after a look at a game. */
export function useFilter(): [Filter, (filter: Filter) => void] {
  // Next's copy of the address tells of a followed link, but comes too late for a field that is being typed in.
  useSearchParams();
  const search = useSyncExternalStore(subscribe, () => location.search);
  return [filterFrom(new URLSearchParams(search)), setFilter];
}
