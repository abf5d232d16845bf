import type DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { batchLoader } from './batch-loader';
import type { Database } from './database';

/** The time limit is for queries that depend on the time, such as for unexpired sessions. */
const CACHE = { max: 5000, ttl: 60_000 };

/**
 * Finds rows of one table by key, for look-ups that come with nearly every request. The embedded database has no other
 * writer, so there the rows are cached until a statement of this process may have changed the table.
 */
export class Lookup<Row extends NonNullable<unknown>> {
  private readonly loader: DataLoader<readonly string[], ReadonlyMap<string, Row>>;
  private cache: LRUCache<string, Row> | null = null;
  private changes = 0;

  constructor(database: Database, table: string, find: (keys: string[]) => Promise<ReadonlyMap<string, Row>>) {
    this.loader = batchLoader(async (requests) => {
      const changes = this.changes;
      const found = await find([...new Set(requests.flat())]);
      if (changes === this.changes) for (const [key, row] of found) this.cache?.set(key, row);
      return requests.map(() => found);
    });
    if (!database.embedded) return;
    this.cache = new LRUCache(CACHE);
    database.beforeChangeOf(table, () => {
      this.changes++;
      this.cache?.clear();
    });
  }

  /** The map may also hold rows that other callers asked for. */
  including(keys: readonly string[]): Promise<ReadonlyMap<string, Row>> {
    const known = new Map<string, Row>();
    for (const key of keys) {
      const row = this.cache?.get(key);
      if (row === undefined) return this.loader.load(keys);
      known.set(key, row);
    }
    return Promise.resolve(known);
  }
}
