import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { queriesOf } from '../queries/queries';
import { LiveFeed, type ConnectionState } from './live-feed';
import { Refresher } from './refresher';
import { onSilence } from './silence';
import { streamListeners } from './stream-events';

export interface LiveScope {
  readonly enabled: boolean;
  /** What the stream may carry depends on who asks, so another viewer needs another stream. */
  readonly viewerId: string | undefined;
  /** Set on a match's own page, which needs no other match's moves and keeps listening in a hidden tab. */
  readonly matchId: string | undefined;
}

/** Keeps every query on the page current. */
export function useLiveUpdates({ enabled, viewerId, matchId }: LiveScope): ConnectionState {
  const client = useQueryClient();
  const [state, setState] = useState<ConnectionState>('connecting');

  useEffect(() => {
    if (!enabled) return;
    const refresher = new Refresher(client);
    const feed = new LiveFeed(matchId && `match:${matchId},member,club`, {
      onEvent: (event) => {
        for (const [listener, stream] of streamListeners) if (stream === event.stream) listener.onEvents([event]);
        refresher.onEventIn(event.stream);
      },
      onReset: () => void client.resetQueries(),
      onState: (next) => {
        setState(next);
        if (next === 'live') for (const listener of streamListeners.keys()) listener.onGap();
        // A stream also ends when its viewer is signed out, which only the session can tell.
        refresher.refresh(next === 'live' ? {} : queriesOf('GET /session'));
      },
    });

    // Over HTTP/1.1 a browser has six connections to a host for all its tabs, so a hidden tab closes its stream.
    function followVisibility(): void {
      if (!document.hidden) feed.open();
      else if (!matchId) feed.close();
    }

    if (matchId || !document.hidden) feed.open();
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', followVisibility, { signal });
    // These events only say that the network changed. Opening a new stream shows whether the server is reachable.
    addEventListener('online', followVisibility, { signal });
    addEventListener('offline', followVisibility, { signal });
    const stopDoubting = onSilence(() => feed.abandon());
    return () => {
      listening.abort();
      stopDoubting();
      feed.close();
    };
  }, [client, enabled, viewerId, matchId]);

  return state;
}
