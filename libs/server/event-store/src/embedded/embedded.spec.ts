import fs from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DatabaseUnavailable, EventStore, ForwardMigration, openDatabase, type Sql } from '..';
import { appendOf, newStream, writeStream } from '../testing/appends';
import { scratchFolder } from '../testing/locations';
import * as script from './worker-script';

jest.mock('./worker-script', () => ({ __esModule: true, ...jest.requireActual('./worker-script') }));

const directory = join(scratchFolder(), 'club');

afterEach(() => jest.restoreAllMocks());

/** Makes the database's thread run this code after each sync of a file. */
function afterEachSync(code: string) {
  const wrapper = join(scratchFolder(), 'watched.mjs');
  fs.writeFileSync(
    wrapper,
    `import fs from 'node:fs';
     const sync = fs.fdatasyncSync;
     fs.fdatasyncSync = (descriptor) => { sync(descriptor); ${code} };
     await import(${JSON.stringify(script.WORKER_SCRIPT.href)});`,
  );
  jest.replaceProperty(script, 'WORKER_SCRIPT', pathToFileURL(wrapper));
}

it('starts over when a first start was cut short, and keeps the directory private', async () => {
  fs.mkdirSync(join(directory, 'database.new'), { recursive: true, mode: 0o700 });
  fs.writeFileSync(join(directory, 'database.new', 'PG_VERSION'), 'half');
  await (await openDatabase({ directory })).close();
  expect(fs.readdirSync(directory).sort()).toEqual(['database', 'lock']);
  expect(fs.statSync(join(directory, 'database')).mode & 0o077).toBe(0);
});

it('syncs the disk for every commit', async () => {
  const tally = join(scratchFolder(), 'tally');
  fs.writeFileSync(tally, '');
  afterEachSync(`fs.appendFileSync(${JSON.stringify(tally)}, '|')`);
  const database = await openDatabase({ directory });
  const store = new EventStore(database);
  for (let commits = 0; commits < 25; commits++) {
    const before = fs.statSync(tally).size;
    await writeStream(store, 1);
    expect(fs.statSync(tally).size).toBeGreaterThan(before);
  }
  await database.close();
});

it('refuses a directory that is open, and frees it on closing', async () => {
  const first = await openDatabase({ directory });
  await expect(openDatabase({ directory })).rejects.toThrow('already open in another Scorebook');
  await first.close();
  const second = await openDatabase({ directory });
  expect((await new EventStore(second).head()).position).toBe(25);
  await second.close();
});

it('runs urgent statements first, and none inside the transaction of another', async () => {
  const database = await openDatabase({ directory });
  await database.query(`CREATE TABLE turns (turn serial, name text)`);
  const take = (sql: Sql, name: string) => sql.query(`INSERT INTO turns (name) VALUES ($1)`, [name]);
  let waiting: Promise<unknown>[] = [];
  const failing = database.transaction(async (tx) => {
    waiting = [take(database, 'first page'), take(database, 'second page'), take(database.urgent, 'move')];
    await nextTurn();
    await take(tx, 'undone');
    await tx.query(`SELECT $1::integer / 0`, [1]);
  });
  await expect(failing).rejects.toThrow('division by zero');
  await Promise.all(waiting);
  const turns = await database.query<{ name: string }>(`SELECT name FROM turns ORDER BY turn`);
  expect(turns.map(({ name }) => name)).toEqual(['move', 'first page', 'second page']);
  await database.close();
});

it('leaves the event loop running while a long statement is under way', async () => {
  const database = await openDatabase({ directory });
  const long = database.transaction((tx) => tx.query(`SELECT pg_sleep(1)`)).then(() => 'statement');
  expect(await Promise.race([long, sleep(100, 'timer')])).toBe('timer');
  await long;
  await database.close();
});

it('fails every statement once its thread has died, says so, and keeps what it had confirmed', async () => {
  const trigger = join(scratchFolder(), 'die');
  afterEachSync(`if (fs.existsSync(${JSON.stringify(trigger)})) process.exit(7)`);
  const database = await openDatabase({ directory });
  const store = new EventStore(database);
  const stream = await writeStream(store, 3);
  fs.writeFileSync(trigger, '');
  await expect(store.append(appendOf(newStream(), [{}]))).rejects.toThrow(DatabaseUnavailable);
  await expect(store.head()).rejects.toThrow(DatabaseUnavailable);
  expect((await database.crashed).message).toMatch(/has stopped \(its thread ended with code 7\)/);
  await database.close();
  expect(fs.existsSync(join(directory, 'database', 'inventory.json'))).toBe(false);

  fs.rmSync(trigger);
  const again = await openDatabase({ directory });
  expect(await new EventStore(again).readStream(stream)).toHaveLength(3);
  await again.close();
});

it('refuses a club that a newer release has migrated', async () => {
  class Future extends ForwardMigration {
    readonly name = 'Future9999999999999';
    readonly statements = ['CREATE TABLE future ()'];
  }
  await (await openDatabase({ directory }, [Future])).close();
  await expect(openDatabase({ directory })).rejects.toThrow('newer Scorebook');
});
