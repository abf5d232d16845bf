import type { Problem } from '@scorebook/contracts';
import { noteOutage } from './outage';

/** The server answered, and said no. `problem` is empty when something in between, such as a proxy, answered. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Problem>,
  ) {
    super(problem.detail ?? `HTTP ${status}`);
    if (isOutage(this)) noteOutage(this);
  }
}

/** No answer arrived, so a write may or may not have happened. */
export class Unreachable extends Error {}

export function unreachable(cause: unknown): never {
  const error = new Unreachable('No answer from the server', { cause });
  noteOutage(error);
  throw error;
}

export function isRefusal(error: unknown, code: string): error is Refused {
  return error instanceof Refused && error.problem.code === code;
}

/** Whether the server, or its database, was away. Its other passing refusals have causes that a health check cannot see. */
export function isOutage(error: unknown): boolean {
  const code = error instanceof Refused ? error.problem.code : undefined;
  return isTransient(error) && (!code || code === 'not-ready' || code === 'database-unavailable');
}

/** Whether another attempt may succeed: no answer came, a proxy's node is down, or a node has lost its database. */
export function isTransient(error: unknown): boolean {
  return error instanceof Unreachable || (error instanceof Refused && [502, 503, 504].includes(error.status));
}
