import { Injectable } from '@nestjs/common';
import type { Person } from '@scorebook/contracts';
import { guestId, isMemberId, nameKey } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { Change } from './change';
import { refusal } from './refusals';

export type PersonById = (id: string) => Person;

/** The names of members and guests: the one place where an id meets a person. */
@Injectable()
export class People {
  constructor(private readonly database: Database) {}

  name(change: Change, id: string, name: string): void {
    change.execute(
      `INSERT INTO people (id, name, name_key) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET name = $2, name_key = $3`,
      [id, name, nameKey(name)],
    );
  }

  async lookUp(ids: readonly string[]): Promise<PersonById> {
    const rows = await this.database.query<{ id: string; name: string }>(
      `SELECT id, name FROM people WHERE id = ANY($1)`,
      [[...new Set(ids)]],
    );
    const names = new Map(rows.map(({ id, name }) => [id, name]));
    return (id) => ({ id, name: names.get(id) ?? null, member: isMemberId(id) });
  }

  /** The ids of everyone with one of these name keys. */
  async byNameKey(keys: readonly string[]): Promise<Map<string, string[]>> {
    const rows = await this.database.query<{ key: string; ids: string[] }>(
      `SELECT name_key AS key, array_agg(id ORDER BY id) AS ids FROM people WHERE name_key = ANY($1) GROUP BY name_key`,
      [keys],
    );
    return new Map(rows.map(({ key, ids }) => [key, ids]));
  }

  /** Everyone whose name holds all the parts of this one, members first. */
  async search(name: string, limit: number): Promise<Person[]> {
    const rows = await this.database.query<{ id: string; name: string }>(
      `SELECT id, name FROM people WHERE NOT EXISTS (SELECT FROM unnest($1::text[]) part WHERE strpos(name_key, part) = 0)
       ORDER BY starts_with(id, $2), name_key, id LIMIT $3`,
      [nameKey(name).split(' '), guestId(''), limit],
    );
    return rows.map((row) => ({ ...row, member: isMemberId(row.id) }));
  }

  async requireMembers(ids: readonly string[]): Promise<void> {
    const person = await this.lookUp(ids);
    const unknown = ids.map(person).findIndex(({ member, name }) => !member || name === null);
    if (unknown >= 0) throw refusal('unknown-player', { number: unknown + 1 });
  }
}
