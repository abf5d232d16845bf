import type { LiveEvent, Topic } from '@scorebook/contracts';
import { useEffect, useEffectEvent } from 'react';

export interface StreamListener {
  /** Events come in the order of their versions. One may be older than what the page has read, and is then to be skipped. */
  onEvents(events: readonly LiveEvent[]): void;
  /** Events may have been missed, so the page has to read again. */
  onGap(): void;
}

export const streamListeners = new Map<StreamListener, Topic>();
/** Each is told when a listener comes or goes. */
export const streamWatchers = new Set<() => void>();

/** Hands over the events of one match as they happen, also in a hidden tab. */
export function useStreamEvents(stream: `match:${string}`, listener: StreamListener): void {
  const onEvents = useEffectEvent((events: readonly LiveEvent[]) => listener.onEvents(events));
  const onGap = useEffectEvent(() => listener.onGap());
  useEffect(() => {
    const own: StreamListener = { onEvents: (events) => onEvents(events), onGap: () => onGap() };
    streamListeners.set(own, stream);
    streamWatchers.forEach((tell) => tell());
    return () => {
      streamListeners.delete(own);
      streamWatchers.forEach((tell) => tell());
    };
  }, [stream]);
}
