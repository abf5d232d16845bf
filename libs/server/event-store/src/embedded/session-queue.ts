import type { Query } from './thread-messages';

/**
 * Shares PGlite's one session among many connections. A connection keeps it for a whole transaction. Between
 * transactions the urgent queries go first, and the others in the order in which they came.
 */
export class SessionQueue {
  /** The connection whose transaction is open. */
  owner: number | null = null;
  private readonly waiting: Query[] = [];

  add(query: Query): void {
    this.waiting.push(query);
  }

  takeNext(): Query | undefined {
    const { owner, waiting } = this;
    const index = waiting.findIndex(({ connection, urgent }) => (owner === null ? urgent : connection === owner));
    if (index >= 0) return waiting.splice(index, 1)[0];
    return owner === null ? waiting.shift() : undefined;
  }
}
