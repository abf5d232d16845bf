import type { HallAddress } from '@scorebook/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { routeQuery } from '../queries/queries';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
/** No event tells of a laptop joining another network. */
const RECHECK_MS = 30_000;

export function isOnLoopback(): boolean {
  return LOOPBACK.test(location.hostname);
}

export function useAddressChoices(): UseQueryResult<HallAddress> {
  return useQuery({ ...routeQuery('GET /hall/address', { follows: [] }), refetchInterval: RECHECK_MS });
}

/** What phones should open, with no slash at the end. Null while the server listens on loopback only. */
export function useHallAddress(): string | null {
  const { chosen = null, choices: [likeliest] = [] } = useAddressChoices().data ?? {};
  if (likeliest === undefined) return null;
  // An address that this page came by over the network is known to work, also through a container or a proxy.
  return chosen ?? (isOnLoopback() ? likeliest : location.origin);
}
