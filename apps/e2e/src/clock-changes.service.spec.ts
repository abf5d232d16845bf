import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Match } from '@scorebook/contracts';
import { scorebook, scratchDirectory, startClub, type RunningClub } from './club-process';

const [HOUR, DAY] = [3600, 86_400];
const folder = scratchDirectory();
const [data, setting] = [join(folder, 'club'), join(folder, 'time')];
let club: RunningClub;
let wrongBy = 0;

/** Sets the wall clock that the server's process gets from the system. */
function moveClock(seconds: number) {
  wrongBy += seconds;
  writeFileSync(`${setting}.new`, `${wrongBy < 0 ? '' : '+'}${wrongBy}`);
  renameSync(`${setting}.new`, setting);
}

async function start() {
  const library = readdirSync('/usr/lib')
    .map((name) => `/usr/lib/${name}/faketime/libfaketimeMT.so.1`)
    .find(existsSync);
  if (!library) throw new Error('This suite needs libfaketime');
  const env = {
    LD_PRELOAD: library,
    FAKETIME_TIMESTAMP_FILE: setting,
    FAKETIME_NO_CACHE: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
  };
  club = await startClub({ data, env });
}

const read = ({ id }: Match) => club.api<Match>('GET', `matches/${id}`);
const act = ({ id, toAct, version, actions }: Match) =>
  club.api<Match>('POST', `matches/${id}/actions`, { player: toAct, version, action: actions[0] });

async function timed(clock: object) {
  const member = async (name: string) =>
    (await club.api<{ id: string }>('POST', 'members', { name: `${name} ${Math.random()}` })).id;
  const began = performance.now();
  const match = await act(
    await act(
      await club.api<Match>('POST', 'matches', {
        kind: 'chess',
        players: [await member('A'), await member('B')],
        clock,
      }),
    ),
  );
  return { ...match, began };
}

/** White has been charged at least so much, and no more than has really passed. */
async function expectCharged(match: Match & { began: number }, fullSeconds: number, leastMs: number) {
  const charged = fullSeconds * 1000 - (await read(match)).clock!.remainingMs[0];
  expect(charged).toBeGreaterThanOrEqual(leastMs);
  expect(charged).toBeLessThanOrEqual(performance.now() - match.began + 50);
}

async function until(match: Match, holds: (current: Match) => unknown) {
  while (!holds(await read(match))) await sleep(100);
}

beforeAll(async () => {
  moveClock(0);
  await start();
});

afterAll(async () => {
  await club.stop();
  rmSync(folder, { recursive: true, force: true });
});

it.each([-HOUR, 4])('keeps the time and lets the flag fall when the clock is moved by %d seconds', async (seconds) => {
  const [long, short] = [
    await timed({ type: 'increment', seconds: 600 }),
    await timed({ type: 'increment', seconds: 2 }),
  ];
  await sleep(1000);
  moveClock(seconds);
  await expectCharged(long, 600, 950);
  await until(short, ({ result }) => result?.reason === 'time');
  const { clock } = await act(await read(long));
  expect(Math.abs(Date.parse(clock!.now) - Date.now() - wrongBy * 1000)).toBeLessThan(60_000);
  await expectCharged(long, 600, 1950);
});

it('leaves a one-day game one day after three days forward and back', async () => {
  const [slow, live] = [await timed({ type: 'days', days: 1 }), await timed({ type: 'increment', seconds: 600 })];
  moveClock(3 * DAY);
  await until(slow, ({ version }) => version > slow.version);
  await until(live, ({ clock }) => clock!.paused === 'outage');
  moveClock(-3 * DAY);
  await expectCharged(slow, DAY, 0);
  await expectCharged(live, 600, 0);
  await act(await act(await act(await read(live))));
  expect((await act(await read(slow))).clock!.remainingMs[0]).toBe(DAY * 1000);
});

it.each([
  [-DAY, 'SIGKILL'],
  [10 * DAY, 'SIGTERM'],
] as const)('keeps the time when the clock is moved by %d seconds after %s', async (seconds, signal) => {
  const [slow, live] = [await timed({ type: 'days', days: 1 }), await timed({ type: 'increment', seconds: 600 })];
  await sleep(2500);
  await club.end(signal);
  moveClock(seconds);
  await start();
  await expectCharged(slow, DAY, 500);
  await expectCharged(live, 600, 500);
  expect((await act(await act(await read(live)))).clock).toMatchObject({ paused: null, running: 0 });
  await act(await read(slow));
});

it('verifies a log that was written while the clock was moved', async () => {
  await club.end();
  const archive = join(folder, 'archive');
  expect(scorebook(['export', '--data', data, '--out', archive]).status).toBe(0);
  expect(scorebook(['verify', archive])).toMatchObject({ status: 0 });
});
