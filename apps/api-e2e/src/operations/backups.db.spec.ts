import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditEntry, BackupStatus, Match, MatchDice, Page } from '@scorebook/contracts';
import { newLocation, scratchFolder } from '@scorebook/event-store/testing';
import { commitTo, hashText } from '@scorebook/ledger';
import { exportClub, restoreClub } from '@scorebook/server';
import { ClubConfig } from '@scorebook/server-kernel';
import { Backups } from '@scorebook/server-operations';
import { bodiesIn, fileOf, linesIn, withEvents } from '@scorebook/verify/forger';
import { until } from '../analysis/bench';
import { TestClub, useClub } from '../testing/test-club';
import { soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const folder = scratchFolder();
const directory = join(folder, 'backups');
const files = () => readdirSync(directory).filter((name) => name.endsWith('.jsonl'));
const textOf = (name: string) => readFileSync(join(directory, name), 'utf8');
const backUp = (at = test) => at.root.call<BackupStatus>('POST', 'club/backups');
const schedule = ({ club }: TestClub) =>
  Object.assign(club.app.get(ClubConfig), { backups: { directory, everyMs: 3_600_000, keep: 20 } });

function saved(text: string) {
  writeFileSync(join(folder, 'saved'), text);
  return join(folder, 'saved');
}

async function withRestored(backup: string, work: (restored: TestClub) => Promise<void>) {
  const location = await newLocation();
  await restoreClub(location, saved(backup));
  const restored = await new TestClub().open(location);
  await work(restored).finally(() => restored.club.close());
}

/** Only one program at a time can have the embedded database open. */
async function restart(meanwhile?: () => Promise<unknown>) {
  await test.club.close();
  await meanwhile?.();
  schedule(await test.open(test.location));
}

const exportAll = () => restart(() => exportClub(test.location, join(folder, 'export'), 'private'));

beforeAll(() => schedule(test));
afterEach(() => jest.restoreAllMocks());

describe('the dice of a match in play', () => {
  const holdsSeedOf = (file: string, { dice }: Match) =>
    file.match(/[0-9a-f]{32,}/g)!.some((word) => commitTo(word) === dice!.commitments.at(-1));

  it('are in no download, automatic backup or export, before the first roll or later', async () => {
    const matches = [await test.match(), await test.root.play((await test.match()).id, 8)];
    const over = await test.root.play((await test.match()).id);
    await backUp();
    await exportAll();
    const exported = readFileSync(join(folder, 'export'), 'utf8');
    for (const file of [await test.root.get<string>('club/archive'), textOf(files()[0]!), exported])
      expect([...matches, over].map((match) => holdsSeedOf(file, match))).toEqual([false, false, true]);
  });

  it('go on after two restores in a row, and the record counts the rolls that it cannot prove', async () => {
    const { id } = await test.root.play((await test.match()).id, 6);
    await withRestored(await test.root.get('club/archive'), async (first) => {
      await first.root.play(id, 6);
      const earlier = (await first.root.get<MatchDice>(`matches/${id}/dice`)).rolls.length;
      await withRestored(await first.root.get('club/archive'), async ({ root }) => {
        await root.play(id);
        const { tally, notProven } = await soundVerdictOn(await root.get<string>(`matches/${id}/record`));
        const { rolls } = await root.get<MatchDice>(`matches/${id}/dice`);
        expect(tally).toMatchObject({ lostDraws: earlier, draws: rolls.length - earlier, playedResults: 1 });
        expect(notProven).toContainEqual(expect.objectContaining({ code: 'seed-lost' }));
        await soundVerdictOn(await root.get<string>('club/archive'));
      });
    });
  });

  it('get a new seed, once, before they roll again if a backup of 0.1.0 can hold the old one', async () => {
    const { id } = await test.root.play((await test.match()).id, 6);
    await test.club.database.query(`UPDATE dice_seeds SET backed_up = true WHERE match_id = $1`, [id]);
    await restart();
    const earlier = (await test.root.get<MatchDice>(`matches/${id}/dice`)).rolls.length;
    await test.root.play(id);
    const { rolls } = await test.root.get<MatchDice>(`matches/${id}/dice`);
    expect(rolls.map(({ seed }) => seed)).toEqual(rolls.map((_, n) => Number(n >= earlier)));
    const { tally } = await soundVerdictOn(await test.root.get<string>(`matches/${id}/record`));
    expect(tally).toMatchObject({ draws: rolls.length, renewedSeeds: 1 });
  });
});

it('backs up notes, although they add nothing to the log', async () => {
  const author = await test.signedIn();
  const { id } = await test.root.play((await test.match({ kind: 'chess' })).id, 4);
  await backUp();
  const notes = { start: { comment: 'Worth keeping' }, moves: [] };
  await author.call('PUT', `matches/${id}/games/1/notes`, { notes, shared: false, revision: 0 });
  await backUp();
  await withRestored(textOf(files().sort().at(-1)!), async (restored) => {
    const { token } = await restored.root.call<{ token: string }>('POST', `members/${author.id}/link`);
    const again = await restored.visitor().signIn('session/link', { token });
    expect(await again.get(`matches/${id}/notes`)).toMatchObject({ own: [{ notes }] });
  });
  // Notes from the same second as the last backup would be reason for another.
  await author.call('PUT', `matches/${id}/games/1/notes`, {
    notes: { start: {}, moves: [] },
    shared: false,
    revision: 1,
  });
});

it('shows everyone who took a backup and how, and takes no further backup for that', async () => {
  const admin = await test.signedIn('admin');
  await admin.call('POST', 'club/backups');
  await admin.get('club/archive');
  await exportAll();
  const { items } = await test.visitor().get<Page<AuditEntry>>('audit?limit=3');
  expect(items).toMatchObject([
    { type: 'club.backup-taken', params: { by: 'export' } },
    { type: 'club.backup-taken', params: { by: 'download' }, by: { id: admin.id } },
    { type: 'club.backup-taken', params: { by: 'folder' }, by: { id: admin.id } },
  ]);
  const before = files();
  expect(await backUp()).toMatchObject({ eventsSince: 0 });
  expect(files()).toEqual(before);
});

describe('a restore', () => {
  let backup: string;
  beforeAll(async () => void (backup = await test.root.get('club/archive')));

  function rechecked(edit: (text: string) => string) {
    const text = edit(fileOf(linesIn(backup).slice(0, -1)));
    return text + fileOf([JSON.stringify({ end: hashText(text) })]);
  }
  const replaced = (pattern: RegExp, by: string) => () => rechecked((text) => text.replace(pattern, by));
  const otherWinner = () =>
    withEvents(
      backup,
      bodiesIn(backup).map((body) =>
        body.type === 'match.finished'
          ? { ...body, data: { ...body.data, winner: 1 - Number(body.data.winner) } }
          : body,
      ),
    );

  it.each<[string, () => string]>([
    ['a changed winner, hashed again', otherWinner],
    ['no signature', replaced(/^\{"checkpoint".*\n/m, '')],
    ['another signing key', replaced(/(?<="secret":")\w+/, 'ab'.repeat(32))],
    ['no signing key', replaced(/^\{"table":"signing_key".*\n/m, '')],
    ['a chosen dice seed', replaced(/"seeds":\[""\]/, '"seeds":["chosen"]')],
    ['no seeds for a match in play', replaced(/^.*"seeds":\[""\].*\n/m, '')],
    ['a seed marked as needing no renewal', replaced(/"epoch":"\w+"(?=,"seeds":\[""\])/, '"epoch":null')],
  ])('refuses a backup with %s, as verify does, and creates nothing', async (_, forged) => {
    expect(await verdictOn(forged())).toMatchObject({ ok: false });
    const refused = restoreClub({ directory: join(folder, 'never', 'club') }, saved(forged()));
    await expect(refused).rejects.toMatchObject({ fault: 'input', message: expect.stringMatching(/at line \d+/) });
    expect(existsSync(join(folder, 'never'))).toBe(false);
  });

  it('leaves nothing behind when a row fails only as it is loaded', async () => {
    const twice = saved(replaced(/^\{"table":"people".*\n/m, '$&$&')());
    await expect(restoreClub({ directory: join(folder, 'never', 'club') }, twice)).rejects.toThrow('does not fit');
    expect(existsSync(join(folder, 'never'))).toBe(false);
  });
});

it('exports no database that holds no club, and no empty club over a file', async () => {
  const [location, good] = [await newLocation(), saved('good')];
  const nowhere = 'url' in location ? location : { directory: scratchFolder() };
  for (let tries = 0; tries < 2; tries++)
    await expect(exportClub(nowhere, good, 'private')).rejects.toThrow('There is no club');
  await (await new TestClub().open(location)).club.close();
  await expect(exportClub(location, good, 'private')).rejects.toThrow('This club is empty');
  expect(readFileSync(good, 'utf8')).toBe('good');
});

it('reminds of a copy until an admin has made one, and again when that is old and the club has changed', async () => {
  const status = () => test.root.get<BackupStatus>('club/backups');
  await test.member();
  // A PostgreSQL server has its own means of backup.
  const due = test.club.database.embedded;
  expect(await backUp()).toMatchObject({ copyDue: due, elsewhere: null });
  const { latest, ...copied } = await test.root.call<BackupStatus>('POST', 'club/backups/copied');
  expect(copied).toMatchObject({ copyDue: false, elsewhere: latest });
  await test.club.database.query(`UPDATE last_copy SET taken_at = taken_at - interval '7 days'`);
  expect((await status()).copyDue).toBe(false);
  await test.member();
  expect((await status()).copyDue).toBe(due);
});

describe('an erasure', () => {
  const holders = (name: string) => files().filter((file) => textOf(file).includes(name));

  it('keeps the old backups while no new one can be written, and is carried out by the next start', async () => {
    jest.spyOn(console, 'error').mockImplementation(() => {});
    const leaver = await test.member('Yann Leaver');
    await backUp();
    await test.root.call('DELETE', `members/${leaver}`);
    await test.club.database.query(`ALTER TABLE passwords RENAME TO away`);
    expect(await backUp()).toMatchObject({ fault: { cause: 'other' } });
    expect(holders('Yann Leaver')).toHaveLength(1);
    await test.club.database.query(`ALTER TABLE away RENAME TO passwords`);

    await restart();
    await test.club.app.get(Backups).start();
    await restart();
    expect(holders('Yann Leaver')).toEqual([]);
    await soundVerdictOn(textOf(files()[0]!));
  });

  it("reaches the backups at once, those from before a restore too, and no other club's", async () => {
    const leaver = await test.member('Zed Leaver');
    await backUp();
    const foreign = 'scorebook-2020-01-01T000000Z-0123456789ab-1.jsonl';
    writeFileSync(join(directory, foreign), '{"scorebook":"archive"}\n{"position":1,"hash":"another"}\n');
    await withRestored(await test.root.get('club/archive'), async (restored) => {
      schedule(restored);
      await restored.club.app.get(Backups).start();
      await backUp(restored);
      expect(holders('Zed Leaver')).toHaveLength(2);
      await restored.root.call('DELETE', `members/${leaver}`);
      await until(() => files().length === 2);
    });
    expect(holders('Zed Leaver')).toEqual([]);
    expect(files()).toEqual([foreign, expect.any(String)]);
  });
});

it('takes an altered event for a damaged log, on a database that notices nothing itself', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const [id, before] = [await test.member(), files()];
  await test.club.database.query(`ALTER TABLE events DISABLE TRIGGER append_only`);
  await test.club.database.query(`UPDATE events SET body = replace(body, '"at":"2', '"at":"3') WHERE position = 7`);
  expect(await backUp()).toMatchObject({ fault: { cause: 'log-damaged', position: 7 } });
  expect(await test.root.refusal('DELETE', `members/${id}`)).toBe('503 log-damaged');
  expect(await test.root.refusal('GET', 'club/archive')).toBe('503 log-damaged');
  expect(files()).toEqual(before);
});
