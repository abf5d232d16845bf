import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Created, Match, Page, TournamentSummary } from '@scorebook/contracts';
import { newServerDatabase } from '@scorebook/event-store/testing';
import {
  apiAt,
  ROOT,
  scorebook,
  scratchDirectory,
  startClub,
  startProcess,
  type RunningClub,
  type StartedProcess,
} from './club-process';

const folder = scratchDirectory();
const data = join(folder, 'club');
const started: StartedProcess[] = [];
let club: RunningClub;

async function start(options: Parameters<typeof startClub>[0]) {
  club = await startClub(options);
  started.push(club);
  return club;
}

afterAll(async () => {
  await Promise.all(started.map((each) => each.end()));
  rmSync(folder, { recursive: true, force: true });
});

async function newMatch(api: RunningClub['api']) {
  const players = await Promise.all(
    ['Anna', 'Bence'].map(async (name) => (await api<Created>('POST', 'members', { name })).id),
  );
  return api<Match>('POST', 'matches', { kind: 'backgammon', length: 25, players });
}

const firstAction = (api: RunningClub['api'], match: Match) =>
  api<Match>(
    'POST',
    `matches/${match.id}/actions`,
    { player: match.toAct, version: match.version, action: match.actions[0] },
    { 'idempotency-key': `${match.id} ${match.version}` },
  );

it('resumes at once after kill -9 in mid-match, with every acknowledged action', async () => {
  const { port } = await start({ data });
  const matches = await Promise.all([1, 2, 3, 4].map(() => newMatch(club.api)));
  for (const actionsBeforeKill of [30, 45, 60]) {
    let acknowledged = 0;
    const playing = matches.map(async (_, index) => {
      for (;;) {
        matches[index] = await firstAction(club.api, matches[index]!);
        if (++acknowledged === actionsBeforeKill) club.child.kill('SIGKILL');
      }
    });
    for (const ended of await Promise.allSettled(playing))
      expect(ended).toMatchObject({ reason: { message: expect.stringMatching(/fetch failed|terminated/) } });

    await start({ data, port });
    for (const [index, last] of matches.entries()) {
      const found = await club.api<Match>('GET', `matches/${last.id}`);
      // The action that was in flight may or may not be in. Sending it again with its key settles that.
      matches[index] = await firstAction(club.api, last);
      expect([last, matches[index]]).toContainEqual(found);
    }
  }
});

it('serves its pages under a content security policy', async () => {
  for (const [path, status] of [
    ['/', 200],
    ['/nowhere/', 404],
  ] as const) {
    const { headers, status: got } = await fetch(club.url + path);
    expect([got, headers.get('content-type')]).toEqual([status, 'text/html; charset=utf-8']);
    expect(headers.get('content-security-policy')).toMatch(/script-src 'self'( 'sha256-[^']+')+; /);
  }
});

it('says what to do about a port or a directory in use, and writes nothing', () => {
  const other = join(folder, 'other');
  expect(scorebook(['serve', '--data', other, '--port', String(club.port)])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Port \d+ is in use.*--port\.\n$/),
  });
  for (const args of [['serve', '--port', '0'], ['rebuild'], ['export', '--out', other]]) {
    expect(scorebook([...args, '--data', data])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^The data directory .* is already open.*\n$/),
    });
  }
  expect(scorebook(['rebuild', '--data', other])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('There is no club'),
  });
  expect(existsSync(other)).toBe(false);
  expect([
    scorebook(['serve', '--port', 'x']).status,
    scorebook(['frobnicate']).status,
    scorebook(['--help']).status,
  ]).toEqual([2, 2, 0]);
});

it('moves a club to PostgreSQL, where separate api and worker processes carry it on', async () => {
  const members = await club.api('GET', 'members');
  await club.end();
  expect(club.child.exitCode).toBe(0);
  const archive = join(folder, 'club.jsonl');
  expect(scorebook(['rebuild', '--data', data]).stdout).toMatch(/^Rebuilt every table from \d+ events/);
  expect(scorebook(['admin-link', '--data', data]).stdout).toContain('/setup/#');
  expect(scorebook(['export', '--data', data, '--out', archive]).status).toBe(0);
  expect(statSync(archive).mode & 0o777).toBe(0o600);
  expect(scorebook(['restore', archive, '--data', data])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not empty'),
  });

  writeFileSync(join(folder, 'cut'), readFileSync(archive).subarray(0, 5000));
  expect(scorebook(['restore', join(folder, 'cut'), '--data', join(folder, 'never')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/damaged at line \d+/),
  });
  expect(existsSync(join(folder, 'never'))).toBe(false);

  const env = { DATABASE_URL: await newServerDatabase(), PORT: '0' };
  expect(scorebook(['restore', archive], { env }).status).toBe(0);
  const nodes = await Promise.all([
    startProcess([join(ROOT, 'dist/api/main.mjs')], /running at .*\n/, env),
    startProcess([join(ROOT, 'dist/worker/main.mjs')], /following/, env),
  ]);
  started.push(...nodes);
  const api = apiAt(/http:\S+/.exec(nodes[0].output())![0]);
  expect(await api('GET', 'members')).toEqual(members);
  const { id } = await firstAction(api, await newMatch(api));
  expect((await api<Page<Match>>('GET', 'matches')).items[0]!.id).toBe(id);
});

it('opens a filled demo club beside the real one', async () => {
  await start({ data, demo: true });
  const { items } = await club.api<Page<TournamentSummary>>('GET', 'tournaments');
  expect(new Set(items.map(({ status }) => status))).toEqual(new Set(['draft', 'finished', 'running']));
  expect(club.links).toHaveLength(2);
  await club.end();
  await start({ data });
  expect((await club.api<Page<TournamentSummary>>('GET', 'tournaments')).items).toEqual([]);
});

it("dates a game by the club's time zone, and keeps that date when it is rebuilt in another", async () => {
  // In this zone it is another day than in UTC, and will stay that day for an hour.
  const TZ = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Etc/GMT-14';
  const day = new Date().toLocaleDateString('en-CA', { timeZone: TZ });
  await club.end();
  const { id, playedOn } = await newMatch((await start({ data, env: { TZ } })).api);
  await club.end();
  expect(scorebook(['rebuild', '--data', data]).status).toBe(0);
  const { items } = await (await start({ data })).api<Page<Match>>('GET', 'matches');
  expect([playedOn, items.find((each) => each.id === id)?.playedOn]).toEqual([day, day]);
});
