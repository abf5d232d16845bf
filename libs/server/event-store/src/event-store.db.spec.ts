import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_STREAM, leafHash, openCheckpoint, auditPath, rootOf, spanName, VerifierKey } from '@scorebook/ledger';
import { rootFromPath } from '@scorebook/ledger/testing';
import {
  checkArchive,
  Leases,
  EventStore,
  LogTail,
  merkleTree,
  Notary,
  openDatabase,
  rebuildProjections,
  restoreArchive,
  Subscriptions,
  writeArchive,
  type Database,
  type ProcessManager,
  type Projection,
  type StoredEvent,
} from './index';
import { appendOf, newStream, until, writeStream } from './testing/appends';
import { closeAtEnd, newLocation, scratchFolder } from './testing/locations';

let database: Database;
let store: EventStore;
/** A second writer, as another node would be: its batches really race on a server. */
let rival: EventStore;

const range = (from: number, through: number) => Array.from({ length: through - from + 1 }, (_, index) => from + index);
const head = async () => (await store.head()).position;
const notes = async (prefix: string) =>
  (
    await database.query<{ note: string }>(`SELECT note FROM notes WHERE note LIKE $1 ORDER BY note`, [`${prefix}%`])
  ).map(({ note }) => note);

beforeAll(async () => {
  database = await openDatabase(await newLocation());
  [store, rival] = [new EventStore(database), new EventStore(database)];
  await database.query(`CREATE TABLE notes (note text PRIMARY KEY)`);
  await database.query(`CREATE TABLE seen (position bigint)`);
});
closeAtEnd(() => database.close());
afterEach(() => jest.restoreAllMocks());

describe('appending', () => {
  it('stores canonical text, chained by hash within the stream', async () => {
    const stream = newStream();
    await store.append(appendOf(stream, [{ b: 1, a: '\u0000é' }, {}], { command: 'c1' }));
    const [first, second] = await database.query<{ body: string; hash: string }>(
      `SELECT body, hash FROM events WHERE stream = $1 ORDER BY version`,
      [stream],
    );
    expect(first!.body).toBe(
      `{"actor":"tester","at":"2026-01-01T00:00:00.000Z","command":"c1","data":{"a":"\\u0000é","b":1},"previous":null,"schema":1,"stream":"${stream}","type":"test.happened","version":1}`,
    );
    expect(first!.hash).toBe(createHash('sha256').update(first!.body).digest('hex'));
    expect(JSON.parse(second!.body).previous).toBe(first!.hash);
  });

  it('shows a tailing reader every position in order, with writers racing and failing', async () => {
    const start = await head();
    const seen: number[] = [];
    const failing = { alongside: () => Promise.reject(new Error('no')) };
    const writers = Promise.all([
      ...range(1, 16).map((n) => writeStream(n % 2 ? store : rival, 10)),
      ...range(1, 10).map(() => rival.append(appendOf(newStream(), [{}], failing)).catch(() => {})),
    ]);
    await until(async () => {
      const rows = await database.query<{ position: number }>(
        `SELECT position FROM events WHERE position > $1 ORDER BY position`,
        [seen.at(-1) ?? start],
      );
      seen.push(...rows.map(({ position }) => position));
      return seen.at(-1) === start + 160;
    });
    await writers;
    expect(seen).toEqual(range(start + 1, start + 160));
    expect(await head()).toBe(start + 160);
  });

  it('keeps a large append out of the commit of the small ones that wait with it', async () => {
    const [large, small] = [newStream(), newStream()];
    await Promise.all([store.append(appendOf(large, range(1, 100))), store.append(appendOf(small, [{}]))]);
    const commits = await database.query(`SELECT DISTINCT xmin::text FROM events WHERE stream = ANY($1)`, [
      [large, small],
    ]);
    expect(commits).toHaveLength(2);
  });

  it('commits appends that wait together in one transaction', async () => {
    const streams = range(1, 20).map(newStream);
    await Promise.all(streams.map((stream) => store.append(appendOf(stream, [{}]))));
    expect(
      await database.query(`SELECT DISTINCT xmin::text FROM events WHERE stream = ANY($1)`, [streams]),
    ).toHaveLength(1);
  });

  it('keeps one winner and one order when a crowd of appends is split between two batches', async () => {
    const start = await head();
    const streams = range(1, 40).map(newStream);
    const outcomes = await Promise.all([...streams, ...streams].map((stream) => store.append(appendOf(stream, [{}]))));
    const won = outcomes.flatMap((outcome) => (outcome.status === 'committed' ? outcome.events : []));
    expect(won.map(({ stream }) => stream).sort()).toEqual(streams.toSorted());
    expect(await store.readRecent(start, 100)).toEqual(won.toSorted((a, b) => a.position - b.position));
  });

  it('lets one of several writers of a version win, and refuses only the others', async () => {
    const stream = newStream();
    const outcomes = await Promise.all([
      ...[store, store, rival, rival].map((each) => each.append(appendOf(stream, [1, 2]))),
      store.append(appendOf(newStream(), [{}])),
    ]);
    expect(
      outcomes
        .slice(0, 4)
        .map(({ status }) => status)
        .sort(),
    ).toEqual(['committed', 'conflict', 'conflict', 'conflict']);
    expect(outcomes[4]!.status).toBe('committed');
    expect(await store.readStream(stream)).toHaveLength(2);
  });

  it('keeps no part of an append to several streams when one has moved on', async () => {
    const [fresh, moved] = [newStream(), await writeStream(store, 1)];
    const writes = [...appendOf(fresh, [{}]).writes, { stream: moved, expected: EMPTY_STREAM, events: [] }];
    const outcome = await store.append(
      appendOf(fresh, [], {
        writes,
        alongside: async (tx) => void (await tx.query(`INSERT INTO notes VALUES ('several')`)),
      }),
    );
    expect(outcome).toEqual({ status: 'conflict', stream: moved });
    expect([await store.readStream(fresh), await notes('several')]).toEqual([[], []]);
  });

  it('undoes only the append whose side writes fail', async () => {
    const streams = range(0, 2).map(newStream);
    const write = (index: number, ...texts: string[]) =>
      store.append(
        appendOf(streams[index]!, [{}], {
          alongside: async (tx) => {
            for (const text of texts) await tx.query(`INSERT INTO notes VALUES ($1)`, [text]);
          },
        }),
      );
    const settled = await Promise.allSettled([write(0, 'side a'), write(1, 'side b', 'side a'), write(2, 'side c')]);
    expect(settled.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await notes('side')).toEqual(['side a', 'side c']);
    expect(await store.readStream(streams[1]!)).toEqual([]);
  });

  it('gives a repeated command its first receipt, in the same batch or a later one', async () => {
    const attempt = (each: EventStore, outcome: string) =>
      each.append(appendOf(newStream(), [{}], { command: 'again', receipt: { digest: 'd', outcome } }));
    const start = await head();
    const outcomes = [
      ...(await Promise.all([attempt(store, 'first'), attempt(store, 'second')])),
      await attempt(rival, 'third'),
    ];
    const repeated = { status: 'repeated', receipt: { digest: 'd', outcome: 'first' } };
    expect(outcomes).toMatchObject([{ status: 'committed' }, repeated, repeated]);
    expect(await head()).toBe(start + 1);
  });

  it('refuses an append that expects a version that its stream has not reached', async () => {
    const stream = await writeStream(store, 1);
    const outcome = await store.append(appendOf(stream, [{}], {}, { version: 2, hash: 'none' }));
    expect(outcome).toEqual({ status: 'conflict', stream });
  });

  it('writes the shared rows of accepted appends alone, and the last of each key', async () => {
    await database.query(`CREATE FUNCTION save_notes(json) RETURNS void LANGUAGE sql
      AS 'INSERT INTO notes SELECT * FROM json_populate_recordset(NULL::notes, $1)'`);
    const write = (stream: string, key: string, ...texts: string[]) =>
      store.append(
        appendOf(stream, [{}], { rows: texts.map((note) => ({ writer: 'save_notes', key, row: { note } })) }),
      );
    const taken = await writeStream(store, 1);
    await Promise.all([write(newStream(), 'a', 'shared 0', 'shared 1'), write(newStream(), 'b', 'shared 2')]);
    await Promise.all([write(taken, 'c', 'shared 3'), write(newStream(), 'd', 'shared 4')]);
    expect(await notes('shared')).toEqual(['shared 1', 'shared 2', 'shared 4']);
  });

  it('gives each of the reads that share a query its own events, or its own failure', async () => {
    const [one, two] = [await writeStream(store, 3), await writeStream(store, 2)];
    const versions = async (...read: Parameters<EventStore['readStream']>) =>
      (await store.readStream(...read)).map(({ version }) => version);
    const sound = () => [versions(one), versions(two), versions(one, { afterVersion: 1, throughVersion: 2 })];
    expect(await Promise.all(sound())).toEqual([[1, 2, 3], [1, 2], [2]]);
    const broken = versions('test:\u0000').catch(() => 'failed');
    expect(await Promise.all([broken, ...sound()])).toEqual(['failed', [1, 2, 3], [1, 2], [2]]);
  });

  it('reads the same from its memory of recent events as from the database, whoever wrote them', async () => {
    const start = await head();
    for (const writer of [store, rival, store, store, rival]) {
      await writer.append(
        appendOf(newStream(), [
          { b: 'x', a: undefined },
          { z: 1, y: 2 },
        ]),
      );
      for (const after of [start, (await head()) - 3])
        expect(JSON.stringify(await store.readRecent(after, 9)) === JSON.stringify(await store.readLog(after, 9))).toBe(
          true,
        );
    }
  });

  it('answers a failed commit with an error, and carries on afterwards', async () => {
    await database.query(`ALTER TABLE events ADD CONSTRAINT disk_full CHECK (false) NOT VALID`);
    const [stream, start] = [newStream(), await head()];
    await expect(store.append(appendOf(stream, [{}]))).rejects.toThrow('disk_full');
    await database.query(`ALTER TABLE events DROP CONSTRAINT disk_full`);
    expect(await store.append(appendOf(stream, [{}]))).toMatchObject({ events: [{ position: start + 1 }] });
  });

  it.each([`UPDATE events SET hash = ''`, `DELETE FROM events`, `TRUNCATE events`])('refuses %s', async (statement) => {
    await expect(database.query(statement)).rejects.toThrow('append-only');
  });

  it('upcasts old schemas on read, and refuses newer ones', async () => {
    const newer = new EventStore(database, { 'test.shaped': [(data) => ({ count: (data as { n: number }).n })] });
    const old = await writeStream(store, 1, 'test.shaped');
    expect(await newer.readStream(old)).toMatchObject([{ schema: 1, data: { count: 0 } }]);

    const separate = await openDatabase(await newLocation());
    const stream = await writeStream(new EventStore(separate, { 'test.shaped': [(data) => data] }), 1, 'test.shaped');
    await expect(new EventStore(separate).readStream(stream)).rejects.toThrow('newer Scorebook');
    await separate.close();
  });
});

describe('projections', () => {
  let poison: number | null = null;
  const projection: Projection = {
    name: 'seen',
    version: 1,
    tables: ['seen'],
    async apply(events, tx) {
      await tx.query(`INSERT INTO seen SELECT unnest($1::bigint[])`, [events.map(({ position }) => position)]);
      if (events.some(({ position }) => position === poison)) throw new Error('poison');
    },
  };
  const seen = async () =>
    (await database.query<{ position: number }>(`SELECT position FROM seen ORDER BY position`)).map(
      ({ position }) => position,
    );
  let workers: Subscriptions[];

  beforeEach(async () => {
    workers = [new Subscriptions(store), new Subscriptions(rival)];
    for (const worker of workers) await worker.start([projection], []);
  });
  afterEach(() => Promise.all(workers.map((worker) => worker.stop())));

  it('apply each event once with two workers, and let a reader wait for its write', async () => {
    await Promise.all(range(1, 8).map((n) => writeStream(n % 2 ? store : rival, 30)));
    const reached = await Promise.all(workers.map((worker) => worker.catchUp(['seen'], 20_000)));
    expect(reached).toEqual([await head(), await head()]);
    expect(await seen()).toEqual(range(1, await head()));
  });

  it('halt at a failing event without skipping it, and resume once it works', async () => {
    jest.spyOn(console, 'error').mockImplementation(() => {});
    poison = (await head()) + 1;
    await writeStream(store, 2);
    await until(() => workers[0]!.halted().includes('seen'));
    expect(await workers[0]!.catchUp(['seen'], 50)).toBeNull();
    expect(await seen()).toEqual(range(1, poison - 1));
    poison = null;
    expect(await workers[0]!.catchUp(['seen'], 20_000)).toBe(await head());
    expect(await seen()).toEqual(range(1, await head()));
  });

  it('keep a reader waiting while they advance, past the time that they may stand still', async () => {
    await Promise.all(workers.map((worker) => worker.stop()));
    await writeStream(store, 8);
    const target = await head();
    const reach = (position: number) =>
      database.query(`UPDATE projection_checkpoints SET position = $1 WHERE name = 'seen'`, [position]);
    const waited = async (secondsAnEvent: number, longestSeconds: number) => {
      let [position, now] = [target - 8, 0];
      await reach(position);
      const reader = new Subscriptions(store, { holds: () => false } as never);
      const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
      // Stands in for a worker elsewhere, which takes a second at each call.
      const signal = jest.spyOn(database.signals, 'send').mockImplementation(() => {
        now += 1000;
        if (now % (1000 * secondsAnEvent) === 0) void reach(++position);
      });
      const reached = await reader.catchUp(['seen'], 10_000, 1000 * longestSeconds);
      [clock, signal].forEach((spy) => spy.mockRestore());
      return reached;
    };
    expect([await waited(3, 60), await waited(20, 600), await waited(3, 12)]).toEqual([target, null, null]);
    await rebuildProjections(store, [projection]);
  });

  it('keep the old tables when a rebuild fails, and are rebuilt for a new version', async () => {
    await database.query(`INSERT INTO seen VALUES (0)`);
    poison = await head();
    await expect(rebuildProjections(store, [projection])).rejects.toThrow('poison');
    poison = null;
    expect(await seen()).toEqual(range(0, await head()));
    const upgraded = new Subscriptions(store);
    workers.push(upgraded);
    await upgraded.start([{ ...projection, version: 2 }], []);
    expect(await seen()).toEqual(range(1, await head()));
  });
});

describe('process managers', () => {
  it('have their effect exactly once, with two workers and a crash after each effect', async () => {
    jest.spyOn(console, 'error').mockImplementation(() => {});
    const effect = (through: EventStore): ProcessManager => ({
      name: 'echo',
      concerns: ({ type }) => type === 'test.cause',
      async react({ position }, checkpoint) {
        await through.append(
          appendOf(newStream(), [{ cause: position }], { alongside: checkpoint }, EMPTY_STREAM, 'test.effect'),
        );
        throw new Error('crash');
      },
    });
    const start = await head();
    const workers = [store, rival].map((each) => new Subscriptions(each));
    await writeStream(store, 4, 'test.cause');
    await Promise.all(workers.map((worker, index) => worker.start([], [effect(index ? rival : store)])));
    await until(async () => (await head()) >= start + 8);
    expect(await workers[0]!.catchUp(['echo'], 20_000)).toBe(start + 8);
    await Promise.all(workers.map((worker) => worker.stop()));
    expect((await store.readLog(start + 4, 100)).map(({ data }) => data)).toEqual(
      range(start + 1, start + 4).map((cause) => ({ cause })),
    );
  });
});

describe('the live tail', () => {
  it('joins catch-up and live events with no gap and no repeat', async () => {
    const tail = new LogTail(store);
    await tail.start();
    const received: StoredEvent[] = [];
    const listening = new AbortController();
    await Promise.all([
      tail.listen(3, { deliver: (events) => void received.push(...events), signal: listening.signal }),
      writeStream(store, 20),
      writeStream(rival, 20),
    ]);
    const last = await head();
    await until(() => received.at(-1)?.position === last);
    listening.abort();
    await tail.stop();
    expect(received.map(({ position }) => position)).toEqual(range(4, last));
  });

  it("puts the topic's events in order, drops repeats and other epochs, and fills a gap from the database", async () => {
    const { epoch, position: start } = await store.head();
    // The tail cannot read until the topic has had its say.
    const blind = jest.spyOn(store, 'readRecent').mockResolvedValue([]);
    const tail = new LogTail(store);
    await tail.start();
    const received: StoredEvent[] = [];
    const listening = new AbortController();
    await tail.listen(start, { deliver: (batch) => void received.push(...batch), signal: listening.signal });
    await writeStream(store, 5);
    const events = await store.readLog(start, 5);
    tail.offer('another', { ...events[2]!, data: 'from a lost future' });
    for (const index of [1, 4, 0, 1]) tail.offer(epoch, events[index]!);
    await until(() => received.length >= 2);
    blind.mockRestore();
    await until(() => received.length >= 5);
    listening.abort();
    await tail.stop();
    expect(received).toEqual(events);
    expect(tail.delivered).toEqual({ topic: 2, database: 3 });
  });
});

describe('leases', () => {
  it('show their owner, lag and fault, and on a server pass to another worker', async () => {
    const [first, second] = [new Leases(database), new Leases(rival.database)];
    await database.query(`INSERT INTO process_checkpoints SELECT 'chore', position - 3 FROM log_head`);
    first.offer('chore', () => 'stuck');
    await first.start();
    const expected = [{ name: 'chore', owner: expect.stringContaining(`:${process.pid}:`), lag: 3, fault: 'stuck' }];
    expect([first.holds('chore'), await first.list()]).toEqual([true, expected]);
    if (database.embedded) return;

    second.offer('chore', () => null);
    await second.start();
    expect([second.holds('chore'), await second.list()]).toEqual([false, expected]);
    await first.stop();
    await until(() => second.holds('chore'));
    expect([first.holds('chore'), await first.list()]).toMatchObject([false, [{ fault: null }]]);
    await second.stop();
    expect(await first.list()).toMatchObject([{ owner: null }]);
  });
});

describe('the notary', () => {
  it('signs the root of any size, and proves each event of a record, also after a rebuild', async () => {
    const subscriptions = new Subscriptions(store);
    await subscriptions.start([merkleTree], []);
    const stream = newStream();
    await store.append(
      appendOf(
        stream,
        range(1, 300).map((n) => ({ n })),
      ),
    );
    const size = (await subscriptions.catchUp([merkleTree.name], 10_000))!;
    await subscriptions.stop();
    const hashes = (await store.readLog(0, size)).map(({ hash }) => hash);
    const notary = new Notary(database);
    for (const each of [0, 1, 31, 32, 33, 256, size]) {
      const { key, checkpoint } = await notary.receipt(each);
      expect(openCheckpoint(VerifierKey.read(key)!, checkpoint)).toEqual({
        size: each,
        root: rootOf(hashes.slice(0, each)),
      });
    }

    const request = { subject: stream, streams: [stream], size, unverifiedLabels: {}, withheld: new Set<number>() };
    const record = String(await notary.record(request));
    const [, ...lines] = record
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { proofs } = lines.pop();
    const roots = lines.map(({ position, hash }) =>
      rootFromPath(position - 1, leafHash(hash), auditPath(position - 1, size), (span) => proofs[spanName(span)]),
    );
    expect(roots).toEqual(Array(300).fill(rootOf(hashes)));
    await rebuildProjections(store, [merkleTree]);
    expect(String(await new Notary(database).record(request))).toBe(record);
  });
});

describe('archives', () => {
  const folder = scratchFolder();
  const path = join(folder, 'club.jsonl');
  let empty: Database;

  beforeAll(async () => {
    await database.query(`INSERT INTO notes VALUES ($1)`, ['two\u2028lines']);
    // More old receipts than are read at once, and many of the same instant.
    await database.query(`INSERT INTO receipts
      SELECT 'old ' || n, 'd', 'o', now() - interval '1 hour' - n % 3 * interval '1 microsecond' FROM generate_series(1, 1200) n`);
    await writeArchive(database, path, { tables: ['notes'] });
    empty = await openDatabase(await newLocation());
    await empty.query(`CREATE TABLE notes (note text PRIMARY KEY, added_later text NOT NULL DEFAULT 'x')`);
  });
  afterAll(() => empty.close());

  function edited(edit: (text: string) => string) {
    writeFileSync(join(folder, 'edited'), edit(readFileSync(path, 'utf8')));
    return join(folder, 'edited');
  }

  it('keep each row on one line', () => {
    expect(readFileSync(path, 'utf8')).toContain('two\\u2028lines');
  });

  it('are readable by their owner only', () => {
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it.each<[string, (text: string) => string, RegExp]>([
    ['an edited event', (text) => text.replace('"b":1', '"b":2'), /line 2: event 1 is wrong/],
    ['a dropped event', (text) => text.replace(/\{"position":7,.*\n/, ''), /line 8: event 7 is missing/],
    ['an edited row', (text) => text.replace('side a', 'side z'), /checksum/],
    ['a cut inside a line', (text) => text.slice(0, -100), /cut off/],
    ['a cut between lines', (text) => text.replace(/.*\n$/, ''), /cut off/],
    ['another kind of file', () => '\u0000\u0001PK', /not a Scorebook archive/],
    ['a newer format', (text) => text.replace('"format":1', '"format":99'), /newer Scorebook/],
  ])('refuse %s and leave nothing behind', async (_, edit, message) => {
    await expect(restoreArchive(empty, edited(edit), ['notes'])).rejects.toThrow(message);
    expect(await empty.query(`SELECT FROM events UNION ALL SELECT FROM notes`)).toEqual([]);
  });

  it('read alike after a Windows editor has saved them', async () => {
    expect(await checkArchive(edited((text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`))).toEqual(
      await checkArchive(path),
    );
  });

  it('hold only the events when public, and cannot then be restored', async () => {
    await writeArchive(database, join(folder, 'public'), { withheld: async () => new Set() });
    expect(readFileSync(join(folder, 'public'), 'utf8')).not.toContain('"table"');
    await expect(restoreArchive(empty, join(folder, 'public'), ['notes'])).rejects.toThrow('public export');
  });

  it('restore the same log under a new epoch, into an empty club only', async () => {
    const { epoch } = await new EventStore(empty).head();
    await restoreArchive(empty, path, ['notes']);
    for (const table of ['events', 'receipts', 'process_checkpoints', '(SELECT note FROM notes) n']) {
      expect(await empty.query(`SELECT * FROM ${table} ORDER BY 1`)).toEqual(
        await database.query(`SELECT * FROM ${table} ORDER BY 1`),
      );
    }
    const restored = await new EventStore(empty).head();
    expect(restored.position).toBe(await head());
    expect([epoch, (await store.head()).epoch]).not.toContain(restored.epoch);
    await expect(restoreArchive(empty, path, ['notes'])).rejects.toThrow('not empty');
  });
});
