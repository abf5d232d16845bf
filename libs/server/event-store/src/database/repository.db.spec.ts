import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import {
  DatabaseUnavailable,
  ForwardMigration,
  IN_FUTURE,
  IN_PAST,
  openDatabase,
  secondsFromNow,
  type Database,
} from '../index';
import { closeAtEnd, newLocation } from '../testing/locations';
import { schemaFaults } from '../testing/schema';

@Entity('notes')
class Note {
  @PrimaryColumn('text') id!: string;
  @Column('bigint') writtenAt!: number;
  @Column({ type: 'text', update: false }) origin!: string;
  @Column('text', { array: true }) tags!: readonly string[];
  @Column('simple-json', { nullable: true }) body!: { readonly text: string } | null;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
}

@Entity('notes')
class WrongNote {
  @Column('text') id!: string;
  @PrimaryColumn('integer') writtenAt!: number;
  @Column('text', { array: true }) tags!: string;
  @Column('text', { nullable: true }) body!: string;
  @Column('text') origin!: string;
  @Column('text') author!: string;
}

class CreateNotes extends ForwardMigration {
  readonly name = 'CreateNotes1799000000000';
  readonly statements = [
    `CREATE TABLE notes (id text PRIMARY KEY, written_at bigint NOT NULL, origin text NOT NULL, tags text[] NOT NULL, body text, expires_at timestamptz)`,
  ];
}

let database: Database;
const notes = () => database.repository(Note);
const note = (id: string, fields: Partial<Note> = {}): Note => ({
  id,
  writtenAt: 1,
  origin: 'first',
  tags: [],
  body: null,
  expiresAt: null,
  ...fields,
});

beforeAll(async () => {
  database = await openDatabase(await newLocation(), [CreateNotes], [Note, WrongNote]);
});
beforeEach(() => notes().deleteAll());
closeAtEnd(() => database.close());

describe('an entity', () => {
  it('is found out for each way in which it differs from its table', async () => {
    expect(await schemaFaults(database, Note)).toEqual([]);
    expect(await schemaFaults(database, WrongNote)).toEqual([
      'expires_at is not in the entity',
      'id is text not null primary key, and declared text not null',
      'written_at is int8 not null, and declared int4 not null primary key',
      "tags does not fit its property's type",
      "body does not fit its property's type",
      'author is not in the table',
    ]);
  });
});

describe('a repository', () => {
  const full = {
    writtenAt: 2 ** 40,
    tags: ['a,"b"', 'NULL'],
    body: { text: `\u0000 :id $1 ' ő` },
    expiresAt: new Date('2026-01-02T03:04:05.678Z'),
  };

  it('gives back what was stored, by either kind of insert', async () => {
    await notes().insert([note('a', full), note('b')]);
    await notes().insertMany([note('c', full), note('d')]);
    expect(await notes().find({ order: { id: 'ASC' } })).toEqual([
      note('a', full),
      note('b'),
      note('c', full),
      note('d'),
    ]);
    expect(await database.query(`SELECT id FROM notes WHERE body IS NULL ORDER BY id`)).toEqual([
      { id: 'b' },
      { id: 'd' },
    ]);
  });

  it('picks columns without merging rows that agree in them', async () => {
    await notes().insertMany([note('a'), note('b')]);
    expect(await notes().pick(['body'])).toEqual([{ body: null }, { body: null }]);
  });

  it('takes more rows and keys than a statement may have parameters', async () => {
    const ids = Array.from({ length: 66_000 }, (_, index) => String(index));
    await notes().insertMany(ids.map((id) => note(id)));
    expect(await notes().countBy({ id: Any(ids) })).toBe(ids.length);
  });

  it('refuses, skips or replaces a row whose key is taken, and spares a column that is never updated', async () => {
    await notes().insertMany([note('a')]);
    await expect(notes().insertMany([note('a')])).rejects.toMatchObject({ code: '23505' });
    await notes().insertMany([note('a', full)], 'skip');
    expect(await notes().find()).toEqual([note('a')]);
    await notes().insertMany([note('a', { ...full, origin: 'second' })], 'replace');
    expect(await notes().find()).toEqual([note('a', full)]);
  });

  it.each([undefined, null])('refuses a condition that is %s, and touches nothing', async (value) => {
    await notes().insert(note('a'));
    const where = { writtenAt: 1, id: value as undefined };
    const refused = /(Undefined|Null) value encountered/;
    await expect(notes().findOneBy(where)).rejects.toThrow(refused);
    await expect(notes().existsBy(where)).rejects.toThrow(refused);
    await expect(notes().update(where, { writtenAt: 2 })).rejects.toThrow(refused);
    await expect(notes().delete(where)).rejects.toThrow(refused);
    // A query builder compares with NULL instead.
    await notes().createQueryBuilder().delete().where(where).execute();
    expect(await notes().find()).toEqual([note('a')]);
  });

  it("tells times by the database's clock", async () => {
    await notes().insert([
      { ...note('later'), expiresAt: secondsFromNow(600) },
      { ...note('earlier'), expiresAt: secondsFromNow(-1) },
    ]);
    expect(await notes().findBy({ expiresAt: IN_FUTURE })).toMatchObject([{ id: 'later' }]);
    await notes().delete({ expiresAt: IN_PAST });
    expect(await notes().find()).toMatchObject([{ id: 'later' }]);
  });

  it('of a transaction sees its writes, may lock rows, and is rolled back with it', async () => {
    const failing = database.transaction(async (tx) => {
      await tx.repository(Note).insert(note('a'));
      expect(await tx.repository(Note).find({ lock: { mode: 'pessimistic_write' } })).toHaveLength(1);
      expect(await tx.repository(Note).existsBy({ id: 'a' })).toBe(true);
      throw new Error('undone');
    });
    await expect(failing).rejects.toThrow('undone');
    expect(await notes().count()).toBe(0);
  });

  it('reports its failures, and a lost database, as a raw statement does', async () => {
    const other = await openDatabase(await newLocation(), [], [Note]);
    const failures: unknown[] = [];
    other.onFailure((error) => failures.push(error));
    await expect(other.repository(Note).count()).rejects.toThrow('does not exist');
    expect(failures).toMatchObject([{ code: '42P01' }]);
    await other.close();
    await expect(other.repository(Note).count()).rejects.toBeInstanceOf(DatabaseUnavailable);
  });
});
