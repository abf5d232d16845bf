import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import { Any, ArrayOverlap } from 'typeorm';
import type { UnitOfWork } from '../unit-of-work/unit-of-work';
import { TextEntity } from './text.entity';

/** Of the words for everyone that go with a note. */
export function announcementKey(note: string): string {
  return `announcement:${note}`;
}

function valuesOf<Value>(rows: readonly Pick<TextEntity, 'key' | 'value'>[]): Map<string, Value> {
  return new Map(rows.map(({ key, value }) => [key, JSON.parse(value) as Value]));
}

/** Free text stays out of the log, under a key. Erasing any of its subjects deletes it. */
@Injectable()
export class Texts {
  constructor(private readonly database: Database) {}

  put(unit: UnitOfWork, key: string, value: unknown, subjects: readonly string[] = []): void {
    const row = { key, subjects, value: JSON.stringify(value) };
    unit.write(TextEntity, (texts) => texts.insertMany([row], 'replace'));
  }

  /** Gives the new key, for an event to refer to. */
  add(unit: UnitOfWork, value: unknown, subjects: readonly string[]): string {
    const key = randomUUID();
    unit.insert(TextEntity, { key, subjects, value: JSON.stringify(value) });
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
    unit.write(TextEntity, (texts) => texts.delete({ key }));
  }

  /** Only the texts that concern one of these people. */
  async findAbout<Value>(keys: readonly string[], people: readonly string[]): Promise<Map<string, Value>> {
    const where = { key: Any(keys), subjects: ArrayOverlap(people) };
    return valuesOf(await this.database.repository(TextEntity).pick(['key', 'value'], { where }));
  }

  /** As it was stored. The caller answers for who may read it. */
  async find<Value>(keys: readonly string[]): Promise<Map<string, Value>> {
    if (keys.length === 0) return new Map();
    return valuesOf(await this.database.repository(TextEntity).pick(['key', 'value'], { where: { key: Any(keys) } }));
  }

  async get<Value>(key: string | null): Promise<Value | null> {
    return key === null ? null : ((await this.find<Value>([key])).get(key) ?? null);
  }
}
