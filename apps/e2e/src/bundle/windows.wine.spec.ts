import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Created, Engines, Match, Member, Page, Tournament } from '@scorebook/contracts';
import { apiAt, scorebook, scratchDirectory } from '../club-process';
import { play } from '../released/directory';
import { browserStandIn } from './browser-stand-in';
import { makeAndUnpack } from './making';
import { Wine } from './wine';

const HOME = 'C:\\users\\Bálint';
const DESKTOP = `${HOME}\\Sakk és dáma (Győr)`;
const LAUNCHER = `${DESKTOP}\\scorebook-win32-x64\\scorebook.cmd`;
const ENGINES = `${HOME}\\Játékok`;
const ANNA = { username: 'anna', password: 'árvíztűrő tükörfúrógép' };

const folder = scratchDirectory();
const wine = new Wine(folder);
const browser = browserStandIn(folder);
const launch = (...args: string[]) => [LAUNCHER, ...args];

async function start(...args: string[]) {
  const started = wine.start(launch(...args), { WINEPATH: ENGINES });
  const [, url = ''] = await started.printed(/running at (\S+)[^]*Ctrl\+C/);
  return { ...started, url, api: apiAt(url) };
}

let club: Awaited<ReturnType<typeof start>>;
let match: Match;

// It runs at a low priority, beside other tests.
jest.setTimeout(600_000);

beforeAll(async () => {
  const { WINDOWS_NODE: runtime } = process.env;
  if (!runtime)
    throw new Error('Set WINDOWS_NODE to the folder of a Node for 64-bit Windows: see docs/development.md.');
  await wine.install(browser.program);
  makeAndUnpack(join(folder, 'made'), wine.pathOf(DESKTOP), '--runtime', runtime, '--platform', 'win32');
});
afterAll(async () => {
  await wine.crash();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('an error after a double click waits for a key, and one in a terminal gives its exit code', async () => {
  const clicked = await wine.run(launch(), { NODE_OPTIONS: '--no-such-flag' });
  expect(clicked.output).toMatch(/--no-such-flag[^]*Press any key/);
  const typed = await wine.run(launch('verify', `${HOME}\\nincs ilyen`));
  expect(typed).toEqual({ status: 2, output: expect.stringContaining('Bálint\\nincs ilyen') });
  expect(typed.output).not.toContain('Press any key');
});

test('it creates a club in the user’s folder, and shows it again at a second double click', async () => {
  club = await start('open', '--port', '0');
  expect(club.output()).toContain(`Creating a new club in ${HOME}\\.scorebook`);
  expect(await wine.run(launch())).toEqual({ status: 0, output: expect.stringContaining('running already') });
  expect(await browser.shown(2)).toEqual([`${club.url}/`, `${club.url}/`]);
  const page = await (await fetch(`${club.url}/about/`)).text();
  expect((await fetch(club.url + /\/_next\/static\/[^"]+\.js/.exec(page)![0])).status).toBe(200);
});

test('it pairs a round, stores a password and starts a match', async () => {
  const { api } = club;
  const players: string[] = [];
  for (const name of ['Anna', 'Győző']) players.push((await api<Created>('POST', 'members', { name })).id);
  await api('PUT', `members/${players[0]}/password`, ANNA);
  const cup = { name: 'Kupa', kind: 'backgammon', length: 1, format: 'swiss', rounds: 1, players };
  const { id } = await api<Created>('POST', 'tournaments', cup);
  const { fixtures } = await api<Tournament>('POST', `tournaments/${id}/rounds`);
  match = await play(club, fixtures[0]!.matchId!, 12);
  expect(match.status).toBe('playing');
});

test('it lets phones in and shuts them out, on the same port', async () => {
  for (const open of [true, false]) {
    await club.api('PUT', 'laptop/network', { open });
    expect(await club.api('GET', 'laptop')).toMatchObject({ open });
  }
});

test('it finds the engines on the PATH by their Windows names', async () => {
  const paths = ['gnubg-cli.exe', 'stockfish.exe'].map((name) => `${ENGINES}\\${name}`);
  mkdirSync(wine.pathOf(ENGINES));
  // Any program that ends at once will do.
  for (const path of paths) copyFileSync(wine.pathOf('C:\\windows\\system32\\hostname.exe'), wine.pathOf(path));
  const { programs } = await club.api<Engines>('GET', 'engines');
  expect(programs.map(({ path }) => path).sort()).toEqual(paths);
});

test('after it is killed, it comes back with every move, and the match is played out', async () => {
  await wine.crash();
  club = await start('open', '--port', '0');
  expect(await club.api('GET', `matches/${match.id}`)).toMatchObject({
    version: match.version,
    position: match.position,
  });
  match = await play(club, match.id);
  expect(match.status).toBe('finished');
});

test('it restores a backup that verifies on Linux, with the result and the password, and is stopped', async () => {
  const { api } = club;
  await api('POST', 'club/backups');
  const backups = wine.pathOf(`${HOME}\\.scorebook\\backups`);
  const latest = join(backups, readdirSync(backups).sort().at(-1)!);
  expect(scorebook(['verify', latest])).toMatchObject({ status: 0 });
  await api('POST', 'members', { name: 'Too late' });

  await api('POST', 'laptop/restore/file', readFileSync(latest));
  await club.printed(/Ctrl\+C[^]*Ctrl\+C/);
  expect(await api('GET', 'laptop/restore')).toMatchObject({ state: 'done' });
  expect(await api('GET', `matches/${match.id}`)).toMatchObject({ result: match.result });
  expect((await api<Page<Member>>('GET', 'members')).items.map(({ name }) => name)).toEqual(['Anna', 'Győző']);
  expect(await api('POST', 'session', ANNA)).toMatchObject({ viewer: { name: 'Anna' } });

  await api('POST', 'laptop/stop');
  expect(await club.ended).toMatchObject({ status: 0 });
});
