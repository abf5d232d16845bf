import { setImmediate as nextTurn } from 'node:timers/promises';
import { DatabaseAway } from './database-away';

/**
 * Lets the look-ups of one turn of the event loop share a query. Nothing is kept: the query starts after each of them
 * was asked for, so it sees all that had been committed by then.
 */
export class Gatherer<Key, Found> {
  private next: { readonly keys: Key[]; readonly found: Promise<Found> } | null = null;

  constructor(private readonly find: (keys: readonly Key[]) => Promise<Found>) {}

  /** Gives what was found for these keys and for the other callers'. */
  including(keys: readonly Key[]): Promise<Found> {
    const shared = (this.next ??= this.begin());
    for (const key of keys) shared.keys.push(key);
    return shared.found.catch((error: unknown) => {
      if (error instanceof DatabaseAway || shared.keys.length === keys.length) throw error;
      // The fault may lie in another caller's key.
      return this.find(keys);
    });
  }

  private begin(): { keys: Key[]; found: Promise<Found> } {
    const keys: Key[] = [];
    const found = nextTurn().then(() => {
      this.next = null;
      return this.find(keys);
    });
    return { keys, found };
  }
}
