import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { NO_INTEREST } from './interest';
import type { ConnectionState } from './live-feed';
import { SharedFeed } from './shared-feed';
import { onSilence } from './silence';
import { streamWatchers } from './stream-events';
import { Subscriber } from './subscriber';

export interface LiveScope {
  readonly enabled: boolean;
  /** What the stream may carry depends on who asks, so another viewer needs another stream. */
  readonly viewerId: string | undefined;
}

/** Keeps every query on the page current. */
export function useLiveUpdates({ enabled, viewerId }: LiveScope): ConnectionState {
  const client = useQueryClient();
  const [state, setState] = useState<ConnectionState>('connecting');

  useEffect(() => {
    if (!enabled) return;
    const subscriber = new Subscriber(client, viewerId ?? null);
    const onState = (next: ConnectionState): void => {
      setState(next);
      if (next !== 'live') subscriber.checkSession();
    };
    const feed = new SharedFeed({ onState, onNotice: (notice) => subscriber.take(notice) }, () => document.hidden);

    let wanted = '';
    function subscribe(anew = false): void {
      const interest = subscriber.survey(document.hidden);
      if (anew || JSON.stringify(interest) !== wanted) feed.want(interest);
      wanted = JSON.stringify(interest);
    }

    const listening = new AbortController();
    const { signal } = listening;
    let surveying = false;
    /** One render mounts and unmounts many queries, and the page is looked at once it is over. */
    function subscribeSoon(): void {
      if (surveying) return;
      surveying = true;
      queueMicrotask(() => {
        surveying = false;
        if (!signal.aborted) subscribe();
      });
    }

    // `online` and `offline` only say that the network changed. A new stream shows whether the server is reachable.
    for (const name of ['online', 'offline', 'pageshow']) addEventListener(name, () => subscribe(true), { signal });
    for (const name of ['visibilitychange', 'resume'])
      document.addEventListener(name, () => subscribe(true), { signal });
    addEventListener('pagehide', () => feed.want(NO_INTEREST), { signal });
    document.addEventListener('freeze', () => feed.want(NO_INTEREST), { signal });
    const stopDoubting = onSilence(() => feed.doubt());
    const stopSurveying = client.getQueryCache().subscribe(({ type }) => {
      if (type === 'observerAdded' || type === 'observerRemoved' || type === 'observerOptionsUpdated') subscribeSoon();
    });
    streamWatchers.add(subscribeSoon);
    subscribe();
    return () => {
      listening.abort();
      stopDoubting();
      stopSurveying();
      streamWatchers.delete(subscribeSoon);
      feed.close();
    };
  }, [client, enabled, viewerId]);

  return state;
}
