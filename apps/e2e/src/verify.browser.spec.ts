import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Created, Match, Receipt, Tournament } from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import { bodiesIn, signedAnew } from '@scorebook/verify/forger';
import { SigningKey } from '@scorebook/ledger';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { dropFiles } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { scorebook } from './club-process';

const hall = openHall();
let record: string;
let receipt: Receipt;
let altered: string;
let alteredLine: number;

beforeAll(async () => {
  const players = [await hall.addMember('Anna Kovács'), await hall.addMember('Bence Tóth')];
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Cup',
    kind: 'chess',
    format: 'knockout',
    players,
  });
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
  let match = await hall.api<Match>('GET', `matches/${fixtures[0]!.matchId}`);
  for (const move of ['f3', 'e5', 'g4', 'Qh4#']) {
    const action = { player: match.toAct, version: match.version, action: { type: 'move', move } };
    match = await hall.api('POST', `matches/${match.id}/actions`, action);
  }
  while ((await hall.api<Tournament>('GET', `tournaments/${id}`)).status !== 'finished');
  receipt = await hall.api('GET', `checkpoint?stream=tournament:${id}`);
  record = await (
    await hall.visit('/verify/')
  ).evaluate(async (path) => (await fetch(path)).text(), `/api/tournaments/${id}/record`);
  altered = record.replace('"move":"g4"', '"move":"g3"');
  alteredLine = altered.split('\n').findIndex((line) => line.includes('"g3"')) + 1;
});

const fileOf = (name: string, text: string) => ({ name, buffer: Buffer.from(text) });

test('a saved record is checked on a phone over plain HTTP, against a receipt or a fingerprint', async () => {
  const page = await hall.visit('/verify/', PHONE);
  const drop = page.getByText('Choose a record');
  await page.getByText(receipt.key).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save a receipt' }).click(),
  ]);
  await dropFiles(drop, [fileOf('receipt.json', readFileSync(await download.path(), 'utf8'))]);
  await page.getByText('Now choose the record').waitFor();
  await dropFiles(drop, [fileOf('cup.jsonl', record)]);
  await page.getByText('The log has only grown since the receipt').waitFor();
  expect(await page.getByRole('table').getByRole('rowheader').allInnerTexts()).toEqual(['Bence Tóth', 'Anna Kovács']);
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);

  await page.getByRole('button', { name: 'Start again' }).click();
  await dropFiles(drop, [fileOf('cup.jsonl', record)]);
  await page.getByText('The record is sound.').waitFor();
  await page.getByLabel('Fingerprint from paper').fill(`${receipt.size}-00000-00000-00000-00000`);
  await page.keyboard.press('Enter');
  await page.getByText('The log was rewritten').waitFor();
});

test('an altered record fails at its line, in Hungarian too', async () => {
  const page = await hall.visit('/verify/', { ...PHONE, locale: 'hu' });
  await dropFiles(page.getByText('Válaszd ki a jegyzőkönyvet'), [fileOf('cup.jsonl', altered)]);
  const failure = page.getByRole('alert').filter({ hasText: 'nem ment át' });
  expect(await failure.innerText()).toMatch(new RegExp(`${alteredLine}\\. sora.*nem egyezik a lenyomatával`, 's'));
});

test('the command gives the same verdicts, with its exit codes', () => {
  const folder = scratchFolder();
  const saved = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  const [sound, kept] = [saved('cup.jsonl', record), saved('receipt.json', JSON.stringify(receipt))];

  expect(scorebook(['verify', sound, '--receipt', kept, '--key', receipt.key])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/1 {2}Bence Tóth.*Proven.*club’s key.*only grown.*Not proven/s),
  });
  const failed = scorebook(['verify', saved('altered.jsonl', altered), '--json']);
  expect(failed.status).toBe(1);
  expect(JSON.parse(failed.stdout).fault).toMatchObject({ code: 'wrong-hash', line: alteredLine, type: 'chess.moved' });
  const statuses = [
    [saved('cut.jsonl', record.slice(0, -40))],
    [join(folder, 'absent')],
    [folder],
    [sound, '--key', 'x'],
  ];
  expect(statuses.map((args) => scorebook(['verify', ...args]).status)).toEqual([1, 2, 2, 2]);
});

test('a sound record is undecided against a later match’s receipt, whose file is named after that match', async () => {
  const players = [await hall.addMember('Cili Nagy'), await hall.addMember('Dénes Kis')];
  const { id, version } = await hall.api<Match>('POST', 'matches', { kind: 'chess', players });
  await hall.api('POST', `matches/${id}/actions`, { player: players[0], version, action: { type: 'concede' } });
  const page = await hall.visit(`/match/?id=${id}`);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save a receipt').click()]);
  expect(download.suggestedFilename()).toBe(`match-${id.slice(0, 8)}-Cili-Nagy-vs-Dénes-Kis.receipt.json`);

  const later = await download.path();
  await page.goto('/verify/');
  const files = [fileOf('cup.jsonl', record), fileOf('later.json', readFileSync(later, 'utf8'))];
  await dropFiles(page.getByText('Choose a record'), files);
  await page.getByText('The record is sound in itself').waitFor();
  expect(await page.getByText('fails the check').count()).toBe(0);

  const file = join(scratchFolder(), 'cup.jsonl');
  const verdictOn = (text: string) => (writeFileSync(file, text), scorebook(['verify', file, '--receipt', later]));
  expect(verdictOn(record)).toMatchObject({ status: 1, stdout: expect.stringContaining('UNDECIDED') });
  expect(verdictOn(altered)).toMatchObject({ status: 1, stdout: expect.stringContaining('FAILED') });
});

test('a record that breaks the rules fails, also against a receipt that it cannot be compared with', () => {
  const subject: string = JSON.parse(record.split('\n')[0]!).subject;
  const illegal = bodiesIn(record.replace('"move":"g4"', '"move":"g5"'));
  const file = join(scratchFolder(), 'cup.jsonl');
  writeFileSync(file, signedAnew(new SigningKey('ab'.repeat(32)), illegal, subject).record);
  const { status, stdout } = scorebook(['verify', file, '--json', '--receipt', '9999-00000-00000-00000-00000']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).fault).toMatchObject({ code: 'against-rules', type: 'chess.moved' });
});

test('an archive shows its ratings, season and prizes, on a phone and in the command', async () => {
  const cup = JSON.parse(record.split('\n')[0]!).subject.split(':')[1];
  const items = [{ label: 'Champion', amount: 50, rule: { type: 'place', place: 1 } }];
  await hall.api('PUT', `tournaments/${cup}/prizes`, { items, money: { currency: 'EUR' } });
  const { id } = await hall.api<Created>('POST', 'seasons', {
    name: 'Winter',
    rules: { points: [10, 8] },
    tournaments: [cup],
  });
  await hall.api('POST', `seasons/${id}/publications`, {});
  const backup = await hall.download('club/archive');

  const page = await hall.visit('/verify/', PHONE);
  await dropFiles(page.getByText('Choose a record'), [fileOf('backup.jsonl', backup)]);
  await page.getByText('The prizes were set or changed after the tournament had finished.').waitFor();
  const firstRow = () => page.getByRole('table').last().getByRole('row').nth(1).innerText();
  expect(await firstRow()).toMatch(/Bence Tóth\s+1662\?/);
  await page.getByLabel('List').selectOption({ label: 'Season: Winter' });
  expect(await firstRow()).toMatch(/Bence Tóth\s+10/);
  await page.getByLabel('List').selectOption({ label: 'Prizes: Cup' });
  expect(await firstRow()).toMatch(/Bence Tóth\s+€50/);
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);

  const file = join(scratchFolder(), 'backup.jsonl');
  writeFileSync(file, backup);
  expect(scorebook(['verify', file, '--ratings', '--seasons', '--prizes']).stdout).toMatch(
    /Bence Tóth +1662\?.*Season Winter \(published as revision 1\).*Bence Tóth gets 50\.00 EUR.*Worth a look\n {2}- Line \d+/s,
  );
  expect(JSON.parse(scorebook(['verify', file, '--json']).stdout).club).toMatchObject({
    remarks: [{ code: 'prizes-set-late', message: expect.stringContaining('after the tournament') }],
  });
});
