import type { AnswerOf, ViewName, ViewPosition } from '@scorebook/contracts';
import { queryOptions, replaceEqualDeep } from '@tanstack/react-query';
import type { Address, JsonRoute } from '../http/calls';
import { request } from '../http/transport';
import { routeKey, type TypedQuery } from './queries';

type ViewRoute = { [Name in JsonRoute]: AnswerOf<Name> extends ViewPosition ? Name : never }[JsonRoute];

/** The route's answer and the stream's can overtake each other. */
function later(known: unknown, arrived: unknown): unknown {
  const outdated = known !== undefined && (arrived as ViewPosition).position < (known as ViewPosition).position;
  return outdated ? known : replaceEqualDeep(known, arrived);
}

/**
 * The query for a view that the server keeps up to date in the stream. Its route is read at first and after the page's own
 * writes. A personal view names its viewer, so that one member's is never shown to the next.
 */
export function viewQuery<Name extends ViewRoute>(
  route: Name,
  address: Address<NoInfer<Name>>,
  view: ViewName,
  viewerId?: string,
): TypedQuery<AnswerOf<Name>> {
  return queryOptions({
    queryKey: routeKey(route, address, 'view', viewerId),
    queryFn: () => request<AnswerOf<Name>>(route, address),
    meta: { follows: [], view, viewerId },
    structuralSharing: later,
  });
}
