import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { inTurns, medianOf, percentile } from '../harness/measure';
import { childScript } from '../harness/programs';
import { Board } from './rig/board';
import { Client } from './rig/client';
import { flatOut, playDuring, timed, type Load } from './rig/load';
import { LOOPBACK_URL, serveClub, startPostgres, startService, using, type ServedClub } from './rig/services';
import { watchClub } from './rig/spectator';

const MATCHES = 200;
const BARE_MOVE = { player: randomUUID(), version: 17, action: { type: 'move', move: 'g1f3' } };

function spectatorRows(pace: string, times: readonly number[]): Row[] {
  return [50, 99].map((share) => ({
    work: `Move to spectator, ${pace}, p${share}`,
    ours: { value: percentile(times, share / 100), unit: 'ms' },
  }));
}

async function measure(club: ServedClub, bare: Client, { quick, note }: Workbench): Promise<Row[]> {
  const [runs, seconds] = quick ? [1, 3] : [5, 4];
  note(
    `Signed-in players play timed chess against \`serve\` on PostgreSQL, with their pages' requests: moves, presence, ` +
      `and reading the match as each game begins and ends. Every projection runs. The load comes from the same machine. Medians of ${runs} turns of ${seconds} s.`,
  );
  const boards = await Board.setUp(club.admin, MATCHES);
  const seen: number[] = [];
  const leave = await watchClub(new Client(club.url), boards, (time) => seen.push(time));
  const flatOutOn = (write: (board: Board) => Promise<number>) => (): Promise<Load> =>
    flatOut(
      boards.map((board) => () => write(board)),
      seconds,
    );
  const contenders = {
    // The tables catch up before the other side's turn.
    ours: () => flatOutOn((board) => board.move())().finally(() => club.admin.get('matches?limit=1')),
    peer: flatOutOn(() => timed(() => bare.call('POST', 'moves', BARE_MOVE))),
  };
  await inTurns(1, contenders);
  seen.length = 0;
  const { ours, peer } = await inTurns(runs, contenders);
  const seenFlatOut = seen.splice(0);
  await playDuring(boards, sleep(runs * 2000));
  leave();
  return [
    {
      work: `Whole moves over HTTP, ${MATCHES} matches`,
      ours: { value: medianOf(ours, 'rate'), unit: 'a second' },
      peer: { name: 'Fastify with one INSERT', value: medianOf(peer, 'rate') },
      target: { of: 'ratio', atLeast: 0.75 },
    },
    ...spectatorRows('flat out', seenFlatOut),
    ...spectatorRows(`${MATCHES} moves a second`, seen),
  ];
}

export const moves: Benchmark = {
  name: 'moves',
  run: (bench) =>
    using(startPostgres(), ({ url }) =>
      using(startService([childScript('bare-route')], LOOPBACK_URL, { DATABASE_URL: url }), (bare) =>
        using(serveClub(bench.scratch, url), (club) => measure(club, new Client(bare.url), bench)),
      ),
    ),
};
