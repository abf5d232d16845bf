import { useQuery } from '@tanstack/react-query';
import { use, useEffect, useState } from 'react';
import { apiUrl } from '../http/client';
import { routeKey } from '../queries/queries';
import { ConnectionContext } from './connection';
import { reportSilence } from './silence';

const ASK_EVERY_MS = 5000;
const PATIENCE_MS = 6000;
/** The Date header has whole seconds, so smaller differences are noise that would make a countdown stutter. */
const TOLERANCE_MS = 1500;

interface Reading {
  /** By the server's clock. */
  readonly at: number;
  /** From `performance.now` to the server's clock. This device's own time of day may be wrong. */
  readonly offset: number;
}

async function readServerTime(earlier: Reading | undefined): Promise<Reading> {
  const response = await fetch(apiUrl('GET /health'), { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
    (error: unknown) => {
      reportSilence();
      throw error;
    },
  );
  const at = Date.parse(response.headers.get('date') ?? '') + 500;
  await response.text();
  if (!response.ok || Number.isNaN(at)) throw new Error('The server did not tell its time');
  const offset = at - performance.now();
  return { at, offset: earlier && Math.abs(earlier.offset - offset) < TOLERANCE_MS ? earlier.offset : offset };
}

export interface ServerTime {
  readonly offset: number;
  /** When the page was last known to be up to date, by the server's clock. */
  readonly currentAt: number;
  readonly stale: boolean;
}

/** Asks the server for its time every few seconds, which also notices a silent network sooner than the stream does. */
export function useServerTime(): ServerTime {
  const connection = use(ConnectionContext);
  const [own] = useState<Reading>(() => ({ at: Date.now(), offset: Date.now() - performance.now() }));
  const { data = own, isError } = useQuery({
    queryKey: routeKey('GET /health', {}, 'server-time'),
    queryFn: ({ client, queryKey }) => readServerTime(client.getQueryData<Reading>(queryKey)),
    refetchInterval: ASK_EVERY_MS,
    retry: false,
  });
  // Answers alone prove nothing: without the stream, the page does not hear of changes.
  const [currentAt, setCurrentAt] = useState<number | null>(null);
  if (connection === 'live' && currentAt !== data.at) setCurrentAt(data.at);
  return { offset: data.offset, currentAt: currentAt ?? data.at, stale: isError || connection === 'offline' };
}

/** For a countdown on a phone, which asks once and does not poll. */
export function useServerOffset(): number {
  const [own] = useState(() => Date.now() - performance.now());
  const { data } = useQuery({
    queryKey: routeKey('GET /health', {}, 'server-offset'),
    queryFn: () => readServerTime(undefined),
    meta: { follows: [] },
    // `performance.now` may stand still while a phone sleeps.
    refetchOnWindowFocus: 'always',
  });
  return data?.offset ?? own;
}

/** The server's time, once a second. */
export function useNow(offset: number): number {
  const [elapsed, setElapsed] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setElapsed(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return elapsed + offset;
}
