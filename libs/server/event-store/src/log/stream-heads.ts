import { LRUCache } from 'lru-cache';
import type { Database } from '../database/database';

const KEPT_STREAMS = 10_000;

/** A cache of the streams' last versions and the log's head. It is only for the embedded database, which has no other writer. */
export class StreamHeads {
  private static readonly byDatabase = new WeakMap<Database, StreamHeads>();
  private readonly versions = new LRUCache<string, number>({ max: KEPT_STREAMS });
  /** Null until this process has committed something. */
  position: number | null = null;

  static of(database: Database): StreamHeads | null {
    if (!database.embedded) return null;
    const heads = this.byDatabase.get(database) ?? new StreamHeads();
    this.byDatabase.set(database, heads);
    return heads;
  }

  endsAt(stream: string, version: number): boolean {
    return this.versions.get(stream) === version;
  }

  note(stream: string, version: number): void {
    this.versions.set(stream, Math.max(version, this.versions.get(stream) ?? 0));
  }

  noteEnd(position: number): void {
    this.position = Math.max(position, this.position ?? 0);
  }

  /** After a commit whose outcome is unknown. */
  forget(): void {
    this.versions.clear();
    this.position = null;
  }
}
