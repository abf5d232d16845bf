import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Leaderboard, Match } from '@scorebook/contracts';
import type { Benchmark, Row } from '../harness/benchmark';
import { inTurns, median, percentile } from '../harness/measure';
import { SCOREBOOK, timeNode } from '../harness/programs';
import { Board } from './rig/board';
import type { Client } from './rig/client';
import { playDuring, timed } from './rig/load';
import { oldClub, type OldClub } from './rig/old-club';
import { pagesOf } from './rig/pages';
import { BARE_ENVIRONMENT, serveClub, using } from './rig/services';

const PAGE_TURNS = 15;
const LIST = 'ratings/chess/standard';

const count = (value: number): string => value.toLocaleString('en');

async function rebuildRows(large: OldClub, small: OldClub): Promise<Row[]> {
  const rebuild = ({ directory }: OldClub): ReturnType<typeof timeNode> =>
    timeNode([SCOREBOOK, 'rebuild', '--data', directory], { env: BARE_ENVIRONMENT });
  const [ours, peer, name] = [await rebuild(large), await rebuild(small), `${count(small.events)} events`];
  return [
    {
      work: `\`rebuild\` from ${count(large.events)} events`,
      ours: { value: ours.seconds, unit: 's' },
      target: { of: 'figure', atMost: 60 },
    },
    {
      work: 'The same, against a tenth of the log',
      ours: { value: ours.seconds, unit: 's' },
      peer: { name, value: peer.seconds },
      target: { of: 'ratio', atMost: 12 },
    },
    {
      work: 'Peak memory of that rebuild',
      ours: { value: ours.megabytes, unit: 'MB' },
      peer: { name, value: peer.megabytes },
      target: { of: 'ratio', atMost: 1.25 },
    },
  ];
}

async function startRow(club: OldClub, matches: number): Promise<Row> {
  const times: number[] = [];
  for (let run = 0; run < 3; run++) {
    const startedAt = performance.now();
    await using(serveClub(club.directory), async ({ admin }) => {
      await admin.get('matches?limit=1');
      times.push((performance.now() - startedAt) / 1000);
    });
  }
  return {
    work: `Start of an embedded club of ${count(matches)} matches, to its first list`,
    ours: { value: median(times), unit: 's' },
    target: { of: 'figure', atMost: 5 },
  };
}

function pageTime(admin: Client, paths: readonly string[] = []): () => Promise<number> {
  return () => timed(() => Promise.all(paths.map((path) => admin.get(path))));
}

/** As an open leaderboard does. Any refusal fails the benchmark. */
async function watchRatings(admin: Client): Promise<void> {
  while ((await admin.get<Leaderboard>(`${LIST}?stale=allow`)).updating) await sleep(1000);
}

async function correctionRows(admin: Client, { oldestResult: id }: OldClub): Promise<Row[]> {
  const boards = await Board.setUp(admin, 20);
  const { players, result } = await admin.get<Match>(`matches/${id}`);
  const winner = players.find((player) => player !== result?.winner);
  const before = await admin.get<Leaderboard>(LIST);
  await admin.call('POST', `matches/${id}/rulings`, { type: 'award', winner, reason: 'The loser had won' });
  const after = admin.get<Leaderboard>(LIST);
  const rating = timed(() => after);
  const moves = await playDuring(boards, Promise.all([rating, watchRatings(admin)]));
  const wins = ({ rows }: Leaderboard): number => rows.find(({ player }) => player === winner)?.won ?? 0;
  if (wins(await after) !== wins(before) + 1) throw new Error('The new list lacks the correction.');
  return [
    {
      work: 'Rating again after the oldest result is corrected',
      ours: { value: (await rating) / 1000, unit: 's' },
      target: { of: 'figure', atMost: 5 },
    },
    { work: "A move's answer meanwhile, p99", ours: { value: percentile(moves, 0.99), unit: 'ms' } },
  ];
}

export const growth: Benchmark = {
  name: 'growth',
  async run({ scratch, quick, note }) {
    const [members, matches] = quick ? [200, 5000] : [2000, 100_000];
    note(`Two embedded clubs of ${count(members)} members. All their games are rated, and a tenth have their moves.`);
    const [large, small] = await Promise.all([
      oldClub(join(scratch, 'large'), { members, matches }),
      oldClub(join(scratch, 'small'), { members, matches: matches / 10 }),
    ]);
    const rows = [...(await rebuildRows(large, small)), await startRow(large, matches)];
    return using(serveClub(large.directory), async ({ admin }) => {
      await using(serveClub(small.directory), async (smaller) => {
        for (const [page, paths] of Object.entries(pagesOf(large))) {
          const { ours, peer } = await inTurns(PAGE_TURNS, {
            ours: pageTime(admin, paths),
            peer: pageTime(smaller.admin, pagesOf(small)[page]),
          });
          rows.push({
            work: `${page} at ${count(matches)} matches`,
            ours: { value: median(ours), unit: 'ms' },
            peer: { name: `at ${count(matches / 10)}`, value: median(peer) },
            target: { of: 'ratio', atMost: 2 },
          });
        }
      });
      return [...rows, ...(await correctionRows(admin, large))];
    });
  },
};
