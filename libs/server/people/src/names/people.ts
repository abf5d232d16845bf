import { Injectable } from '@nestjs/common';
import type { Person } from '@scorebook/contracts';
import {
  distinctRatings,
  guestId,
  holds,
  isMemberId,
  isTeamId,
  looseKey,
  mayBeChild,
  nameKey,
  type Actor,
  type Details,
} from '@scorebook/domain';
import { batchLoader, Database, prepared, type RawRow, type Repository } from '@scorebook/event-store';
import { levelOf } from '@scorebook/games-core';
import { LostRace, Texts, today, type UnitOfWork } from '@scorebook/server-kernel';
import type DataLoader from 'dataloader';
import { Any, IsNull, type FindOptionsWhere } from 'typeorm';
import { PersonEntity } from '../entities/person.entity';
import { peopleRefusal } from '../refusals';
import { fillDetails, wholeDetails } from './details';
import { doubtAges, shortenAsGuests, shortenAsNamesakes, shortenNamesakes } from './short-names';
import { survivorOf } from './survivor-of';

export type PersonById = (id: string) => Person;

export interface PersonRecord {
  readonly id: string;
  /** In full. */
  readonly name: string;
  readonly details: Details;
}

export interface Naming {
  readonly id: string;
  readonly fullName: string;
  readonly publicName: string;
}

type NameColumn = 'name' | 'full_name';
type NameRow = RawRow<PersonEntity, 'id' | 'name'>;

/** Raw SQL: one statement saves the names and copies them to the ids that were merged into them. */
const SAVE_NAMES = `
  WITH named AS (
    INSERT INTO people SELECT * FROM json_populate_recordset(NULL::people, $1)
    ON CONFLICT (id) DO UPDATE SET (name, public_key, full_name, name_key) =
      (excluded.name, excluded.public_key, excluded.full_name, excluded.name_key)
    RETURNING *)
  UPDATE people p SET (name, public_key, full_name) = (n.name, n.public_key, n.full_name)
  FROM named n WHERE p.merged_into = n.id`;

function rowOf({
  id,
  fullName,
  publicName,
}: Naming): RawRow<PersonEntity, 'id' | 'name' | 'publicKey' | 'fullName' | 'nameKey'> {
  return { id, name: publicName, public_key: nameKey(publicName), full_name: fullName, name_key: nameKey(fullName) };
}

/** The rows of these people under all their ids. */
function underAllIds(ids: readonly string[]): FindOptionsWhere<PersonEntity>[] {
  return [{ id: survivorOf(ids) }, { mergedInto: survivorOf(ids) }];
}

/** For files and programs. The screens word it in the reader's language. */
function computerName(id: string): string | null {
  const level = levelOf(id);
  return level ? `Computer (level ${level})` : null;
}

function seesFullNames(viewer: Actor | null): boolean {
  return viewer !== null && holds(viewer, 'arbiter');
}

/**
 * The names of members and guests: the one place where an id meets a person. It gives public names unless it is told
 * who is asking. An id that was merged away carries the survivor's names, and keeps its own key for matching files.
 */
@Injectable()
export class People {
  private readonly names = { name: this.nameLoader('name'), full_name: this.nameLoader('full_name') };
  private readonly newcomers = new WeakMap<UnitOfWork, Naming[]>();

  constructor(
    private readonly database: Database,
    private readonly texts: Texts,
  ) {}

  /** For someone new, of whom only the name is known. */
  name(unit: UnitOfWork, id: string, name: string): void {
    const namings = this.newcomers.get(unit) ?? [];
    if (namings.push({ id, fullName: name, publicName: name }) > 1) return;
    this.newcomers.set(unit, namings);
    unit.alongside(async (tx) => {
      await tx.query(SAVE_NAMES, [JSON.stringify(namings.map(rowOf))]);
      const guests = namings.map((each) => each.id).filter((each) => !isMemberId(each));
      if (guests.length > 0) await shortenAsNamesakes(tx, guests);
    });
  }

  /** For a new guest of whom more than the name is known. Call it before naming them. */
  describe(unit: UnitOfWork, id: string, details: Partial<Details>): void {
    fillDetails(unit, new Map([[id, { ...details, outsideRatings: distinctRatings(details.outsideRatings ?? []) }]]));
  }

  /** Private. An id that was merged away gives the record that it went into, and an erased one gives none. */
  async recordsOf(ids: readonly string[]): Promise<Map<string, PersonRecord>> {
    const rows = await this.rows().findBy({ id: Any(ids) });
    return new Map(
      rows.map(({ id, mergedInto, fullName, details }) => [
        id,
        { id: mergedInto ?? id, name: fullName, details: wholeDetails(details) },
      ]),
    );
  }

  /** After their details have been saved. */
  nameAll(unit: UnitOfWork, namings: readonly Naming[]): void {
    unit.execute(SAVE_NAMES, [JSON.stringify(namings.map(rowOf))]);
    const short = namings.flatMap(({ id, fullName, publicName }) => (fullName === publicName ? [] : id));
    if (short.length > 0) unit.alongside((tx) => shortenNamesakes(tx, short));
    const whole = namings.flatMap(({ id, fullName, publicName }) =>
      fullName === publicName && isMemberId(id) ? id : [],
    );
    if (whole.length > 0) unit.alongside((tx) => shortenAsGuests(tx, whole));
  }

  /** Shortens the names of those who may be children according to a file. Call it after naming them. */
  doubtAges(unit: UnitOfWork, ids: readonly string[]): void {
    if (ids.length > 0) unit.alongside((tx) => doubtAges(tx, ids, unit.day));
  }

  /** Which word of each name a short name is to keep, by id. What is stored comes first. Call it before `doubtAges`. */
  keepGivenNames(unit: UnitOfWork, givenNames: ReadonlyMap<string, string>): void {
    fillDetails(unit, new Map([...givenNames].map(([id, givenName]) => [id, { givenName }])));
  }

  /** Their public names by the key of each name that they have had, and whether any of them may be a child. */
  async publicFaces(ids: readonly string[]): Promise<{ names: Map<string, string>; anyChild: boolean }> {
    const rows = await this.rows().findBy(underAllIds(ids));
    return {
      names: new Map(rows.map((row) => [row.nameKey, row.name])),
      anyChild: rows.some(
        ({ name, fullName, details }) => name !== fullName || mayBeChild(wholeDetails(details), today()),
      ),
    };
  }

  lookUp(ids: readonly string[]): Promise<PersonById> {
    return this.read('name', ids);
  }

  /** With full names for an arbiter. Not for anything that is put up in the hall. */
  lookUpFor(viewer: Actor | null, ids: readonly string[]): Promise<PersonById> {
    return this.read(seesFullNames(viewer) ? 'full_name' : 'name', ids);
  }

  /** Officials' reasons go to officials and to the players whom they concern. */
  async reasonsFor(viewer: Actor | null, notes: readonly (string | null)[]): Promise<Map<string | null, string>> {
    const keys = notes.filter((note) => note !== null);
    if (!viewer || keys.length === 0) return new Map();
    if (holds(viewer, 'arbiter')) return this.texts.find<string>(keys);
    return this.texts.findAbout<string>(keys, await this.idsOf(viewer.id));
  }

  /** For those of these members, or of all, who share their public name with another: 1 for the first to join, and so on. */
  async namesakes(ids?: readonly string[]): Promise<Map<string, number>> {
    // Raw SQL: a grouped join.
    const rows = await this.database.query<{ ids: string[] }>(
      `SELECT array_agg(id ORDER BY position) AS ids FROM people JOIN members USING (id)
       ${ids ? 'WHERE public_key IN (SELECT public_key FROM people WHERE id = ANY($1))' : ''}
       GROUP BY public_key HAVING count(*) > 1`,
      ids ? [ids] : [],
    );
    return new Map(rows.flatMap((row) => row.ids.map((id, index) => [id, index + 1])));
  }

  /** A newcomer with another's name gives both a number, and a junior may shorten a guest's name. */
  async mayChangeOtherNames(newcomers: readonly string[]): Promise<boolean> {
    // Raw SQL: a table joined with itself.
    const rows = await this.database.query(
      `SELECT 1 FROM people p WHERE id = ANY($1)
       AND (name <> full_name OR EXISTS (SELECT 1 FROM people WHERE public_key = p.public_key AND id <> p.id)) LIMIT 1`,
      [newcomers],
    );
    return rows.length > 0;
  }

  /** Every id that means the same person as this one, itself included. */
  async idsOf(id: string): Promise<string[]> {
    const rows = await this.rows().pick(['id'], { where: underAllIds([id]) });
    return [...new Set([id, ...rows.map((row) => row.id)])];
  }

  /** Whom these ids stand for after any merges, each once and in their order. The erased are left out. */
  async remaining(ids: readonly string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    const rows = await this.rows().pick(['id', 'mergedInto'], { where: { id: Any(ids) } });
    const survivors = new Map(rows.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
    return [...new Set(ids.flatMap((id) => survivors.get(id) ?? []))];
  }

  /** Everyone whose name holds all the parts of this one, members first. Only what the viewer may see is searched. */
  async search(name: string, limit: number, viewer: Actor | null = null): Promise<Person[]> {
    const [column, key] = seesFullNames(viewer) ? ['full_name', 'name_key'] : ['name', 'public_key'];
    const parts = nameKey(name).split(' ');
    // Raw SQL: both the match and the order are expressions.
    const rows = await this.database.query<NameRow>(
      `SELECT id, ${column} AS name FROM people WHERE merged_into IS NULL AND NOT EXISTS (
         SELECT FROM unnest($1::text[], $2::text[]) typed (part, loose)
         WHERE strpos(${key}, part) = 0 AND strpos(regexp_replace(${key}, '([aou])e', '\\1', 'g'), loose) = 0)
       ORDER BY starts_with(id, $3), ${key}, id LIMIT $4`,
      [parts, parts.map(looseKey), guestId(''), limit],
    );
    return rows.map((row) => ({ ...row, member: isMemberId(row.id) }));
  }

  /** `guests` are those who may stand in a member's place, such as the guests on a tournament's list. */
  async requireMembers(ids: readonly string[], unit: UnitOfWork, guests: readonly string[] = []): Promise<void> {
    const rows = await this.rows().pick(['id'], { where: { id: Any(ids), mergedInto: IsNull() } });
    const known = new Set(rows.map(({ id }) => id));
    const unknown = ids.findIndex((id) => !(isMemberId(id) || guests.includes(id)) || !known.has(id));
    if (unknown >= 0) throw peopleRefusal('unknown-player', { number: unknown + 1 });
    this.relyOn(unit, ids);
  }

  /** The command is decided again if one of them is merged away or erased before it commits. They must all have names. */
  relyOn(unit: UnitOfWork, ids: readonly string[]): void {
    if (ids.length === 0) return;
    unit.alongside(async (tx) => {
      const left = await tx.repository(PersonEntity).countBy({ id: Any(ids), mergedInto: IsNull() });
      if (left < new Set(ids).size) throw new LostRace();
    });
  }

  private rows(): Repository<PersonEntity> {
    return this.database.repository(PersonEntity);
  }

  private async read(column: NameColumn, ids: readonly string[]): Promise<PersonById> {
    const [asked, names] = [new Set(ids), ids.length > 0 ? await this.names[column].load(ids) : null];
    // A team's name is nobody's, and is kept among the texts.
    const teams = await this.texts.find<string>(ids.filter(isTeamId));
    return (id) => ({
      id,
      name: asked.has(id) ? (names?.get(id) ?? teams.get(id) ?? computerName(id)) : null,
      member: isMemberId(id),
    });
  }

  /** Each answer also has the names that other callers asked for. */
  private nameLoader(column: NameColumn): DataLoader<readonly string[], ReadonlyMap<string, string>> {
    return batchLoader(async (requests) => {
      // Raw SQL, prepared: nearly every answer has names.
      const rows = await this.database.query<NameRow>(
        prepared(`SELECT id, ${column} AS name FROM people WHERE id = ANY($1)`),
        [[...new Set(requests.flat())]],
      );
      const names = new Map(rows.map(({ id, name }) => [id, name]));
      return requests.map(() => names);
    });
  }
}
