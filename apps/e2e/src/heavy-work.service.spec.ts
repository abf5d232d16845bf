import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Created, ImportReport } from '@scorebook/contracts';
import { newServerDatabase } from '@scorebook/event-store/testing';
import pg from 'pg';
import {
  ADMIN_TOKEN,
  PROGRAM,
  scorebook,
  scratchDirectory,
  startClub,
  startProcess,
  type RunningClub,
} from './club-process';

const MEGABYTE = 2 ** 20;
/** Enough events for the commands to report their progress. */
const GAMES = 3500;

const folder = scratchDirectory();
const game = (moves: string, round = 1) => `[White "Ann"]\n[Black "Bob"]\n[Round "${round}"]\n\n${moves} 1-0\n\n`;
let env: { DATABASE_URL: string; NODE_OPTIONS: string };
let club: RunningClub;

beforeAll(async () => {
  env = { DATABASE_URL: await newServerDatabase(), NODE_OPTIONS: '--max-old-space-size=200' };
  club = await startClub({ data: folder, env });
});
afterAll(async () => {
  await club.end();
  rmSync(folder, { recursive: true, force: true });
});

async function valueIn(url: string, query: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(`SELECT (${query})::text AS value`).finally(() => client.end())).rows[0].value;
}

describe('with a small heap, a club refuses', () => {
  const post = (path: string, body: unknown) => club.api('POST', path, body);
  const findingsOn = async (file: string) => JSON.stringify(await post('imports', Buffer.from(file)));

  /** Sends the headers alone, so an answer shows that the body was not waited for. */
  const announce = (path: string, bytes: number) =>
    new Promise<string>((resolve, reject) => {
      const headers = {
        authorization: `Bearer ${ADMIN_TOKEN}`,
        'content-type': 'application/json',
        'content-length': bytes,
      };
      const sending = request(`${club.url}/api/${path}`, { method: 'POST', headers }, (response) =>
        resolve(text(response).finally(() => sending.destroy())),
      );
      sending.on('error', reject).flushHeaders();
    });

  it('a request or a file that is too large, before reading it', async () => {
    expect(await announce('members', MEGABYTE + 1)).toMatch(/body-too-large.*1 MB|1 MB.*body-too-large/);
    expect(await announce('imports', 50 * MEGABYTE + 1)).toMatch(/file-too-large.*50 MB|50 MB.*file-too-large/);
  });

  it('a game with too many plies, or variations nested too deep', async () => {
    expect(await findingsOn(game('Nf3 Nf6 Ng1 Ng8 '.repeat(500_000)))).toMatch(/10,?000/);
    expect(await findingsOn(game(`1. e4 ${'(1. d4 '.repeat(300_000)}${')'.repeat(300_000)}`))).toMatch(
      /limit of 100\b/,
    );
  });

  it('a tournament with too many players or rounds', async () => {
    const players: string[] = [];
    for (let n = 0; n < 101; n++) players.push((await club.api<Created>('POST', 'members', { name: `P ${n}` })).id);
    const swiss = { name: 'Open', kind: 'chess', format: 'swiss', rounds: 5, players };
    const crowd = Array.from({ length: 25_000 }, () => randomUUID());
    await expect(post('tournaments', { ...swiss, players: crowd })).rejects.toThrow(/: 4\d\d .*2,?000/);
    await expect(post('tournaments', { ...swiss, rounds: 1e9 })).rejects.toThrow(/: 4\d\d .*\b50\b/);
    const league = { ...swiss, format: 'round-robin', rounds: undefined };
    await expect(post('tournaments', league)).rejects.toThrow(/: 4\d\d .*\b100\b/);
  });

  it('a name or a reason that is too long, or a list of a great many wrong values', async () => {
    const long = 'x'.repeat(MEGABYTE - 100);
    await expect(post('members', { name: long })).rejects.toThrow(/: 4\d\d .*\b200\b/);
    const ruling = { type: 'annul', reason: long };
    await expect(post(`matches/${randomUUID()}/rulings`, ruling)).rejects.toThrow(/: 4\d\d .*5,?000/);
    const wrong = { name: 'Open', kind: 'chess', format: 'swiss', players: Array(500_000).fill(0) };
    await expect(post('tournaments', wrong)).rejects.toThrow(/: 4\d\d .*players/);
  });
});

describe('long work that is killed once it has shown progress', () => {
  const TABLES = `SELECT md5(string_agg(m::text, '' ORDER BY id)) || count(*) FROM (SELECT id, summary FROM matches) m`;

  async function killAt(progress: RegExp, args: string[], variables = env) {
    const started = await startProcess([PROGRAM, ...args], progress, variables);
    await started.end('SIGKILL');
    expect(started.output()).not.toMatch(/Rebuilt|Restored/);
  }

  it('an import is finished by sending the file again', async () => {
    const file = Buffer.from(Array.from({ length: GAMES }, (_, n) => game('1. e4 e5', n + 2)).join(''));
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, accept: 'application/x-ndjson' };
    const { body } = await fetch(`${club.url}/api/imports`, { method: 'POST', headers, body: file });
    const reader = body!.getReader();
    let heard = '';
    while (!heard.includes('"saving"')) heard += Buffer.from((await reader.read()).value!).toString();
    expect(heard).toMatch(/^{"progress":{"bytes":\d+/);
    await club.end('SIGKILL');
    await reader.cancel().catch(() => {});

    club = await startClub({ data: folder, env });
    const { added, duplicates, refused } = await club.api<ImportReport>('POST', 'imports', file);
    expect([added > 0, duplicates > 0, added + duplicates, refused]).toEqual([true, true, GAMES, 0]);
    await club.api('GET', 'matches');
    await club.end();
  });

  it('a rebuild leaves the tables as they were', async () => {
    const before = await valueIn(env.DATABASE_URL, TABLES);
    await killAt(/Rebuilding the tables: \d+%/, ['rebuild']);
    expect(await valueIn(env.DATABASE_URL, TABLES)).toBe(before);
  });

  it('a restore leaves the club empty, and can be run again', async () => {
    const archive = join(folder, 'club.jsonl');
    expect(scorebook(['export', '--out', archive], { env }).status).toBe(0);
    const target = { ...env, DATABASE_URL: await newServerDatabase() };
    await killAt(/Rebuilding the tables: \d+%/, ['restore', archive], target);
    expect(await valueIn(target.DATABASE_URL, 'SELECT count(*) FROM events')).toBe('0');

    const { status, stderr } = scorebook(['restore', archive], { env: target });
    expect(status).toBe(0);
    expect(stderr).toMatch(/Checking the archive: 100%\n.*Loading the archive: 100%\n.*tables: 100%\n$/s);
    expect(await valueIn(target.DATABASE_URL, TABLES)).toBe(await valueIn(env.DATABASE_URL, TABLES));
  });
});
