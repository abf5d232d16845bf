import { useSyncExternalStore } from 'react';

function watchHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** Links carry their secret after the `#`, which browsers keep out of requests and so out of logs. */
export function useLinkToken(): string {
  return useSyncExternalStore(watchHash, () => location.hash.slice(1));
}
