import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GrowthProof, Match, Receipt } from '@scorebook/contracts';
import { scratchFolder } from '@scorebook/event-store/testing';
import { fingerprintOf, rootOf, signCheckpoint, SigningKey, spanName, spansOfGrowth } from '@scorebook/ledger';
import type { Locator, Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { dropFiles } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { scorebook } from './club-process';

const hall = openHall();
const folder = scratchFolder();
const backup = join(folder, 'backup.jsonl');
let page: Page, match: Match;

async function saved(control: Locator, name: string) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  await download.saveAs(join(folder, name));
  return join(folder, name);
}

async function witnessed() {
  await page.goto('/verify/');
  const { fingerprint } = await hall.api<Receipt>('GET', 'checkpoint');
  await page.locator('p', { hasText: 'Last checkpoint seen' }).getByText(fingerprint).waitFor();
}

/** The dishonest club: it signs these events, with the key of the real one unless another is given. */
async function answerWith(change: (hashes: string[]) => string[], secret?: string) {
  const lines = readFileSync(backup, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const key = new SigningKey(secret ?? lines.find(({ table }) => table === 'signing_key').row.secret);
  const leaves = change(lines.flatMap(({ hash }) => hash ?? []));
  const head = { size: leaves.length, root: rootOf(leaves) };
  await page.unrouteAll();
  await page.route('**/api/checkpoint/growth*', (route) => {
    const spans = spansOfGrowth(head.size, [Number(new URL(route.request().url()).searchParams.get('from'))]);
    const json: GrowthProof = {
      receipt: {
        scorebook: 'receipt',
        format: 1,
        size: head.size,
        fingerprint: fingerprintOf(head),
        checkpoint: signCheckpoint(key, head),
        key: key.verifier.text,
      },
      hashes: Object.fromEntries(spans.map((span) => [spanName(span), rootOf(leaves.slice(span.start, span.end))])),
      restores: [],
    };
    return route.fulfill({ json });
  });
  await page.goto('/');
}

beforeAll(async () => {
  const players = [await hall.addMember('Anna Kovács'), await hall.addMember('Bence <b>Tóth</b>')];
  match = await hall.api<Match>('POST', 'matches', { kind: 'chess', players });
  for (const move of ['f3', 'e5', 'g4', 'Qh4#']) {
    const action = { player: match.toAct, version: match.version, action: { type: 'move', move } };
    match = await hall.api('POST', `matches/${match.id}/actions`, action);
  }
  page = await hall.visit('/', PHONE);
});

test('the verifier checks a record from the disk, and asks for nothing', async () => {
  await page.goto(`/match/?id=${match.id}`);
  const receipt = readFileSync(await saved(page.getByText('Save a receipt'), 'receipt.json'));
  const record = readFileSync(await saved(page.getByText('Download the record'), 'record.jsonl'), 'utf8');
  await page.goto('/verify/');
  const address = pathToFileURL(await saved(page.getByText('Download the verifier'), 'verifier.html')).href;

  const context = await page
    .context()
    .browser()!
    .newContext({ ...PHONE, offline: true });
  const alone = await context.newPage();
  const noticed: string[] = [];
  alone.on('request', (request) => request.url().startsWith('data:') || noticed.push(request.url()));
  alone.on('console', (message) => message.type() === 'error' && noticed.push(message.text()));
  await alone.goto(address);
  const drop = (text: string) =>
    dropFiles(alone.getByText('Choose a record'), [{ name: 'a.jsonl', buffer: Buffer.from(text) }]);
  await drop(record);
  await alone.getByText('The record is sound.').waitFor();
  await alone.getByText('Bence <b>Tóth</b> won').waitFor();
  await alone.getByText('The names are unverified labels').waitFor();
  expect([await seriousFindingsInBothThemes(alone), await sidewaysScroll(alone)]).toEqual([[], 0]);

  await alone.getByLabel('public key').fill(new SigningKey('ab'.repeat(32)).verifier.text);
  await alone.keyboard.press('Enter');
  await alone.getByText('The record fails the check.').waitFor();
  await alone.getByLabel('public key').fill('');
  await dropFiles(alone.getByText('Choose a record'), [{ name: 'r.json', buffer: receipt }]);
  await alone.getByText('The log has only grown since the receipt').waitFor();
  await drop(record.replace('"move":"g4"', '"move":"g3"'));
  await alone.getByRole('button', { name: 'magyar' }).click();
  await alone.getByText('nem egyezik a lenyomatával').waitFor();
  expect(noticed).toEqual([address]);
  await context.close();
});

test('a browser says nothing while the log grows, and tells of a restore that dropped what it saw', async () => {
  writeFileSync(backup, await hall.download('club/archive'));
  for (const name of ['Cili Nagy', 'Emma Kis']) await hall.addMember(name);
  await witnessed();
  expect(await page.getByText('Save the new checkpoint').count()).toBe(0);

  await hall.outage(async (data) => {
    const restored = join(folder, 'restored');
    expect(scorebook(['restore', backup, '--data', restored]).status).toBe(0);
    rmSync(data, { recursive: true });
    renameSync(restored, data);
  });
  // The page that was open all along finds out too.
  await page.getByText('The club was restored from a backup.').waitFor();
  await page.goto('/verify/');
  await page.getByText(/2 later events that this browser had seen are gone/).waitFor();
  await page.getByText(', to the backup of').waitFor();
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await hall.addMember('Dénes Kis');
  await witnessed();
  expect(await page.getByText('Save the new checkpoint').count()).toBe(0);
});

test('a browser tells of a log that the club has rewritten and signed, and keeps both checkpoints', async () => {
  const before = await hall.api<Receipt>('GET', 'checkpoint');
  await answerWith((hashes) => [...hashes, ...hashes]);
  await page.getByRole('alert').getByText('The club’s record has been rewritten.').waitFor();
  await page.reload();
  const [earlier, later] = [
    await saved(page.getByText('Save the earlier checkpoint'), 'earlier.json'),
    await saved(page.getByText('Save the new checkpoint'), 'later.json'),
  ].map((file) => JSON.parse(readFileSync(file, 'utf8')) as Receipt);
  expect(earlier).toEqual(before);
  expect(later).toMatchObject({ key: before.key, size: 2 * (before.size - 1) });
  expect([await seriousFindingsInBothThemes(page), await sidewaysScroll(page)]).toEqual([[], 0]);

  await answerWith((hashes) => hashes, 'ab'.repeat(32));
  await page.getByText('This address signs with another key').waitFor();
  expect(await page.getByText('has been rewritten').count()).toBe(1);
});
