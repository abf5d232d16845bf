import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { BackupStatus, Created, Member, Page, PersonalLink, Tournament } from '@scorebook/contracts';
import { newServerDatabase, scratchFolder } from '@scorebook/event-store/testing';
import { eventually } from './browser/reading';
import { ADMIN_TOKEN, PROGRAM, ROOT, scorebook, startClub, startProcess, type RunningClub } from './club-process';
import { endAfterAll, logOf, monitorOf } from './operations/processes';

const folder = scratchFolder();
const data = join(folder, 'club');
const keep = endAfterAll();
const start = async (options: Parameters<typeof startClub>[0] = { data }) => keep(await startClub(options));

const addMember = async ({ api }: RunningClub) => (await api<Created>('POST', 'members', { name: 'Anna' })).id;

async function expectMembers({ api }: RunningClub, ids: string[]) {
  for (const id of ids) expect(await api<Member>('GET', `members/${id}`)).toMatchObject({ id, name: 'Anna' });
}

/** Four writers go on until each has failed. Gives what was acknowledged, and the failures. */
async function writeUntilFailure(club: RunningClub, after: (acknowledged: number) => unknown) {
  const acknowledged: string[] = [];
  async function write(): Promise<never> {
    for (;;) await after(acknowledged.push(await addMember(club)));
  }
  const failures = await Promise.all([1, 2, 3, 4].map(() => write().catch(String)));
  return { acknowledged, failures };
}

it('names every bad setting at once, repeats no secret, and exits with 2', () => {
  const env = { DATABASE_URL: 'mysql://club:secret@db/club', KAFKA_BROKERS: 'kafka', SCOREBOOK_GNUBG_DEPTH: '9' };
  const { status, stderr } = scorebook(['serve', '--data', data], { env });
  expect(stderr.match(/^\w+(?= must)/gm)).toEqual(Object.keys(env));
  expect([status, stderr.includes('secret'), existsSync(data)]).toEqual([2, false, false]);
});

it('keeps no club where an install would delete it', () => {
  const doomed = join(folder, 'node_modules', 'scorebook', 'data');
  const { status, stderr } = scorebook(['serve', '--port', '0', '--data', doomed]);
  expect([status, stderr, existsSync(doomed)]).toEqual([2, expect.stringContaining('inside node_modules'), false]);
});

it('backs itself up while it is written to, and after kill -9 both the club and the backups are whole', async () => {
  const club = await start({ data, env: { SCOREBOOK_BACKUP_SECONDS: '1' } });
  const { acknowledged } = await writeUntilFailure(club, async (count) => {
    if (count > 20 && (await club.api<BackupStatus>('GET', 'club/backups')).latest) club.child.kill('SIGKILL');
  });
  await club.end();
  const backups = readdirSync(join(data, 'backups')).filter((name) => name.endsWith('.jsonl'));
  expect(scorebook(['verify', join(data, 'backups', backups.at(-1)!)]).status).toBe(0);
  const again = await start();
  await expectMembers(again, acknowledged);
  await again.end();
});

it('answers a failing write with an error, stops with the cause, and opens whole afterwards', async () => {
  const club = await start();
  const exited = once(club.child, 'close');
  const limitFiles = (size: string) => execFileSync('prlimit', ['--pid', String(club.child.pid), `--fsize=${size}:`]);
  const acknowledged: string[] = [];
  let failures: string[] = [];
  // A table that cannot grow fails only its own statement, so this goes on until the database's log is the one to fail.
  for (let tries = 0; tries < 20 && failures.every((failure) => / 500 /.test(failure)); tries++) {
    limitFiles('unlimited');
    // That log is written further into its file than this.
    const written = await writeUntilFailure(club, (count) => count === 10 && limitFiles('1000'));
    acknowledged.push(...written.acknowledged);
    failures = written.failures;
  }
  expect(failures).toContainEqual(expect.stringMatching(/503 .*database-unavailable/));
  expect(await exited).toEqual([1, null]);
  expect(club.output()).toMatch(/has stopped \(could not write .*\)\. Free some space.*\n$/);
  const serve = [process.execPath, PROGRAM, 'serve', '--data', data, '--port', '0'];
  const env = { ...process.env, DATABASE_URL: '' };
  const stillFull = spawnSync('prlimit', ['--fsize=1000', ...serve], { encoding: 'utf8', env, timeout: 60_000 });
  expect(stillFull).toMatchObject({ status: 2, stderr: expect.stringMatching(/cannot be opened \(could not write /) });

  const again = await start();
  await expectMembers(again, [...acknowledged, await addMember(again)]);
  await again.end();
});

it('moves a club to PostgreSQL and back, with the same standings, ratings and fingerprint', async () => {
  const club = await start();
  const players = (await club.api<Page<Member>>('GET', 'members?limit=5')).items.map(({ id }) => id);
  const event = { name: 'Open', kind: 'chess', format: 'swiss', rounds: 3, players };
  const path = `tournaments/${(await club.api<Created>('POST', 'tournaments', event)).id}`;
  for (let round = 1; round <= 3; round++) {
    const { fixtures } = await club.api<Tournament>('POST', `${path}/rounds`);
    for (const { id, players: pair } of fixtures.filter(({ status }) => status === 'open'))
      await club.api('PUT', `${path}/fixtures/${id}/result`, { winner: pair[round % 2] });
  }
  const views = [`${path}/standings`, 'ratings/chess/standard', 'checkpoint'];
  const look = (at: RunningClub) => Promise.all(views.map((view) => at.api('GET', view))).finally(() => at.end());
  const original = await look(club);
  expect(original).toMatchObject([{}, { rows: { length: 5 } }, { fingerprint: expect.any(String) }]);

  const [env, back] = [{ DATABASE_URL: await newServerDatabase() }, join(folder, 'back')];
  expect(scorebook(['export', '--data', data, '--out', join(folder, 'out')]).status).toBe(0);
  expect(scorebook(['restore', join(folder, 'out')], { env }).status).toBe(0);
  expect(await look(await start({ data, env }))).toEqual(original);
  expect(scorebook(['export', '--out', join(folder, 'home')], { env }).status).toBe(0);
  expect(scorebook(['restore', join(folder, 'home'), '--data', back]).status).toBe(0);
  expect(await look(await start({ data: back }))).toEqual(original);
}, 300_000);

describe('a process with a JSON log', () => {
  async function launch(args: string[], ready: RegExp, extra = {}) {
    const env = { DATABASE_URL: await newServerDatabase(), SCOREBOOK_MONITOR_PORT: '0', ...extra };
    return keep(await startProcess(args, ready, env));
  }

  async function serve(env: Record<string, string>) {
    const node = await launch([PROGRAM, 'serve', '--port', '0'], /running at .*\n/, {
      SCOREBOOK_LOG_FORMAT: 'json',
      ...env,
    });
    return { ...node, url: /http:\/\/[\d.]+:\d+/.exec(node.output())![0] };
  }

  /** A request whose headers the server has read, and whose body is still to come. */
  async function begin(url: string) {
    const headers = {
      authorization: `Bearer ${ADMIN_TOKEN}`,
      'content-type': 'application/json',
      expect: '100-continue',
    };
    const sending = request(`${url}/api/members`, { method: 'POST', headers });
    await once(sending, 'continue');
    return sending;
  }

  it('drops its readiness, ends its streams and finishes its requests before it stops', async () => {
    const node = await serve({ SCOREBOOK_DRAIN_SECONDS: '2', SCOREBOOK_LOG_LEVEL: 'debug' });
    const ask = (path: string, body?: object) =>
      fetch(`${node.url}/api/${path}`, {
        headers: { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
    const { id } = (await (await ask('members', { name: 'Anna' })).json()) as Created;
    const { token } = (await (await ask(`members/${id}/link`, {})).json()) as PersonalLink;
    await Promise.all([ask('session/link', { token }), ask('people?name=Anna'), ask('Anna')]);
    await ask('session', { username: 'Anna', password: 'open sesame' });
    const [stream, unfinished] = [await ask('live'), await begin(node.url)];
    expect((await ask('health/ready')).status).toBe(200);

    const exited = once(node.child, 'close');
    node.child.kill('SIGTERM');
    await eventually(async () => expect(await monitorOf(node)('health/ready')).toMatch(/^503 /));
    expect(await monitorOf(node)('health/live')).toBe('200 live\n');
    expect(await stream.text()).toMatch(/event: ping\nid: \w+:2\ndata: {}\n\n$/);
    const [answer] = (await once(unfinished.end('{"name":"Anna"}'), 'response')) as [IncomingMessage];
    expect([answer.statusCode, JSON.parse(await text(answer))]).toEqual([201, { id: expect.any(String) }]);
    expect(await exited).toEqual([0, null]);

    expect(logOf(node)).toContainEqual(expect.objectContaining({ route: '/api/members/:id/link', status: 201 }));
    for (const secret of ['Anna', 'sesame', token, ADMIN_TOKEN, '/setup/#'])
      expect(node.output()).not.toContain(secret);
  });

  it('does not wait for ever on a request that never ends', async () => {
    const node = await serve({ SCOREBOOK_SHUTDOWN_SECONDS: '4' });
    const cutOff = once(await begin(node.url), 'error');
    await node.end();
    expect(await cutOff).toMatchObject([{ code: 'ECONNRESET' }]);
    expect(logOf(node)).toContainEqual(
      expect.objectContaining({ level: 'warn', msg: expect.stringMatching(/cut off/) }),
    );
  });

  it('has probes and metrics as a worker too', async () => {
    const worker = await launch([join(ROOT, 'dist/worker/main.mjs')], /following.*\n/);
    expect(await monitorOf(worker)('health/ready')).toBe('200 ready\n');
    await eventually(async () => expect(await monitorOf(worker)('metrics')).toContain('duty_owned{duty="members"} 1'));
    await worker.end();
    expect([worker.child.exitCode, logOf(worker)[0]]).toMatchObject([0, { name: 'worker', level: 'info' }]);
  });
});
