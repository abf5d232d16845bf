import pg from 'pg';
import type { Benchmark } from '../harness/benchmark';
import { inTurns, median } from '../harness/measure';
import { timed } from './rig/load';
import { PEER, withLogs, type Log } from './rig/logs';

const BATCH = 1000;

async function readAll(log: Log, events: number): Promise<number> {
  let read = 0;
  const milliseconds = await timed(async () => {
    for (let count; (count = await log.read(read, BATCH)) > 0;) read += count;
  });
  if (read !== events) throw new Error(`${read} of ${events} events were read.`);
  return (read * 1000) / milliseconds;
}

/** Neither side should be judged on a plan made without statistics. */
async function analyse(url: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query('VACUUM ANALYZE').finally(() => client.end());
}

export const catchUp: Benchmark = {
  name: 'catch-up',
  run: ({ quick, note }) =>
    withLogs(async (ourLog, peerLog, url) => {
      const [runs, events] = quick ? [1, 10_000] : [3, 100_000];
      note(`${events.toLocaleString('en')} events, read from PostgreSQL and parsed in batches of 1,000.`);
      for (const log of [ourLog, peerLog]) for (let added = 0; added < events; added += 100) await log.newStream()(100);
      await analyse(url);
      const { ours, peer } = await inTurns(runs, {
        ours: () => readAll(ourLog, events),
        peer: () => readAll(peerLog, events),
      });
      return [
        {
          work: 'Reading the log to catch up',
          ours: { value: median(ours), unit: 'events a second' },
          peer: { name: PEER, value: median(peer) },
          target: { of: 'ratio', atLeast: 5 },
        },
      ];
    }),
};
