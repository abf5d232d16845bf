import { LRUCache } from 'lru-cache';
import type { Database } from './database';
import { Gatherer } from './gatherer';

/** The time limit is for queries that compare with the present. */
const KEPT = { max: 5000, ttl: 60_000 };

/**
 * Finds rows of one table by key, for look-ups that come with nearly every request. The embedded database has no other
 * writer, so there the rows are kept until a statement of this process may have changed the table.
 */
export class Lookup<Row extends NonNullable<unknown>> {
  private readonly gatherer: Gatherer<string, ReadonlyMap<string, Row>>;
  private kept: LRUCache<string, Row> | null = null;
  private changes = 0;

  constructor(database: Database, table: string, find: (keys: string[]) => Promise<ReadonlyMap<string, Row>>) {
    this.gatherer = new Gatherer(async (keys) => {
      const changes = this.changes;
      const found = await find([...new Set(keys)]);
      if (changes === this.changes) for (const [key, row] of found) this.kept?.set(key, row);
      return found;
    });
    if (!database.embedded) return;
    this.kept = new LRUCache(KEPT);
    database.beforeChangeOf(table, () => {
      this.changes++;
      this.kept?.clear();
    });
  }

  /** May give other callers' rows too. */
  including(keys: readonly string[]): Promise<ReadonlyMap<string, Row>> {
    const known = new Map<string, Row>();
    for (const key of keys) {
      const row = this.kept?.get(key);
      if (row === undefined) return this.gatherer.including(keys);
      known.set(key, row);
    }
    return Promise.resolve(known);
  }
}
