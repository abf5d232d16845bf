import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { apiUrl } from '../http/client';
import { isOutage } from '../http/errors';
import { endOutage, isAway, isOfPresentOutage, watchOutage } from '../http/outage';

const ASK_EVERY_MS = 2000;
const PATIENCE_MS = 6000;

function isHealthy(): Promise<boolean> {
  return fetch(apiUrl('GET /health'), { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** After a request has found the server away, asks until it is back, and then reads again whatever failed. */
export function useRecovery(): void {
  const client = useQueryClient();
  useEffect(() => {
    let asking = false;
    let stopped = false;
    async function waitForServer(): Promise<void> {
      if (asking || !isAway()) return;
      asking = true;
      do await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
      while (!stopped && !(await isHealthy()));
      if (stopped) return;
      asking = false;
      void client.invalidateQueries({ predicate: ({ state }) => isOutage(state.error) }, { cancelRefetch: false });
      endOutage();
    }
    const unwatch = watchOutage(() => void waitForServer());
    void waitForServer();
    return () => {
      stopped = true;
      unwatch();
    };
  }, [client]);
}

/** Whether the error came of the server's being away, and it has answered since. */
export function useIsOver(error: unknown): boolean {
  const isOver = (): boolean => isOutage(error) && !isOfPresentOutage(error);
  return useSyncExternalStore(watchOutage, isOver, isOver);
}
