import { setTimeout as sleep } from 'node:timers/promises';
import type { Created } from '@scorebook/contracts';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { percentile } from '../harness/measure';
import { Board } from '../server/rig/board';
import { Client } from '../server/rig/client';
import { playDuring } from '../server/rig/load';
import { serveClub, using, type ServedClub } from '../server/rig/services';
import { Arbiter, type Change } from './arbiter';
import { Audience, inGroups } from './audience';
import { importAll, largeFile } from './large-import';
import { homePage } from './screens';
import { SimulatedPage } from './simulated-page';

const SIZES = {
  full: { players: 500, boards: 50, roundsPlayed: 3, seconds: 30, games: 10_000 },
  quick: { players: 100, boards: 10, roundsPlayed: 1, seconds: 6, games: 1000 },
};
/** Long enough for every page to have caught up. */
const SETTLING_MS = 2500;
/** The last results of a round, before the next is published. */
const LAST_RESULTS = 3;

function atMost(work: string, value: number, unit: string, bound: number): Row {
  return { work, ours: { value, unit }, target: { of: 'figure', atMost: bound } };
}

function p99(work: string, times: readonly number[], bound?: number): Row {
  const [label, value] = [`${work}, p99`, percentile(times, 0.99)];
  return bound ? atMost(label, value, 'ms', bound) : { work: label, ours: { value, unit: 'ms' } };
}

/** Creating a database takes memory of its own, once in a club's life. */
async function reopenedClub(directory: string): Promise<ServedClub> {
  await (await serveClub(directory)).stop();
  return serveClub(directory);
}

/** What a quiet hall sends to one player's home page when others move, and when others' results come in. */
async function strangersRows(arbiter: Arbiter, phones: readonly Client[], [board]: readonly Board[]): Promise<Row[]> {
  const phone = phones.find(({ id }) => arbiter.open.at(-1)?.players.includes(id));
  if (!phone || !board) throw new Error('The hall has no player or no board.');
  const page = await new SimulatedPage(phone, homePage(phone.id)).open();
  async function costOf(change: () => Promise<unknown>): Promise<{ requests: number; bytes: number }> {
    const [requests, bytes] = [page.traffic.requests.length, page.traffic.bytes];
    await change();
    await sleep(1000);
    return { requests: page.traffic.requests.length - requests, bytes: page.traffic.bytes - bytes };
  }
  await sleep(1000);
  const move = await costOf(() => board.move());
  const results = [];
  while (results.length < 3) results.push(await costOf(() => arbiter.enter()));
  page.close();
  return [
    atMost(
      "A stranger's result, on a player's home page",
      Math.max(...results.map(({ bytes }) => bytes)) / 1000,
      'kB',
      5,
    ),
    atMost("A stranger's move, there", move.requests, 'requests', 0),
  ];
}

async function measure(club: ServedClub, { quick, note }: Workbench): Promise<Row[]> {
  const size = SIZES[quick ? 'quick' : 'full'];
  const { admin } = club;
  const file = largeFile(size.games);
  note(
    `Embedded; a Swiss of ${size.players} from round ${size.roundsPlayed + 1} on, with a result a second, a phone for each ` +
      `player, 5 walls and the console; ${size.boards} timed games at a move a second, with 4 spectators each. ` +
      `The import is ${size.games.toLocaleString('en')} games.`,
  );
  const names = Array.from({ length: size.players }, (_, index) => `Alexandra Player ${index + 1}`);
  const phones = await inGroups(names, async (name) => admin.signIn(await admin.addMember(name)));
  const desk = await admin.signIn((await admin.call<Created>('POST', 'members', { name: 'Olga', role: 'arbiter' })).id);
  const arbiter = await Arbiter.of(
    desk,
    phones.map(({ id }) => id),
  );
  await arbiter.publish();
  for (let round = 0; round < size.roundsPlayed; round++) await arbiter.enterAllBut(0).then(() => arbiter.publish());
  const boards = await Board.setUp(admin, size.boards);
  const rows = await strangersRows(arbiter, phones, boards);
  await arbiter.enterAllBut(size.seconds + LAST_RESULTS + 1);

  const audience = new Audience();
  await audience.followTournament(arbiter.id, desk, phones);
  await audience.followBoards(boards, new Client(club.url));

  /** Play goes on while the pages catch up with the last of the work. */
  async function during<Done>(label: string, bound: number, work: () => Promise<Done>): Promise<Done> {
    audience.movesSeen.length = 0;
    const working = work();
    const moves = await playDuring(
      boards,
      working.then(() => sleep(SETTLING_MS)),
    );
    rows.push(
      p99(`${label}: a move`, moves, bound),
      p99(`${label}: a move on a spectator's board`, audience.movesSeen),
    );
    return working;
  }
  const slowest = (changes: readonly Change[]): number => Math.max(...audience.delaysOf(changes));

  try {
    await playDuring(boards, sleep(size.seconds * 150));
    const results = await during('The hall', 50, () => arbiter.enterDuring(sleep(size.seconds * 1000)));
    rows.push(
      p99(
        'The hall: a result',
        results.map(({ milliseconds }) => milliseconds),
        200,
      ),
      atMost('The hall: until every page shows a result, at worst', slowest(results), 'ms', 1000),
    );

    const published = await during('While a round is published', 100, async () => {
      await arbiter.enterDuring(sleep(LAST_RESULTS * 1000));
      await arbiter.enterAllBut(0);
      return arbiter.publish();
    });
    rows.push(atMost('Until every phone has its table', slowest([published]), 'ms', 2000));

    const importing = importAll(admin, file, size.games);
    const meanwhile = await during('During an import', 100, () => arbiter.enterDuring(importing));
    const ownTables = audience.delaysOf(meanwhile, { tablesOnly: true });
    rows.push(
      p99(
        'During an import: a result',
        meanwhile.map(({ milliseconds }) => milliseconds),
      ),
      atMost('During an import: until every phone has its table, at worst', Math.max(...ownTables), 'ms', 2000),
      { work: 'That import', ours: { value: size.games / (await importing), unit: 'games a second' } },
    );
    await sleep(SETTLING_MS);
    await audience.checkViews();
  } finally {
    audience.close();
    arbiter.close();
  }
  if (audience.failures.length > 0) note(`The first request that failed: ${audience.failures[0]}.`);
  return [
    ...rows,
    atMost("Pages' requests that failed, as with a 503", audience.failures.length, 'requests', 0),
    atMost('Peak memory of that hall', await club.stop(), 'MB', 700),
  ];
}

export const hall: Benchmark = {
  name: 'hall',
  run: (bench) => using(reopenedClub(bench.scratch), (club) => measure(club, bench)),
};
