import type { AnswerOf, Page, RouteName, ViewName } from '@scorebook/contracts';
import {
  queryOptions,
  useInfiniteQuery,
  type DataTag,
  type QueryFilters,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseQueryOptions,
} from '@tanstack/react-query';
import type { Address, JsonRoute } from '../http/calls';
import { request } from '../http/transport';
import type { Topic } from './topics';

type Following = {
  /** A change of any of these makes the query read again. */
  readonly follows: readonly Topic[];
};

declare module '@tanstack/react-query' {
  interface Register {
    queryKey: readonly [RouteName, ...unknown[]];
    queryMeta: Following & { readonly view?: ViewName; readonly viewerId?: string };
  }
}

/** Its key carries the type of its data, which `getQueryData` and `setQueryData` then check. */
export type TypedQuery<Data> = UseQueryOptions<Data> & { readonly queryKey: DataTag<QueryKey, Data, Error> };

/** The query for a route's answer as it comes. */
export function routeQuery<Name extends JsonRoute>(
  route: Name,
  { path, query, follows }: Address<NoInfer<Name>> & Following,
): TypedQuery<AnswerOf<Name>> {
  const queryKey: QueryKey = [route, { path, query }];
  return queryOptions({ queryKey, queryFn: () => request<AnswerOf<Name>>(route, { path, query }), meta: { follows } });
}

/**
 * The key of a query that has its own `queryFn`. The `label` keeps its data apart from the route's plain answer, and
 * `inputs` are whatever else the data depends on.
 */
export function routeKey<Name extends RouteName>(
  route: Name,
  address: Address<NoInfer<Name>>,
  label: string,
  ...inputs: unknown[]
): QueryKey {
  return [route, address, label, ...inputs];
}

/** Picks out every query of a route, or those whose address includes the given one. */
export function queriesOf<Name extends RouteName>(
  route: Name,
  address?: Partial<Address<NoInfer<Name>>>,
): QueryFilters {
  return { queryKey: address ? [route, address] : [route] };
}

type PagedRoute = { [Name in JsonRoute]: AnswerOf<Name> extends Page<unknown> ? Name : never }[JsonRoute];
type ItemOf<Name extends PagedRoute> = AnswerOf<Name> extends Page<infer Item> ? Item : never;

/** The items of a paged list, as far as it has been read. */
export function usePages<Name extends PagedRoute>(
  route: Name,
  { path, query, follows }: Address<NoInfer<Name>> & Following,
): UseInfiniteQueryResult<ItemOf<Name>[]> {
  return useInfiniteQuery({
    queryKey: [route, { path, query }, 'pages'],
    queryFn: ({ pageParam }) => request<Page<ItemOf<Name>>>(route, { path, query: { ...query, after: pageParam } }),
    meta: { follows },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}
