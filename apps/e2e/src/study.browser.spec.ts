import { readFile } from 'node:fs/promises';
import type { MatchSummary, Page as Listed } from '@scorebook/contracts';
import type { Locator, Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link, playDice } from './browser/board';
import { importButton, matchFile, pgnGame, previewFile, type TestFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';
import { expectOn, moveList, square, tapMove } from './browser/squares';

const hall = openHall();
const COMMENT = 'Ötlet: <b>not</b> "this"; (1-0) \\ ]';
let coach: Page, pupil: Page;

const textFile = (name: string, text: string): TestFile => ({ name, buffer: Buffer.from(text) });
const tags = (White: string) => ({ White, Black: 'Bea Black', Date: '2024.03.05', Result: '1-0' });
const next = (page: Page) => page.keyboard.press('ArrowRight');
const comment = (page: Page) => page.getByLabel('Your comment');
const saved = (page: Page) => page.getByText('Saved', { exact: true }).waitFor();
const listed = async (page: Page) => (await moveList(page).innerText()).replace(/\s+/g, ' ');
const point = (page: Page, index: number) => page.locator('[data-point]').nth(index);

async function importFile(file: TestFile, kind: string): Promise<string> {
  await coach.goto('/import/');
  const preview = await previewFile(coach, file);
  await importButton(preview).click();
  await expectText(preview, '1 match added');
  const { items } = await hall.api<Listed<MatchSummary>>('GET', `matches?kind=${kind}`);
  return items.find(({ people }) => people.some(({ name }) => file.name.startsWith(name!)))!.id;
}

async function drag(from: Locator, to: Locator, mouseButton: 'left' | 'right') {
  const { mouse } = from.page();
  await from.scrollIntoViewIfNeeded();
  for (const end of [from, to]) {
    const box = (await end.boundingBox())!;
    await mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await (end === from ? mouse.down({ button: mouseButton }) : mouse.up({ button: mouseButton }));
  }
}

beforeAll(async () => {
  coach = await hall.signIn(await hall.addMember('Cora Coach', 'arbiter'));
  pupil = await hall.signIn(await hall.addMember('Petra Pupil'), PHONE);
});

const GAMES = [
  {
    kind: 'chess',
    file: textFile('Ada White.pgn', pgnGame(tags('Ada White'), '1. e4 e5 2. Nf3 Nc6 1-0')),
    steps: 1,
    arrow: (page: Page) => [square(page, 'g1'), square(page, 'f3')],
    async vary(page: Page) {
      await tapMove(page, 'c7', 'c5');
      await tapMove(page, 'b1', 'c3');
    },
    variation: /1… c5 ?2\. Nc3/,
  },
  {
    kind: 'draughts',
    file: textFile(
      'Ada White.pdn',
      pgnGame({ ...tags('Ada White'), GameType: '20', Result: '2-0' }, '1. 32-28 18-23 2. 33-29 2-0'),
    ),
    steps: 1,
    arrow: (page: Page) => [square(page, '37'), square(page, '32')],
    async vary(page: Page) {
      await tapMove(page, '19', '23');
      await tapMove(page, '28', '19');
    },
    variation: /1… 19-23 ?2\. 28x19/,
  },
  {
    kind: 'backgammon',
    file: matchFile('Ada White', 'Bea Black'),
    steps: 2,
    arrow: (page: Page) => [point(page, 3), point(page, 8)],
    async vary(page: Page) {
      await button(page, 'Choose the roll').click();
      await button(dialog(page), '6-5').click();
      await playDice(page);
    },
    variation: /6-5.? 24\/13/,
  },
];

test.each(GAMES)('notes on a $kind game outlast a reload, an export and an import', async (game) => {
  const id = await importFile(game.file, game.kind);
  const open = async (match: string) => {
    await coach.goto(`/replay/?id=${match}&step=${game.steps}`);
    await coach.locator('[role="group"][data-repeatable] > svg').waitFor();
  };
  await open(id);
  await comment(coach).fill(COMMENT);
  await button(coach, 'Glyphs').click();
  await button(coach, 'Interesting move').click();
  const [from, to] = game.arrow(coach);
  await drag(from!, to!, 'right');
  const arrow = await coach.locator('[data-arrow]').getAttribute('data-arrow');
  await game.vary(coach);
  await expectText(moveList(coach), game.variation);
  await comment(coach).fill('The other way');
  await saved(coach);
  const notes = await listed(coach);
  expect(notes).toContain(`!? ${COMMENT}`);

  async function expectNotes(match: string) {
    await open(match);
    expect(await listed(coach)).toBe(notes.replaceAll('Ada White', match === id ? 'Ada White' : 'Eve Else'));
    expect(await coach.locator('[data-arrow]').getAttribute('data-arrow')).toBe(arrow);
  }
  await expectNotes(id);

  const [download] = await Promise.all([coach.waitForEvent('download'), link(coach, 'Download with notes').click()]);
  // Under another name and with no id it is a new match, which has only what the file says.
  const text = (await readFile(await download.path(), 'utf8')).replaceAll('Ada White', 'Eve Else').replaceAll(id, '');
  await expectNotes(await importFile(textFile(`Eve Else ${download.suggestedFilename()}`, text), game.kind));
  expect(await comment(coach).inputValue()).toBe('');

  await open(id);
  await coach.getByLabel('Share my notes with the club').check();
  await saved(coach);
  await pupil.goto(`/replay/?id=${id}&step=${game.steps}`);
  const said = pupil.getByRole('region', { name: 'Notes on this position' }).getByText(`Cora Coach: ${COMMENT}`);
  await said.waitFor();
  await pupil.locator('[data-arrow]').waitFor();
  expect((await said.boundingBox())!.y).toBeLessThan(PHONE.viewport.height - 40);
  expect(await sidewaysScroll(pupil)).toBeFalsy();
});

test('a pasted position is refused with the reason, and lines from a sound one are promoted and deleted', async () => {
  await pupil.goto('/matches/');
  await link(pupil, 'Analysis board').click();
  await button(pupil, 'Set up a position').click();
  await dialog(pupil).getByRole('radio', { name: 'Paste' }).check();
  const paste = async (fen: string) => {
    await dialog(pupil).getByLabel('The position as text').fill(fen);
    await button(dialog(pupil), 'Analyse').click();
  };
  await paste('7k/8/8/8/8/8/PPPPPPPP/QQK5 w - - 0 1');
  await expectText(dialog(pupil), 'White has more promoted pieces (1) than missing pawns (0).');
  await paste('7k/8/6K1/8/8/8/8/R7 w - - 0 40');
  await expectOn(pupil, 'g6', 'king');

  await tapMove(pupil, 'a1', 'a7');
  await pupil.keyboard.press('ArrowLeft');
  await tapMove(pupil, 'a1', 'a8');
  await expectText(main(pupil), 'White won');
  await expectText(moveList(pupil), /Ra7 40\. Ra8#/);
  await button(pupil, 'Draw arrows').click();
  await drag(square(pupil, 'a8'), square(pupil, 'h8'), 'left');
  await pupil.locator('[data-arrow="a8-h8"]').waitFor({ state: 'attached' });
  expect(await seriousFindingsInBothThemes(pupil)).toEqual([]);
  await button(pupil, 'Promote').click();
  await expectText(moveList(pupil), /Ra8# 40\. Ra7/);
  await button(pupil, 'Delete from here').click();
  await eventually(async () => expect(await listed(pupil)).not.toContain('Ra8'));
  await button(pupil, 'Undo the deletion').click();

  await pupil.reload();
  await expectText(moveList(pupil), /Ra8# 40\. Ra7/);
  await next(pupil);
  await expectOn(pupil, 'a8', 'rook');

  await coach.goto('/analysis/');
  await coach.getByText('My notes').click();
  await expectText(main(coach), /(Ada White.*){3}/);
});
