import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import { parseDetails } from '../names/short-names';
import { Directory } from './directory';

/** Few enough that a live move never waits long behind them. */
const AT_ONCE = 250;

interface PersonRow {
  readonly id: string;
  readonly name: string;
  readonly details: string | null;
  readonly merged: Readonly<Record<string, string>> | null;
}

interface ChoiceRow {
  readonly id: string;
  readonly person: string;
  readonly spelling: string | null;
  readonly other: string | null;
  readonly at: string;
}

/** Goes through many things, and lets play go on between them. */
export async function inTurns<Item>(
  database: Pick<Database, 'giveWay'>,
  items: Iterable<Item>,
  work: (item: Item) => void,
): Promise<void> {
  let done = 0;
  for (const item of items) {
    work(item);
    if (++done % AT_ONCE === 0) await database.giveWay();
  }
}

@Injectable()
export class DirectoryReader {
  constructor(private readonly database: Database) {}

  async read(): Promise<Directory> {
    const directory = new Directory();
    await this.eachRow<PersonRow>(
      `SELECT id, full_name AS name, (SELECT details FROM member_details d WHERE d.id = p.id),
              (SELECT json_object_agg(m.id, m.name_key) FROM people m WHERE m.merged_into = p.id) AS merged
       FROM people p WHERE id > $1 AND merged_into IS NULL ORDER BY id LIMIT $2`,
      ({ id, name, details, merged }) => {
        const { born, outsideId } = parseDetails(details);
        const [mergedIds, names] = [Object.keys(merged ?? {}), [name, ...Object.values(merged ?? {})]];
        directory.add({ id, names, born, outsideId, mergedIds });
      },
    );
    const choices: ChoiceRow[] = [];
    await this.eachRow<ChoiceRow>(
      `SELECT key AS id, person, spelling, other, made_at AS at FROM identity_choices WHERE key > $1 ORDER BY key LIMIT $2`,
      (row) => choices.push(row),
    );
    for (const choice of choices.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))) directory.addChoice(choice);
    return directory;
  }

  private async eachRow<Row extends { id: string }>(page: string, take: (row: Row) => unknown): Promise<void> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const rows: Row[] = await this.database.query<Row>(page, [after, AT_ONCE]);
      rows.forEach(take);
      after = rows[AT_ONCE - 1]?.id;
      if (after !== undefined) await this.database.giveWay();
    }
  }
}
