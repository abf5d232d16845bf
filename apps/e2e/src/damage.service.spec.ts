import { execSync } from 'node:child_process';
import { hash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import type { ClubStatus, Created, Member, Page, PersonalLink } from '@scorebook/contracts';
import { openDatabase } from '@scorebook/event-store';
import { scratchFolder } from '@scorebook/event-store/testing';
import { FEATURES } from '@scorebook/server';
import { eventually } from './browser/reading';
import { scorebook, startClub, type RunningClub } from './club-process';
import { endAfterAll } from './operations/processes';
import { play } from './released/directory';

const MEMBERS = 60;
const folder = scratchFolder();
const keep = endAfterAll();
/** Stopped properly, and killed. */
const [closed, killed] = [join(folder, 'closed'), join(folder, 'killed')];
const tableFiles: Record<string, string> = {};
let [copies, token] = [0, ''];

const count = async ({ api }: RunningClub) => (await api<Page<Member>>('GET', 'members?limit=100')).items.length;

function copyOf(directory: string) {
  const copy = join(folder, `Anna's club ${++copies}`);
  fs.cpSync(directory, copy, { recursive: true });
  return copy;
}

function contentOf(directory: string) {
  const digest = (path: string) => (fs.statSync(path).isFile() ? hash('sha1', fs.readFileSync(path)) : '');
  const names = fs.readdirSync(directory, { recursive: true, encoding: 'utf8' }).sort();
  return names.map((name) => `${name} ${digest(join(directory, name))}`).join('\n');
}

const remove = (path: string) => fs.rmSync(path, { recursive: true });
const halve = (path: string) => fs.truncateSync(path, fs.statSync(path).size >> 1);

function expectRefused(data: string, cause: RegExp, args = ['serve', '--port', '0'], env = {}) {
  const before = contentOf(data);
  const { status, stderr } = scorebook([...args, '--data', data], { env });
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/ restore .*scorebook-.*\.jsonl'? --data /);
  expect(status).toBe(1);
  expect(contentOf(data) === before).toBe(true);
  return stderr;
}

/** Types the restore command into a shell, and starts the club that the advice names. */
async function follow(advice: string) {
  const [restore, serve] = advice.match(/(?<=^ {2})node .*/gm)!;
  execSync(restore!, { env: { ...process.env, DATABASE_URL: '' }, stdio: 'pipe' });
  return keep(await startClub({ data: execSync(`printf %s ${serve!.split('--data ')[1]}`).toString() }));
}

beforeAll(async () => {
  const club = keep(await startClub({ data: closed }));
  const { id } = await club.api<Created>('POST', 'members', { name: 'Admin', role: 'admin' });
  ({ token } = await club.api<PersonalLink>('POST', `members/${id}/link`));
  for (let n = 1; n < MEMBERS; n++) await club.api('POST', 'members', { name: `Member ${n}` });
  // A start pauses a running clock, which is a write.
  const players = (await club.api<Page<Member>>('GET', 'members?limit=2')).items.map((member) => member.id);
  const timed = await club.api<Created>('POST', 'matches', {
    kind: 'backgammon',
    length: 1,
    players,
    clock: { type: 'delay' },
  });
  await play(club, timed.id, 4);
  await club.api('POST', 'club/backups');
  await club.end();
  const database = await openDatabase({ directory: closed }, FEATURES.migrations);
  for (const table of ['events', 'people']) {
    const [row] = await database.query<{ file: string }>(`SELECT pg_relation_filepath($1) AS file`, [table]);
    tableFiles[table] = join('database', row!.file);
  }
  await database.close();
  fs.cpSync(closed, killed, { recursive: true });
  await keep(await startClub({ data: killed })).end('SIGKILL');
});

describe('a directory that is not a sound club', () => {
  it('is refused untouched for each top-level file or folder of the database that is missing or cut short', async () => {
    const directory = copyOf(closed);
    const [database, aside] = [join(directory, 'database'), join(folder, 'aside')];
    const whole = contentOf(directory);
    for (const name of fs.readdirSync(database).filter((each) => !/^(postmaster|inventory|opened-by)/.test(each))) {
      const path = join(database, name);
      fs.renameSync(path, aside);
      await expect(openDatabase({ directory })).rejects.toThrow(`${name} is missing`);
      expect(fs.existsSync(path)).toBe(false);
      for (const bytes of fs.statSync(aside).isFile() ? [0, fs.statSync(aside).size >> 1] : []) {
        fs.writeFileSync(path, fs.readFileSync(aside).subarray(0, bytes));
        await expect(openDatabase({ directory })).rejects.toThrow(`${name} is cut short`);
      }
      fs.renameSync(aside, path);
    }
    expect(contentOf(directory) === whole).toBe(true);
  });

  it('is refused by every command, keeps a good export, and is whole once the file is back', async () => {
    const [data, out] = [copyOf(closed), join(folder, 'good.jsonl')];
    expect(scorebook(['export', '--data', data, '--out', out]).status).toBe(0);
    const good = fs.readFileSync(out, 'utf8');
    remove(join(data, 'database/PG_VERSION'));
    for (const args of [
      ['serve', '--port', '0'],
      ['export', '--out', out],
      ['rebuild'],
      ['restore', out],
      ['admin-link'],
    ])
      expectRefused(data, /PG_VERSION is missing/, args);
    expect(fs.readFileSync(out, 'utf8')).toBe(good);
    fs.copyFileSync(join(closed, 'database/PG_VERSION'), join(data, 'database/PG_VERSION'));
    const club = keep(await startClub({ data }));
    expect(await count(club)).toBe(MEMBERS);
    await club.end();
  });

  it('names the latest backup that is sound, in commands that work, when its database is gone', async () => {
    const data = copyOf(closed);
    fs.writeFileSync(join(data, 'backups/scorebook-2099-01-01T000000Z-0123456789ab-99.jsonl'), '{"scorebook":"arch');
    remove(join(data, 'database'));
    fs.mkdirSync(join(data, 'database'));
    expectRefused(data, /"database" is empty/);
    for (const name of ['database', 'lock']) remove(join(data, name));
    expectRefused(data, /"database" is missing/, ['export', '--out', join(data, 'out')]);
    const club = await follow(expectRefused(data, /"database" is missing/));
    expect(await count(club)).toBe(MEMBERS);
    await club.end();
  });

  it('is told from a first start that was cut short, where the backups are on another drive', async () => {
    const [data, env] = [copyOf(closed), { SCOREBOOK_BACKUP_DIR: join(folder, 'stick') }];
    fs.renameSync(join(data, 'backups'), env.SCOREBOOK_BACKUP_DIR);
    remove(join(data, 'database'));
    expectRefused(data, /"database" is missing/, undefined, env);
    fs.mkdirSync(join(data, 'database.new'));
    await keep(await startClub({ data, env })).end();
  });

  const lastWal = (data: string) =>
    join(data, 'database/pg_wal', fs.readdirSync(join(data, 'database/pg_wal')).sort()[0]!);
  it.each<[string, (data: string) => void]>([
    ['a piece of its WAL cut short', (data) => halve(lastWal(data))],
    ['its list of commits gone', (data) => remove(join(data, 'database/pg_xact/0000'))],
    ['its names emptied', (data) => fs.truncateSync(join(data, tableFiles.people!))],
    ['its log emptied', (data) => fs.truncateSync(join(data, tableFiles.events!))],
  ])('is refused untouched after a crash, with %s', (_, damage) => {
    const data = copyOf(killed);
    damage(data);
    expectRefused(data, /is not a sound club/);
  });
});

it('says where a log with one changed byte is damaged, records nothing more, and keeps its backups', async () => {
  const data = copyOf(closed);
  const page = fs.readFileSync(join(data, tableFiles.events!));
  page[page.indexOf('member.joined', 8192)] = 0x4d;
  fs.writeFileSync(join(data, tableFiles.events!), page);
  const [backups, out] = [contentOf(join(data, 'backups')), join(data, 'out')];
  for (const args of [['export', '--out', out], ['rebuild']])
    expect(scorebook([...args, '--data', data])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/log is damaged at event \d+\.\nThe latest sound backup/),
    });
  expect(fs.existsSync(out)).toBe(false);

  const club = keep(await startClub({ data, env: { SCOREBOOK_BACKUP_SECONDS: '1', SCOREBOOK_BACKUP_KEEP: '2' } }));
  const position = Number(/log is damaged at event (\d+)/.exec(club.output())![1]);
  expect(await club.api('GET', 'health')).toMatchObject({
    halted: expect.arrayContaining(['log']),
    damage: { position },
  });
  await expect(club.api('GET', 'health/ready')).rejects.toThrow(/503 .*log-damaged/);
  await expect(club.api('POST', 'members', { name: 'Late' })).rejects.toThrow(/503 .*log-damaged/);
  expect(await club.api('POST', 'club/backups')).toMatchObject({ fault: { cause: 'log-damaged', position } });
  await eventually(async () =>
    expect((await club.api<ClubStatus>('GET', 'club/status')).damage?.wayBack?.commands).toHaveLength(2),
  );
  expect(await club.api('POST', 'session/link', { token })).toMatchObject({ viewer: { role: 'admin' } });
  await club.end();
  expect(contentOf(join(data, 'backups'))).toBe(backups);
  expect(await count(await follow(club.output()))).toBe(MEMBERS);
});
