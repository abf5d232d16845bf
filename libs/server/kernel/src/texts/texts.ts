import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import { insertInto, type UnitOfWork } from '../unit-of-work/unit-of-work';

/** Of the words for everyone that go with a note. */
export function announcementKey(note: string): string {
  return `announcement:${note}`;
}

function valuesOf<Value>(rows: readonly { key: string; value: string }[]): Map<string, Value> {
  return new Map(rows.map(({ key, value }) => [key, JSON.parse(value) as Value]));
}

/** Free text stays out of the log, under a key. Erasing any of its subjects deletes it. */
@Injectable()
export class Texts {
  constructor(private readonly database: Database) {}

  put(unit: UnitOfWork, key: string, value: unknown, subjects: readonly string[] = []): void {
    unit.execute(
      `INSERT INTO texts (key, subjects, value) VALUES ($1, $2, $3) ON CONFLICT (key) DO UPDATE SET subjects = $2, value = $3`,
      [key, subjects, JSON.stringify(value)],
    );
  }

  /** Gives the new key, for an event to refer to. */
  add(unit: UnitOfWork, value: unknown, subjects: readonly string[]): string {
    const key = randomUUID();
    unit.insert(insertInto('texts'), { key, subjects, value: JSON.stringify(value) });
    return key;
  }

  /** Null when nothing was said. The announcement is for everyone, and outlasts the erasure of any one player. */
  note(
    unit: UnitOfWork,
    reason: string | undefined,
    subjects: readonly string[],
    announcement?: string,
  ): string | null {
    const key = reason ? this.add(unit, reason, subjects) : announcement ? randomUUID() : null;
    if (key && announcement) this.put(unit, announcementKey(key), announcement);
    return key;
  }

  remove(unit: UnitOfWork, key: string): void {
    unit.execute(`DELETE FROM texts WHERE key = $1`, [key]);
  }

  /** Only the texts that concern one of these people. */
  async findAbout<Value>(keys: readonly string[], people: readonly string[]): Promise<Map<string, Value>> {
    return valuesOf(
      await this.database.query(`SELECT key, value FROM texts WHERE key = ANY($1) AND subjects && $2`, [keys, people]),
    );
  }

  /** As it was stored. The caller answers for who may read it. */
  async find<Value>(keys: readonly string[]): Promise<Map<string, Value>> {
    if (keys.length === 0) return new Map();
    return valuesOf(await this.database.query(`SELECT key, value FROM texts WHERE key = ANY($1)`, [keys]));
  }

  async get<Value>(key: string | null): Promise<Value | null> {
    return key === null ? null : ((await this.find<Value>([key])).get(key) ?? null);
  }
}
