import type { Topic } from '@scorebook/contracts';

export interface Pace {
  /** Before the first request. */
  readonly waitMs: number;
  /** After each. */
  readonly pauseMs: number;
}

/** One change may come as several notices, which are to cost one request. */
const GATHER_MS = 20;
/** What a request costs the server, roughly. All the pages that are told of a change spread theirs over that time. */
const REQUEST_MS = 1.2;
const PAUSE_MS = { match: 30, other: 400 };

/** `requests` is how many all pages together will make. */
export function paceOf(topic: Topic, requests: number): Pace {
  const spread = Math.random() * requests * REQUEST_MS;
  if (topic.startsWith('match:')) return { waitMs: requests > 10 ? spread : 0, pauseMs: PAUSE_MS.match };
  return { waitMs: GATHER_MS + spread, pauseMs: PAUSE_MS.other };
}

/** `history` changes all through an import, and every phone follows it. They wait for it to fall quiet, and not equally long. */
export function quietTimeOfHistory(): number {
  return 2000 + Math.random() * 3000;
}
