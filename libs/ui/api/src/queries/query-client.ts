import { MutationCache, notifyManager, QueryCache, QueryClient } from '@tanstack/react-query';
import { Refused } from '../http/errors';
import { queriesOf } from './queries';

// By default updates wait for a timer, so a second click could land before the button is disabled.
notifyManager.setScheduler((task) => queueMicrotask(task));

export function createQueryClient(): QueryClient {
  /** The viewer may have been signed out, or given another role, from elsewhere. */
  function recheckSession(error: unknown): void {
    if (error instanceof Refused && (error.status === 401 || error.status === 403)) {
      void client.invalidateQueries(queriesOf('GET /session'), { cancelRefetch: false });
    }
  }

  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: recheckSession }),
    mutationCache: new MutationCache({ onError: recheckSession }),
    // A laptop with no network says that it is offline, yet reaches its own server: hence `networkMode`.
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnWindowFocus: false,
        retry: (failures, error) => failures < 2 && !(error instanceof Refused && error.status < 500),
      },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}
