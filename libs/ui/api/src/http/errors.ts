import type { Problem } from '@scorebook/contracts';

/** The server answered, and said no. `problem` is empty when something in between, such as a proxy, answered. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Problem>,
  ) {
    super(problem.detail ?? `HTTP ${status}`);
  }
}

/** No answer arrived, so a write may or may not have happened. */
export class Unreachable extends Error {}

export function unreachable(cause: unknown): never {
  throw new Unreachable('No answer from the server', { cause });
}

export function isRefusal(error: unknown, code: string): error is Refused {
  return error instanceof Refused && error.problem.code === code;
}

/** Whether another attempt may succeed: no answer came, a proxy's node is down, or a node has lost its database. */
export function isTransient(error: unknown): boolean {
  return error instanceof Unreachable || (error instanceof Refused && [502, 503, 504].includes(error.status));
}
