import type { Benchmark, Row } from '../harness/benchmark';
import { inTurns, medianOf } from '../harness/measure';
import { flatOut, timed, type Load } from './rig/load';
import { PEER, withLogs, type Log } from './rig/logs';

function appendFor(log: Log, streams: number, seconds: number): Promise<Load> {
  const writers = Array.from({ length: streams }, () => log.newStream());
  return flatOut(
    writers.map((append) => () => timed(() => append(1))),
    seconds,
  );
}

export const appends: Benchmark = {
  name: 'appends',
  run: ({ quick, note }) =>
    withLogs(async (ourLog, peerLog) => {
      const [runs, seconds] = quick ? [1, 1] : [5, 2];
      note(
        `Each stream awaits one durable append of one event before the next. Medians of ${runs} turns of ${seconds} s.`,
      );
      for (const log of [ourLog, peerLog]) await appendFor(log, 64, 1);

      async function compare(streams: number): Promise<(field: keyof Load, unit: string) => Omit<Row, 'work'>> {
        const { ours, peer } = await inTurns(runs, {
          ours: () => appendFor(ourLog, streams, seconds),
          peer: () => appendFor(peerLog, streams, seconds),
        });
        return (field, unit) => ({
          ours: { value: medianOf(ours, field), unit },
          peer: { name: PEER, value: medianOf(peer, field) },
        });
      }

      const [many, one] = [await compare(64), await compare(1)];
      return [
        { work: 'Durable appends, 64 streams', ...many('rate', 'a second'), target: { of: 'ratio', atLeast: 8 } },
        { work: 'Durable appends, 64 streams, p99', ...many('p99', 'ms'), target: { of: 'ratio', atMost: 1 } },
        { work: 'Durable appends, one stream', ...one('rate', 'a second'), target: { of: 'ratio', atLeast: 1 } },
      ];
    }),
};
