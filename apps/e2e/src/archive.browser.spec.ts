import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { annotatedPgn, importButton, matchFile, pgnGame, previewFile, type TestFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';
import { clockOf, expectOn, moveList } from './browser/squares';

const hall = openHall();
let page: Page;

const current = () => page.locator('[aria-current=step]');
const listed = (count: number) =>
  eventually(async () => expect(await main(page).getByRole('listitem').getByRole('link').count()).toBe(count));

async function importFile(file: TestFile, variant?: string): Promise<void> {
  await page.goto('/import/');
  const card = await previewFile(page, file);
  if (variant) {
    await card.getByText('How the file was read').click();
    await card.getByLabel('Variant').selectOption({ label: variant });
  }
  await importButton(card).click();
  await expectText(card, /\d+ match(es)? added/);
}

beforeAll(async () => {
  await hall.addMember('Anna Kovács');
  page = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('an annotated game imports beside a broken one, which is listed first and replays up to its illegal move', async () => {
  await importFile(annotatedPgn);
  await expectText(
    main(page),
    /2 matches added.*1 has errors.*Careless vs Careful.*Line \d+: .*Ke3.*Anna Kovács vs Visiting Master/,
  );
  await link(page, 'Replay').first().click();
  await expectText(moveList(page), /1 d4 d5 .*The replay stops here.*Ke3 Nf6/);
  await button(page, 'End of the game').click();
  await expectOn(page, 'd5', 'black pawn');
  await expectOn(page, 'e1', 'white king');
});

test('comments, glyphs and clock times are shown, and nested variations can be stepped through and linked', async () => {
  await page.goto('/matches/');
  await page.getByRole('link', { name: /Anna Kovács/ }).click();
  await expectText(moveList(page), /A <b>lesson<\/b> in development.*Qh5 ?\?!.*Too early/);
  await moveList(page).getByRole('button', { name: 'e5' }).click();
  await expectText(clockOf(page, 'Visiting Master'), '4:55');

  await page.keyboard.press('ArrowRight');
  await button(page.getByRole('group', { name: 'Variations' }), '2. Nf3').click();
  await page.keyboard.press('ArrowRight');
  await expectOn(page, 'c6', 'black knight');
  await moveList(page).getByRole('button', { name: '2… d6' }).click();
  await page.waitForURL(/line=2/);
  await page.reload();
  await expectOn(page, 'd6', 'black pawn');
  await expectOn(page, 'f3', 'white knight');
  await page.keyboard.press('ArrowLeft');
  await expectText(current(), '2. Nf3');
  await button(page, 'Back to the game').click();
  await expectOn(page, 'h5', 'white queen');
});

test('variations nested a hundred deep stay readable on a phone', async () => {
  const moves = `1. e4 ${'(1. d4 '.repeat(99)}(1. c4 c5${')'.repeat(100)} e5 *`;
  await importFile({ name: 'deep.pgn', buffer: Buffer.from(pgnGame({ White: 'Deep', Black: 'Deeper' }, moves)) });
  await link(page, 'Replay').click();
  await page.waitForURL(/replay/);
  const phone = await hall.visit(page.url(), PHONE);
  await button(moveList(phone), 'c5').click();
  await expectOn(phone, 'c4', 'white pawn');
  expect(await moveList(phone).evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});

test('a long report is paged, and a draughts file is read as the variant that was chosen', async () => {
  const games = Array.from({ length: 35 }, (_, index) =>
    pgnGame(
      { Event: 'Simul', Date: '2020.02.02', White: 'Giver', Black: `Taker ${index + 1}`, Result: '1/2-1/2' },
      '1. e4 e5 1/2-1/2',
    ),
  );
  await importFile({ name: 'simul.pgn', buffer: Buffer.from(games.join('')) });
  await expectText(main(page), '1–10 of 35');
  await button(page, 'Next').click();
  await expectText(main(page), /Taker 20.*11–20 of 35/);

  await importFile(
    { name: 'club.pdn', buffer: Buffer.from(pgnGame({ White: 'Light', Black: 'Dark' }, '1. c3-d4 f6-g5 *')) },
    'Brazilian draughts',
  );
  await expectText(page.getByRole('region', { name: 'club.pdn' }), 'Brazilian draughts');
  await importFile(matchFile('Anna Kovács', 'Roller'));
});

test('the archive pages and filters, keeps its filter in the address, and downloads what it lists', async () => {
  await page.goto('/matches/');
  await listed(30);
  await button(page, 'Show more').click();
  await listed(40);
  await page.getByLabel('Event').fill('winter');
  await listed(3);
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Chess' });
  await listed(2);
  await page.getByRole('searchbox', { name: 'Player' }).fill('master vis');
  await page.getByRole('button', { name: 'Visiting Master' }).click();
  await page.getByLabel('Result').selectOption({ label: 'Won by this player' });
  await expectText(main(page), 'No match fits these filters');
  await page.getByLabel('Result').selectOption({ label: 'Lost by this player' });
  await page.reload();
  await listed(1);
  await expectText(page.getByRole('search'), 'Visiting Master');

  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download these').click()]);
  expect(download.suggestedFilename()).toMatch(/\.pgn$/);
  expect(readFileSync(await download.path(), 'utf8').match(/\[White ".*"\]/g)).toEqual(['[White "Anna Kovács"]']);
  await link(await hall.visit(page.url()), 'Sign in to download').waitFor();

  await button(page, 'Clear the filters').click();
  await page.getByLabel('From').fill('2024-03-01');
  await page.getByLabel('Until').fill('2024-03-31');
  await listed(2);
  await link(page.getByRole('banner'), 'Matches').click();
  await listed(30);
});
