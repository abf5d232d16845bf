import fs from 'node:fs';
import { join } from 'node:path';
import { EventStore, ForwardMigration, openDatabase } from '..';
import { writeStream } from '../testing/appends';
import { scratchFolder } from '../testing/locations';

const directory = join(scratchFolder(), 'club');

afterEach(() => jest.restoreAllMocks());

it('starts over when a first start was cut short, and keeps the directory private', async () => {
  fs.mkdirSync(join(directory, 'database.new'), { recursive: true, mode: 0o700 });
  fs.writeFileSync(join(directory, 'database.new', 'PG_VERSION'), 'half');
  await (await openDatabase({ directory })).close();
  expect(fs.readdirSync(directory).sort()).toEqual(['database', 'lock']);
  expect(fs.statSync(join(directory, 'database')).mode & 0o077).toBe(0);
});

it('syncs the disk for every commit', async () => {
  const database = await openDatabase({ directory });
  const fsync = jest.spyOn(fs, 'fdatasyncSync');
  await writeStream(new EventStore(database), 25);
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(25);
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

it('refuses a club that a newer release has migrated', async () => {
  class Future extends ForwardMigration {
    readonly name = 'Future9999999999999';
    readonly statements = ['CREATE TABLE future ()'];
  }
  await (await openDatabase({ directory }, [Future])).close();
  await expect(openDatabase({ directory })).rejects.toThrow('newer Scorebook');
});
