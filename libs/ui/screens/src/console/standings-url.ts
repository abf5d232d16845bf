import { routes, withQuery } from '../routes';

/** The public standings: now, or as of a position in the log. */
export function standingsUrl(id: string, at?: number): string {
  return withQuery(routes.tournament, { id, tab: 'standings', at });
}
