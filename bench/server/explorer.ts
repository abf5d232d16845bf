import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { backgammon } from '@scorebook/backgammon';
import { chess } from '@scorebook/chess';
import type { ExploredPosition, MatchSummary, Page, Replay } from '@scorebook/contracts';
import { draughts } from '@scorebook/draughts';
import { EventStore, rebuildProjections, type StoredEvent } from '@scorebook/event-store';
import type { Game } from '@scorebook/games-core';
import { EMPTY_STREAM } from '@scorebook/ledger';
import { Club, FEATURES } from '@scorebook/server';
import { EXPLORER } from '@scorebook/server-explorer';
import { fileText, randomMatch } from '../files/random-games';
import { importAll } from '../hall/large-import';
import type { Benchmark, Figure, Row } from '../harness/benchmark';
import { inTurns, medianOf, percentile } from '../harness/measure';
import { seeded } from '../harness/seeded';
import { Board } from './rig/board';
import type { Client } from './rig/client';
import { playDuring, timed } from './rig/load';
import { serveClub, using } from './rig/services';

const AT_ONCE = 200;
const SEARCHES = 100;

const count = (value: number): string => value.toLocaleString('en');

/** Games of random moves, all different, and each with a result. */
function fileOf(game: Game, format: string, matches: number): Buffer {
  const dice = seeded(5);
  const texts = Array.from({ length: matches }, (_, number) => {
    const played = randomMatch(game, { length: 1 }, dice, game === backgammon ? 2000 : 50 + dice(60));
    if (played.outcome) return fileText(game, format, played);
    const winner = ([0, 1, null] as const)[number % 3] ?? null;
    const ended = { type: 'game-ended', winner, points: winner === null ? 1 : 2, reason: 'recorded' };
    const games = played.games.map((facts) => [...facts, ended]);
    return fileText(game, format, { ...played, games, outcome: { winner, reason: 'recorded' } });
  });
  return Buffer.from(texts.join('\n'));
}

async function opened<Value>(directory: string, work: (club: Club) => Promise<Value>): Promise<Value> {
  const club = await Club.open({ directory });
  return work(club).finally(() => club.close());
}

/** Of all the server's threads. */
async function cpuSeconds(admin: Client): Promise<number> {
  const metrics = String(await buffer(await admin.open('GET', 'metrics')));
  return Number(/^process_cpu_seconds_total (\S+)$/m.exec(metrics)?.[1]);
}

async function explorerIsBuilt(admin: Client, kind: string): Promise<ExploredPosition> {
  for (; ; await sleep(50)) {
    const answer = await admin.get<ExploredPosition>(`positions?kind=${kind}&stale=allow`);
    if (!answer.updating) return answer;
  }
}

/** A club from before the explorer: its other tables are current. The games of one file come again and again. */
async function largeClub(directory: string, different: number, games: number): Promise<void> {
  const ids = await using(serveClub(directory), async ({ admin }) => {
    await importAll(admin, fileOf(chess, 'pgn', different), different);
    return (await admin.get<Page<MatchSummary>>(`matches?limit=${different}`)).items.map(({ id }) => `match:${id}`);
  });
  await opened(directory, async ({ app, database }) => {
    const store = app.get(EventStore);
    const models = [...(await store.readStreams(ids, Infinity)).values()];
    const copy = (events: readonly StoredEvent[]): Promise<unknown> => {
      const id = randomUUID();
      const writes = [{ stream: `match:${id}`, expected: EMPTY_STREAM, events }];
      return store.append({ command: id, actor: 'system', at: new Date().toISOString(), writes });
    };
    for (let done = different; done < games; done += AT_ONCE)
      await Promise.all(models.slice(done % different, (done % different) + AT_ONCE).map(copy));
    const others = FEATURES.projections(store).filter(({ name }) => name !== EXPLORER);
    await rebuildProjections(store, others);
    await database.query('UPDATE process_checkpoints SET position = (SELECT position FROM log_head)');
    await database.query('DELETE FROM projection_checkpoints WHERE name = $1', [EXPLORER]);
  });
}

async function buildRows(admin: Client, games: number, startedAt: number): Promise<Row[]> {
  await admin.get('matches?limit=1');
  const served = performance.now() - startedAt;
  const boards = await Board.setUp(admin, 20, { timed: false });
  const built = explorerIsBuilt(admin, 'chess');
  const lists: number[] = [];
  const browse = async (): Promise<void> => {
    while (await Promise.race([built.then(() => false), sleep(250, true)]))
      lists.push(await timed(() => admin.get('matches?limit=20')));
  };
  const moves = await playDuring(boards, Promise.all([built, browse()]));
  if ((await built).total.games < games) throw new Error(`The explorer has ${(await built).total.games} games.`);
  return [
    {
      work: `Start of a club of ${count(games)} games that has no explorer yet, to its first list`,
      ours: { value: served / 1000, unit: 's' },
    },
    { work: 'Until its explorer is built', ours: { value: (performance.now() - startedAt) / 1000, unit: 's' } },
    { work: "The server's CPU until then", ours: { value: await cpuSeconds(admin), unit: 's' } },
    {
      work: 'A move meanwhile, p99',
      ours: { value: percentile(moves, 0.99), unit: 'ms' },
      target: { of: 'figure', atMost: 100 },
    },
    { work: 'A list of matches meanwhile, p99', ours: { value: percentile(lists, 0.99), unit: 'ms' } },
  ];
}

interface ModelGame extends Pick<Replay, 'frames'> {
  readonly white: string | undefined;
}

async function modelGame(admin: Client): Promise<ModelGame> {
  const [listed] = (await admin.get<ExploredPosition>('positions?kind=chess&limit=200')).games.slice(-1);
  const { frames } = await admin.get<Replay>(`matches/${listed?.match}/replay`);
  return { frames, white: listed?.people[0].id };
}

async function searchRows(admin: Client, games: number, { frames, white }: ModelGame): Promise<Row[]> {
  const { total: all } = await admin.get<ExploredPosition>('positions?kind=chess');
  if (all.games < games) throw new Error(`The explorer has ${all.games} games.`);
  const searches: Record<string, (turn: number) => string> = {
    'the start, which every game has': () => '',
    "the start, one player's games with White": () => `&player=${white}&side=white`,
    'the positions of one game': (turn) => `&position=${encodeURIComponent(frames[turn % 40]?.position ?? '')}`,
  };
  const rows: Row[] = [];
  const cpu = await cpuSeconds(admin);
  for (const [name, query] of Object.entries(searches)) {
    const times: number[] = [];
    for (let turn = 0; turn < SEARCHES; turn++) {
      const startedAt = performance.now();
      const { total } = await admin.get<ExploredPosition>(`positions?kind=chess${query(turn)}`);
      times.push(performance.now() - startedAt);
      if (total.games === 0) throw new Error(`The explorer found no game for ${name}.`);
    }
    rows.push({
      work: `The explorer at ${count(games)} games: ${name}, p99`,
      ours: { value: percentile(times, 0.99), unit: 'ms' },
      target: { of: 'figure', atMost: 100 },
    });
  }
  const each = (1000 * ((await cpuSeconds(admin)) - cpu)) / (rows.length * SEARCHES);
  return [...rows, { work: 'CPU for one of those searches, on average', ours: { value: each, unit: 'ms' } }];
}

/** A search reads only these two tables, and a log of that many games would take far longer to make than to search. */
async function multiplyGames(directory: string, times: number): Promise<void> {
  await opened(directory, async ({ database }) => {
    const copy = (id: string): string => `md5(${id} || n)::uuid::text`;
    await database.query(
      `INSERT INTO matches SELECT (jsonb_populate_record(m, jsonb_build_object('id', ${copy('id')},
         'summary', replace(summary, id, ${copy('id')})))).*
       FROM matches m, generate_series(2, $1) n WHERE id IN (SELECT match_id FROM openings)`,
      [times],
    );
    await database.query(
      `INSERT INTO openings SELECT ${copy('match_id')}, position + n * 1e9, entry FROM openings, generate_series(2, $1) n`,
      [times],
    );
  });
}

export const explorer: Benchmark = {
  name: 'explorer',
  async run({ scratch, quick, note }) {
    const [different, logged, games] = quick ? [200, 400, 4000] : [1000, 4000, 100_000];
    note(`An embedded club of ${count(logged)} imported chess games, of which ${count(different)} are different.`);
    await largeClub(scratch, different, logged);
    const startedAt = performance.now();
    const [rows, model] = await using(serveClub(scratch), async ({ admin }) => {
      return [await buildRows(admin, logged, startedAt), await modelGame(admin)] as const;
    });
    await multiplyGames(scratch, games / logged);
    const restartedAt = performance.now();
    const secondsUntil = async (answer: Promise<unknown>): Promise<Figure> => {
      await answer;
      return { value: (performance.now() - restartedAt) / 1000, unit: 's' };
    };
    return using(serveClub(scratch), async ({ admin }) => [
      ...rows,
      {
        work: `Start with ${count(games)} games in the tables, to its first list`,
        ours: await secondsUntil(admin.get('matches?limit=1')),
      },
      {
        work: "The same, to the explorer's first whole answer",
        ours: await secondsUntil(admin.get('positions?kind=chess')),
      },
      ...(await searchRows(admin, games, model)),
    ]);
  },
};

/** Empty clubs with and without the explorer, for each run to copy. */
async function emptyClubs(scratch: string): Promise<Record<'ours' | 'peer', string>> {
  const [ours, peer] = [join(scratch, 'ours'), join(scratch, 'peer')];
  await using(serveClub(ours), ({ admin }) => admin.get('health'));
  cpSync(ours, peer, { recursive: true });
  // A projection whose checkpoint is beyond the log's end has nothing to do.
  await opened(peer, ({ database }) =>
    database.query('UPDATE projection_checkpoints SET position = 1e12 WHERE name = $1', [EXPLORER]),
  );
  return { ours, peer };
}

/** Until every table has the games, and the explorer can answer with them. */
async function importCost(
  empty: string,
  { kind, file, matches }: { kind: string; file: Buffer; matches: number },
  withExplorer: boolean,
): Promise<{ wall: number; cpu: number }> {
  const directory = `${empty}-copy`;
  rmSync(directory, { recursive: true, force: true });
  cpSync(empty, directory, { recursive: true });
  return using(serveClub(directory), async ({ admin }) => {
    const [cpu, startedAt] = [await cpuSeconds(admin), performance.now()];
    await importAll(admin, file, matches);
    const [{ total }] = await Promise.all([explorerIsBuilt(admin, kind), admin.get('table'), admin.get('checkpoint')]);
    if (total.games !== (withExplorer ? matches : 0)) throw new Error(`The explorer has ${total.games} games.`);
    return { wall: (performance.now() - startedAt) / 1000, cpu: (await cpuSeconds(admin)) - cpu };
  });
}

export const explorerImport: Benchmark = {
  name: 'explorer-import',
  async run({ scratch, quick }) {
    const empty = await emptyClubs(scratch);
    const rows: Row[] = [];
    for (const [game, format, full] of [
      [chess, 'pgn', 3000],
      [draughts, 'pdn', 2000],
      [backgammon, 'sgf', 1000],
    ] as const) {
      const matches = quick ? 50 : full;
      const input = { kind: game.kind, file: fileOf(game, format, matches), matches };
      const { ours, peer } = await inTurns(quick ? 1 : 3, {
        ours: () => importCost(empty.ours, input, true),
        peer: () => importCost(empty.peer, input, false),
      });
      for (const [field, name] of [
        ['wall', `Import of ${count(matches)} games of ${game.kind}, until the explorer has them`],
        ['cpu', 'CPU for that'],
      ] as const)
        rows.push({
          work: name,
          ours: { value: medianOf(ours, field), unit: 's' },
          peer: { name: 'Without the explorer', value: medianOf(peer, field) },
          target: { of: 'ratio', atMost: 1.333 },
        });
    }
    return rows;
  },
};
