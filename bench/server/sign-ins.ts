import { setTimeout as sleep } from 'node:timers/promises';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { median, percentile } from '../harness/measure';
import { Client } from './rig/client';
import { serveClub, using, type ServedClub } from './rig/services';

/** One address may have 30 attempts under way. */
const AT_ONCE = 20;
const PASSWORD = 'a long enough password';
const PAUSE_MS = 10;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure({ admin }: ServedClub, { quick, note }: Workbench): Promise<Row[]> {
  const waves = quick ? 1 : 10;
  note(`${waves * AT_ONCE} sign-ins by password, ${AT_ONCE} at once, while a match is read every ${PAUSE_MS} ms.`);
  const names = Array.from({ length: AT_ONCE }, (_, number) => `Member ${number}`);
  const members: string[] = [];
  for (const username of names) {
    members.push(await admin.addMember(username));
    await admin.call('PUT', `members/${members.at(-1)}/password`, { username, password: PASSWORD });
  }
  const { id } = await admin.call<{ id: string }>('POST', 'matches', { kind: 'chess', players: members.slice(0, 2) });
  const signIn = (username: string): Promise<unknown> =>
    new Client(admin.url).call('POST', 'session', { username, password: PASSWORD });

  const alone: number[] = [];
  for (const name of names) alone.push(await timed(() => signIn(name)));

  const reads: number[] = [];
  const crowd = new AbortController();
  async function keepReading(): Promise<void> {
    for (; !crowd.signal.aborted; await sleep(PAUSE_MS)) reads.push(await timed(() => admin.get(`matches/${id}`)));
  }
  async function signAllIn(): Promise<void> {
    for (let wave = 0; wave < waves; wave++) await Promise.all(names.map(signIn));
  }
  const [total] = await Promise.all([timed(signAllIn).finally(() => crowd.abort()), keepReading()]);
  return [
    { work: 'A sign-in by password, p50', ours: { value: median(alone), unit: 'ms' } },
    { work: 'Sign-ins by password, in a crowd', ours: { value: (1000 * waves * AT_ONCE) / total, unit: 'sign-ins/s' } },
    { work: 'Reading a match meanwhile, p99', ours: { value: percentile(reads, 0.99), unit: 'ms' } },
  ];
}

export const signIns: Benchmark = {
  name: 'sign-ins',
  run: (bench) => using(serveClub(bench.scratch), (club) => measure(club, bench)),
};
