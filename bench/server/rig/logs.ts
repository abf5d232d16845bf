import { randomUUID } from 'node:crypto';
import { EventStore, openDatabase } from '@scorebook/event-store';
import { EMPTY_STREAM } from '@scorebook/ledger';
import { importPeer, installPeer } from '../../harness/peers';
import { startPostgres, using } from './services';

const EMMETT = '@event-driven-io/emmett-postgresql';
const EMMETT_VERSION = '0.42.0';
export const PEER = `Emmett ${EMMETT_VERSION}`;

const MOVE = {
  type: 'move.played',
  data: { seat: 0, move: 'Nf3', ply: 17, remainingMs: [281_400, 263_950], note: 'x'.repeat(70) },
};

/** What the benchmarks ask of an event store. */
export interface Log {
  /** Gives the function that appends so many events to a new stream, each time with the version that it expects. */
  newStream(): (count: number) => Promise<void>;
  /** Gives how many parsed events it got. */
  read(after: number, limit: number): Promise<number>;
  close(): Promise<void>;
}

interface Emmett {
  getPostgreSQLEventStore(
    url: string,
    options: object,
  ): {
    appendToStream(stream: string, events: object[], options: object): Promise<{ nextExpectedStreamVersion: bigint }>;
    schema: { migrate(): Promise<void> };
  };
  readMessagesBatch(execute: unknown, options: { after: bigint; batchSize: number }): Promise<{ messages: object[] }>;
}

interface Dumbo {
  dumbo(options: { connectionString: string }): { execute: unknown; close(): Promise<void> };
}

async function ourLog(url: string): Promise<Log> {
  const store = new EventStore(await openDatabase({ url }));
  return {
    newStream() {
      const stream = `match:${randomUUID()}`;
      let expected = EMPTY_STREAM;
      return async (count) => {
        const writes = [{ stream, expected, events: Array.from({ length: count }, () => MOVE) }];
        const at = new Date().toISOString();
        const outcome = await store.append({ command: randomUUID(), actor: 'system', at, writes });
        if (outcome.status !== 'committed') throw new Error(`An append ended as ${outcome.status}.`);
        expected = outcome.events.at(-1) ?? expected;
      };
    },
    read: async (after, limit) => (await store.readLog(after, limit)).length,
    close: () => store.database.close(),
  };
}

async function peerLog(url: string): Promise<Log> {
  const folder = await installPeer({ [EMMETT]: EMMETT_VERSION });
  const emmett = await importPeer<Emmett>(folder, EMMETT);
  const pool = (await importPeer<Dumbo>(folder, '@event-driven-io/dumbo')).dumbo({ connectionString: url });
  const store = emmett.getPostgreSQLEventStore(url, { connectionOptions: { dumbo: pool } });
  await store.schema.migrate();
  return {
    newStream() {
      const stream = `match-${randomUUID()}`;
      let expectedStreamVersion = 0n;
      return async (count) => {
        const events = Array.from({ length: count }, () => MOVE);
        const appended = await store.appendToStream(stream, events, { expectedStreamVersion });
        expectedStreamVersion = appended.nextExpectedStreamVersion;
      };
    },
    read: async (after, batchSize) =>
      (await emmett.readMessagesBatch(pool.execute, { after: BigInt(after), batchSize })).messages.length,
    close: () => pool.close(),
  };
}

/** Both stores in one new database, each with its own default pool. */
export function withLogs<Value>(work: (ours: Log, peer: Log, url: string) => Promise<Value>): Promise<Value> {
  return using(startPostgres(), async ({ url }) => {
    const peer = await peerLog(url);
    const ours = await ourLog(url);
    return work(ours, peer, url).finally(() => Promise.all([ours.close(), peer.close()]));
  });
}
