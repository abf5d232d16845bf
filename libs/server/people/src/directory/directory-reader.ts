import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database, type RawRow } from '@scorebook/event-store';
import { MoreThan } from 'typeorm';
import { IdentityChoiceEntity } from '../entities/identity-choice.entity';
import type { PersonEntity } from '../entities/person.entity';
import { parseDetails } from '../names/details';
import { Directory } from './directory';

/** Few enough that a live move never waits long behind them. */
const AT_ONCE = 250;

/** Raw SQL: it gathers the ids that were merged into each person, and every import reads all its pages. */
const PEOPLE_AFTER = `
  SELECT id, full_name, (SELECT details FROM member_details d WHERE d.id = p.id),
    (SELECT json_object_agg(m.id, m.name_key) FROM people m WHERE m.merged_into = p.id) AS merged
  FROM people p WHERE id > $1 AND merged_into IS NULL ORDER BY id LIMIT $2`;

interface PersonRow extends RawRow<PersonEntity, 'id' | 'fullName' | 'details'> {
  readonly merged: Readonly<Record<string, string>> | null;
}

/** Works through many items, and lets requests run in between. */
export async function inTurns<Item>(items: Iterable<Item>, work: (item: Item) => void): Promise<void> {
  let done = 0;
  for (const item of items) {
    work(item);
    if (++done % AT_ONCE === 0) await nextTurn();
  }
}

@Injectable()
export class DirectoryReader {
  constructor(private readonly database: Database) {}

  async read(): Promise<Directory> {
    const directory = new Directory();
    const people = this.inPages(
      (after) => this.database.query<PersonRow>(PEOPLE_AFTER, [after, AT_ONCE]),
      ({ id }) => id,
    );
    for await (const page of people) {
      for (const { id, full_name: name, details, merged } of page) {
        const { born, outsideId, fideId, nationalId } = parseDetails(details);
        const [mergedIds, names] = [Object.keys(merged ?? {}), [name, ...Object.values(merged ?? {})]];
        directory.add({ id, names, born, outsideId, fideId, nationalId, mergedIds });
      }
    }
    for (const choice of await this.choicesInOrder()) directory.addChoice(choice);
    return directory;
  }

  private async choicesInOrder(): Promise<IdentityChoiceEntity[]> {
    const table = this.database.repository(IdentityChoiceEntity);
    const pages = this.inPages(
      (after) => table.find({ where: { key: MoreThan(after) }, order: { key: 'ASC' }, take: AT_ONCE }),
      ({ key }) => key,
    );
    const choices: IdentityChoiceEntity[] = [];
    for await (const page of pages) choices.push(...page);
    return choices.sort((a, b) => Date.parse(a.madeAt) - Date.parse(b.madeAt));
  }

  private async *inPages<Row>(
    read: (after: string) => Promise<Row[]>,
    keyOf: (row: Row) => string,
  ): AsyncGenerator<Row[]> {
    for (let after = ''; ;) {
      const rows = await read(after);
      yield rows;
      const last = rows[AT_ONCE - 1];
      if (!last) return;
      after = keyOf(last);
    }
  }
}
