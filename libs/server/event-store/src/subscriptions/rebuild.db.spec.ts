import { rootOf } from '@scorebook/ledger';
import { EventStore, merkleTree, openDatabase, rebuildProjections, type Database, type Projection } from '../index';
import { rootAt } from '../proof/merkle-tree';
import { appendOf, newStream } from '../testing/appends';
import { closeAtEnd, newLocation } from '../testing/locations';

const EVENTS = 4500;

let database: Database;
let store: EventStore;

const counting: Projection = {
  name: 'counting',
  version: 1,
  tables: ['counts'],
  apply: async (events, tx) => void (await tx.query(`INSERT INTO counts VALUES ($1)`, [events.length])),
};
const rebuild = (...more: Projection[]) =>
  rebuildProjections(store, [...more, counting, merkleTree], { checksLog: true });
const counted = async () => (await database.query<{ sum: number }>(`SELECT sum(events) FROM counts`))[0]!.sum;
const append = (count: number) => store.append(appendOf(newStream(), Array<object>(count).fill({})));

beforeAll(async () => {
  database = await openDatabase(await newLocation());
  store = new EventStore(database);
  await database.query(`CREATE TABLE counts (events integer)`);
  await database.query(`ALTER TABLE events DISABLE TRIGGER append_only`);
  for (let done = 0; done < EVENTS; done += 300) await append(300);
  await rebuild();
}, 120_000);
closeAtEnd(() => database.close());

it('gives each event of a log of several batches to every projection once', async () => {
  expect(await rebuild()).toBe(EVENTS);
  expect(await counted()).toBe(EVENTS);
  const hashes = (await store.readLog(0, EVENTS)).map(({ hash }) => hash);
  expect(await rootAt(database, EVENTS)).toBe(rootOf(hashes));
});

it('changes nothing if one projection fails while the others are writing', async () => {
  const failing: Projection = {
    name: 'failing',
    version: 1,
    tables: [],
    apply: async ([first], tx) => void (await tx.query(`SELECT 1 / $1::integer`, [Number(first!.position === 1)])),
  };
  await expect(rebuild(failing)).rejects.toThrow('division by zero');
  expect(await counted()).toBe(EVENTS);
});

it.each([
  ['a changed text', `body = replace(body, 'tester', 'forger')`],
  ['a text that is not JSON', `body = '[' || body`],
  ['another stream', `stream = 'test:other'`],
  ['another version', `version = 999`],
  ['another position', `position = 9999`],
])('names the event that has %s, and changes nothing', async (_, change) => {
  await database.query(`CREATE TABLE kept AS SELECT * FROM events WHERE position = 2345`);
  await database.query(`UPDATE events SET ${change} WHERE position = 2345`);
  await expect(rebuild()).rejects.toThrow('damaged at event 2345.');
  expect(await counted()).toBe(EVENTS);
  await database.query(`DELETE FROM events WHERE hash = (SELECT hash FROM kept)`);
  await database.query(`INSERT INTO events SELECT * FROM kept`);
  await database.query(`DROP TABLE kept`);
});

it('names the event that the index of streams has lost', async () => {
  const keepIndex = (on: boolean) =>
    database.query(
      `UPDATE pg_index SET indisready = $1, indisvalid = $1 WHERE indexrelid = 'events_stream_version_key'::regclass`,
      [on],
    );
  await keepIndex(false);
  await database.query(`ALTER TABLE events SET (fillfactor = 100)`);
  await append(1);
  await keepIndex(true);
  await database.query(`ALTER TABLE events RESET (fillfactor)`);
  await expect(rebuild()).rejects.toThrow(`damaged at event ${EVENTS + 1}.`);
});
