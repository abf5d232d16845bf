import { setTimeout as sleep } from 'node:timers/promises';
import type { Created, Match, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
// eslint-disable-next-line @nx/enforce-module-boundaries -- The benchmark's pages are what this file tests.
import { Client, screens, SimulatedPage, type Source } from '../../../bench/hall';
import { openHall, PHONE } from './browser/hall';
import { eventually } from './browser/reading';
import { countTraffic } from './browser/traffic';

const PLAYERS = 40;
/** Longer than a page waits between two reads of one query. */
const QUIET_MS = 1200;
/** The two clients count headers a little differently. */
const HEADER_SLACK = 80;

const hall = openHall();
let cup: Tournament, friendly: string, anna: string;

interface Twins {
  real: Awaited<ReturnType<typeof countTraffic>>;
  simulated: SimulatedPage;
  polled: string[];
}
const pages = new Map<string, Twins>();

async function act(action: object) {
  const { toAct: player, version } = await hall.api<Match>('GET', `matches/${friendly}`);
  await hall.api('POST', `matches/${friendly}/actions`, { player, version, action });
}

function enter({ id, players }: Tournament['fixtures'][number]) {
  return hall.api('PUT', `tournaments/${cup.id}/fixtures/${id}/result`, { winner: players[0] });
}

/** Opens a screen in the browser, and its simulation as the same viewer. */
async function openTwins(name: string, page: Page, address: string, sources: Source[]) {
  await page.goto('/icon.svg');
  const real = await countTraffic(page);
  await page.goto(address);
  const cookie = (await page.context().cookies()).map((each) => `${each.name}=${each.value}`).join('; ');
  const simulated = await new SimulatedPage(new Client(page.url(), { cookie }), sources).open();
  pages.set(name, { real, simulated, polled: sources.flatMap(({ path, everyMs }) => (everyMs ? path : [])) });
}

function unpolled(requests: readonly string[], { polled }: Twins) {
  return requests.filter((path) => !polled.includes(path)).sort();
}

async function quiet() {
  const count = () =>
    JSON.stringify(
      [...pages.values()].map((twins) =>
        [twins.real, twins.simulated.traffic].map(({ requests }) => unpolled(requests, twins)),
      ),
    );
  for (let before = ''; before !== (before = count());) await sleep(QUIET_MS);
}

/** Makes a change, holds each simulated page to its real one, and gives what the real ones cost. */
async function costsOf(change: () => Promise<unknown>) {
  await quiet();
  for (const { real, simulated } of pages.values())
    for (const traffic of [real, simulated.traffic]) traffic.bytes = traffic.requests.length = 0;
  await change();
  await quiet();
  const costs: Record<string, { requests: string[]; bytes: number }> = {};
  for (const [name, twins] of pages)
    await eventually(async () => {
      const { real, simulated, polled } = twins;
      const requests = unpolled(real.requests, twins);
      expect({ [name]: unpolled(simulated.traffic.requests, twins) }).toEqual({ [name]: requests });
      const slack = HEADER_SLACK * (requests.length + 1);
      if (polled.length === 0) expect(Math.abs(simulated.traffic.bytes - real.bytes)).toBeLessThan(slack);
      costs[name] = { requests, bytes: real.bytes };
    });
  return costs;
}

beforeAll(async () => {
  const members = [];
  while (members.length < PLAYERS + 2) members.push(await hall.addMember(`Alexandra Player ${members.length + 1}`));
  const setUp = { name: 'The Winter Open', kind: 'chess', format: 'swiss', rounds: 5, players: members.slice(2) };
  const { id } = await hall.api<Created>('POST', 'tournaments', setUp);
  cup = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
  for (const fixture of cup.fixtures.slice(4)) await enter(fixture);
  friendly = (await hall.api<Match>('POST', 'matches', { kind: 'chess', players: members.slice(0, 2) })).id;

  const [own, idle] = cup.fixtures.map(({ players }) => players) as [string, string][];
  anna = own![0];
  await openTwins('home', await hall.signIn(anna, PHONE), '/', screens.homePage(anna));
  await openTwins('myTable', await hall.signIn(own![1], PHONE), `/my-table/?id=${id}`, screens.myTablePage(id));
  const phone = await hall.signIn(idle![0], PHONE);
  await openTwins('tournament', phone, `/tournament/?id=${id}`, screens.tournamentPage(id));
  await openTwins('wall', await hall.visit('/icon.svg'), `/wall/?id=${id}`, screens.wallPage(id));
  const laptop = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  await openTwins('console', laptop, `/console/?id=${id}`, screens.consolePage(id));
  await openTwins(
    'board',
    await hall.visit('/icon.svg', PHONE),
    `/match/?id=${friendly}`,
    screens.spectatorPage(friendly),
  );
}, 300_000);

afterAll(() => pages.forEach(({ simulated }) => simulated.close()));

test('each page reads and follows what its simulation does', async () => {
  await eventually(async () => {
    const surveyed = (describe: (twins: Twins) => object) =>
      Object.fromEntries([...pages].map(([name, twins]) => [name, describe(twins)]));
    const distinct = (paths: string[]) => [...new Set(paths.filter((path) => !path.endsWith('/outline')))].sort();
    expect(
      surveyed(({ simulated }) => ({ reads: distinct(simulated.traffic.requests), ...simulated.interest })),
    ).toEqual(
      surveyed(({ real }) => ({
        reads: distinct(real.requests),
        topics: real.streams.at(-1)?.get('topics'),
        views: real.streams.at(-1)?.get('views'),
      })),
    );
  });
});

test('a stranger’s move costs no page a request, and only its board a byte', async () => {
  const { home, myTable, tournament, board, wall, console } = await costsOf(() => act({ type: 'move', move: 'e2e4' }));
  expect([home, myTable, tournament]).toEqual(Array(3).fill({ requests: [], bytes: 0 }));
  expect([board, wall, console].flatMap((cost) => cost!.requests)).toEqual([]);
  expect(board!.bytes).toBeGreaterThan(0);
});

test('a stranger’s result costs a phone no request and under 5 kB', async () => {
  const { home, myTable } = await costsOf(() => enter(cup.fixtures[3]!));
  for (const cost of [home!, myTable!]) {
    expect(cost.requests).toEqual([]);
    expect(cost.bytes).toBeGreaterThan(0);
    expect(cost.bytes).toBeLessThan(5000);
  }
});

test('a player’s own result makes the home page read only what is theirs', async () => {
  const { home } = await costsOf(() => enter(cup.fixtures[0]!));
  expect(home!.requests.map((path) => path.split('?')[0])).toEqual([
    'matches',
    `members/${anna}/ratings`,
    'results/waiting',
  ]);
});

test('a new round reaches a phone without a request', async () => {
  for (const fixture of cup.fixtures.slice(1, 3)) await enter(fixture);
  const { home, myTable } = await costsOf(() => hall.api('POST', `tournaments/${cup.id}/rounds`));
  for (const cost of [home!, myTable!]) {
    expect(cost.requests).toEqual([]);
    expect(cost.bytes).toBeGreaterThan(500);
  }
});
