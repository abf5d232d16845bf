import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { withPublicName, type HiddenName } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { insertInto, type Change } from './change';

function parse(json: string, hidden: readonly HiddenName[] | null): unknown {
  if (!hidden) return JSON.parse(json);
  return JSON.parse(json, (_, value: unknown) =>
    typeof value === 'string' ? hidden.reduce(withPublicName, value) : value,
  );
}

/**
 * Free text stays out of the log, under a key. Erasing any of its subjects deletes it, and a subject with a short public
 * name is read back by that name, since a file's tags and an arbiter's reasons give names in full.
 */
@Injectable()
export class Texts {
  constructor(private readonly database: Database) {}

  put(change: Change, key: string, value: unknown, subjects: readonly string[] = []): void {
    change.execute(
      `INSERT INTO texts (key, subjects, value) VALUES ($1, $2, $3) ON CONFLICT (key) DO UPDATE SET subjects = $2, value = $3`,
      [key, subjects, JSON.stringify(value)],
    );
  }

  /** Gives the new key, for an event to refer to. */
  add(change: Change, value: unknown, subjects: readonly string[]): string {
    const key = randomUUID();
    change.insert(insertInto('texts'), { key, subjects, value: JSON.stringify(value) });
    return key;
  }

  /** Null when no reason was given. */
  note(change: Change, reason: string | undefined, subjects: readonly string[]): string | null {
    return reason ? this.add(change, reason, subjects) : null;
  }

  remove(change: Change, key: string): void {
    change.execute(`DELETE FROM texts WHERE key = $1`, [key]);
  }

  async find<Value>(keys: readonly string[]): Promise<Map<string, Value>> {
    if (keys.length === 0) return new Map();
    const rows = await this.database.query<{ key: string; value: string; hidden: HiddenName[] | null }>(
      `SELECT key, value, (SELECT json_agg(json_build_object('key', name_key, 'publicName', name)) FROM people
                           WHERE (id = ANY(subjects) OR merged_into = ANY(subjects)) AND name <> full_name) AS hidden
       FROM texts WHERE key = ANY($1)`,
      [keys],
    );
    return new Map(rows.map(({ key, value, hidden }) => [key, parse(value, hidden) as Value]));
  }

  async get<Value>(key: string | null): Promise<Value | null> {
    return key === null ? null : ((await this.find<Value>([key])).get(key) ?? null);
  }
}
