import { readFile } from 'node:fs/promises';
import type { Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { importButton, previewFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectRows, expectText, main } from './browser/reading';

const hall = openHall();
const ids = new Map<string, string>();

// One event, in order: each test goes on from the one before.
let arbiter: Page, path: string;

/** Cora and Dan draw; every other game has its winner here. */
const WINS = ['Anna Béla', 'Anna Dan', 'Cora Anna', 'Béla Cora', 'Béla Dan'].map((pair) => pair.split(' '));

async function playRound() {
  const { fixtures } = await hall.api<Tournament>('GET', path);
  for (const { id, players } of fixtures.filter(({ status }) => status === 'open')) {
    const [winner] = WINS.find((pair) => pair.every((name) => players.includes(ids.get(name)!))) ?? [];
    await hall.api('PUT', `${path}/fixtures/${id}/result`, { winner: winner ? ids.get(winner) : null });
  }
}

const preview = (name: string, text: string) => previewFile(arbiter, { name, buffer: Buffer.from(text) });

beforeAll(async () => {
  for (const name of ['Anna', 'Béla', 'Cora', 'Dan']) ids.set(name, await hall.addMember(name));
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('the arbiter sets up a round robin, and a player finds her game first on the page', async () => {
  await arbiter.goto('/tournaments/new/');
  await arbiter.getByRole('radio', { name: 'Chess', exact: true }).check();
  await arbiter.getByRole('radio', { name: /^Round robin/ }).check();
  await arbiter.getByLabel('Tournament name').fill('Spring Quad');
  for (const name of ids.keys()) await arbiter.getByRole('checkbox', { name }).check();
  await arbiter.getByText('More rules', { exact: true }).click();
  expect(await arbiter.getByLabel('Add a tie-break').innerText()).not.toMatch(/Buchholz|Solkoff/);
  await button(arbiter, 'Remove Wins').click();
  await button(arbiter, 'Move Sonneborn-Berger up').click();
  await button(arbiter, 'Save the draft').click();

  await expectText(main(arbiter), /Everyone meets everyone once.*Sonneborn-Berger \(SB\).*Direct encounter \(DE\)/);
  await button(arbiter, 'Start').click();
  await button(dialog(arbiter), 'Start').click();
  await expectText(main(arbiter), 'Round 1 of 3');
  path = `tournaments/${new URL(arbiter.url()).searchParams.get('id')}`;

  const anna = await hall.signIn(ids.get('Anna')!, PHONE);
  await anna.goto(arbiter.url());
  await expectText(
    anna.getByRole('region', { name: 'Your next game' }),
    /Against Dan Round 1.*Board 1.*You have White/,
  );
});

test('the crosstable fills by itself as results come in', async () => {
  await link(arbiter, 'Crosstable').click();
  for (const round of [1, 2, 3]) {
    if (round > 1) await hall.api('POST', `${path}/rounds`, {});
    await playRound();
  }
  // The empty cell of the diagonal is left out of each row.
  await expectRows(arbiter.getByRole('table'), [
    [1, 'Anna', 2, 1, 0, 1],
    [2, 'Béla', 2, 0, 1, 1],
    [3, 'Cora', '1½', 1, 0, '½'],
    [4, 'Dan', '½', 0, 0, '½'],
  ]);
});

test('a tie-break shows its arithmetic, and that it decided the place', async () => {
  await link(arbiter, 'Standings').click();
  await arbiter.getByRole('row', { name: /Anna/ }).getByRole('button', { name: 'Sonneborn-Berger' }).click();
  await expectText(dialog(arbiter), /Dan Round 1 0.5 × 1 = 0.5 Béla Round 2 2 × 1 = 2 Cora .* Total 2.5/);
  await expectText(dialog(arbiter), 'Place 1 was decided by Sonneborn-Berger');
  await arbiter.keyboard.press('Escape');

  await arbiter.getByLabel('As of').selectOption({ label: 'After round 1' });
  await expectText(arbiter.getByRole('row', { name: /Cora/ }), '3 Cora 0 ');
});

test('a TRF file imports unless it is the club’s own, and one whose two sides of a game disagree is reported by line', async () => {
  const [download] = await Promise.all([arbiter.waitForEvent('download'), link(arbiter, 'TRF-16 file').click()]);
  const trf = await readFile(await download.path(), 'utf8');
  await arbiter.goto('/import/');

  const lines = trf.split(/\r\n|\r|\n/);
  const dans = lines.findIndex((line) => line.startsWith('001') && line.includes('Dan'));
  const faulty = await preview('faulty.trf', lines.with(dans, lines[dans]!.replace('1 b 0', '1 b 1')).join('\n'));
  await expectText(faulty, 'The tournament is left out');
  await expectText(faulty.getByRole('alert').first(), new RegExp(`[Ll]ine ${dans + 1}\\b`));

  await expectText(await preview('own.trf', trf), '1 tournament is already here');
  const unmarked = lines.filter((line) => !line.includes('ScorebookId')).join('\n');
  await expectText(await preview('unmarked.trf', unmarked), '1 tournament is already here');
  const another = unmarked.replace('Spring Quad', 'Winter Cup').replaceAll('Cora', 'Zita').replaceAll('Dan', 'Ulf');
  const report = await preview('quad.trf', another);
  await importButton(report).click();
  await expectText(report, /1 tournament added.*Winter Cup Added 4 players, 3 rounds.*2 members and 2 guests/);
  await report.getByRole('link', { name: 'Open the tournament' }).click();
  await expectText(main(arbiter), 'Anna wins the tournament');
});
