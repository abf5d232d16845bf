import type { Created, Match, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';
import { expectOn, moveList, square, tapMove } from './browser/squares';

const hall = openHall();
let arbiter: string;
let players: string[];

beforeAll(async () => {
  arbiter = await hall.addMember('Ilona Varga', 'arbiter');
  players = [await hall.addMember('Anna Tóth'), await hall.addMember('Bence Kis')];
});

async function openFixture(game: object) {
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Cup',
    format: 'round-robin',
    players,
    ...game,
  });
  const [fixture] = (await hall.api<Tournament>('POST', `tournaments/${id}/rounds`)).fixtures;
  // Colours are drawn by lot.
  const { people } = await hall.api<Match>('GET', `matches/${fixture!.matchId}`);
  return {
    first: people[0],
    second: people[1],
    match: fixture!.matchId!,
    win: (winner: string) => hall.api('PUT', `tournaments/${id}/fixtures/${fixture!.id}/result`, { winner }),
  };
}

const field = (page: Page) => page.locator('input[role="combobox"]');
const sheet = (page: Page) => page.getByRole('list', { name: /^(Score sheet|Játszmalap)$/ });

async function type(page: Page, ...entries: string[]) {
  await field(page).focus();
  for (const entry of entries) await page.keyboard.type(`${entry}\n`);
}

async function expectAccessible(page: Page) {
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
}

test('a chess sheet with an illegal move is typed in, goes on from a set-up position, and is replayed', async () => {
  const { match, first, second, win } = await openFixture({ kind: 'chess' });
  await win(first.id);
  const page = await hall.signIn(arbiter);
  await page.goto(`/match/?id=${match}`);
  await link(page, 'Type in the score sheet').click();

  await type(page, 'e4', 'e6', 'a3');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('ArrowLeft');
  await type(page, 'e5');
  await page.keyboard.type('Nf');
  await page.getByRole('option', { name: 'Nf3', selected: true }).waitFor();
  await page.keyboard.press('Enter');
  await tapMove(page, 'b8', 'c6');
  await type(page, 'Nf5');
  await expectText(main(page), 'Move 3, “Nf5”: No such piece can go to f5');
  await expectAccessible(page);

  await button(page, 'Set up the position').click();
  for (const name of ['f3', 'f5']) await dialog(page).locator(`[data-square="${name}"]`).click();
  await expectAccessible(page);
  await button(page, 'Go on from here').click();
  await expectText(main(page), `Next move: ${second.name}`);
  await hall.dropOut(page, async () => {
    await type(page, 'd5');
    await expectText(main(page), 'Go on typing');
  });
  await expectText(main(page), 'Draft kept');
  await page.reload();
  await expectText(sheet(page), '1 e4 e5 2 Nf3 Nc6 3 Nf5 Position set up 3 d5');

  await button(page, 'Save the score sheet').click();
  await expectText(dialog(page), `The recorded result stays: ${first.name} wins. 1 entry is illegal`);
  await button(dialog(page), 'Save').click();
  await expectText(moveList(page), /2 Nf3 Nc6 Nf5 Position set up 3 d5/);
  await expectText(main(page), /as reported, not proven\. Typed in by Ilona Varga/);
  await moveList(page).getByRole('button', { name: 'Position set up' }).click();
  await expectOn(page, 'f5', 'white knight');
  await expectAccessible(page);

  await link(page, 'Correct the score sheet').click();
  await button(page, 'Undo').click();
  await button(page, 'Save the correction').click();
  await page.getByLabel('Reason').fill('The last move was never made.');
  await button(dialog(page), 'Save').click();
  await expectText(main(page), 'Reason for the correction: The last move was never made.');
  expect(await moveList(page).innerText()).not.toContain('d5');
});

test('Hungarian letters on a phone, and moves that contradict the result', async () => {
  const { match, second, win } = await openFixture({ kind: 'chess' });
  await win(second.id);
  const page = await hall.signIn(arbiter, { ...PHONE, locale: 'hu-HU' });
  await page.goto(`/sheet/?match=${match}`);
  await type(page, 'e4', 'a5', 'Fc4', 'Ba6', 'vh5', 'hc6', 'Vf7');
  await expectText(sheet(page), '1 e4 a5 2 Fc4 Ba6 3 Vh5 Hc6 4 Vxf7#');
  await expectOn(page, 'a6', 'sötét bástya');
  await expectText(main(page), 'ellentmondanak a rögzített eredménynek');
  await expectAccessible(page);

  await hall.api('PUT', `matches/${match}/sheet`, {
    sheet: { games: [{ entries: ['e4', 'Nf6'].map((text) => ({ type: 'move', text })) }] },
  });
  await page.goto(`/replay/?id=${match}`);
  await expectText(main(page), '1 e4 Hf6');
});

test('an illegal 0-0 is flagged as written where long castling is legal', async () => {
  const { match } = await openFixture({ kind: 'chess' });
  const page = await hall.signIn(arbiter);
  await page.goto(`/sheet/?match=${match}`);
  await type(page, 'd4', 'd5', 'Nc3', 'Nc6', 'Bf4', 'Bf5', 'Qd2', 'Qd7');
  await page.keyboard.type('0-0');
  await page.getByRole('option', { name: 'O-O-O', selected: false }).waitFor();
  await page.keyboard.press('Enter');
  await expectText(main(page), 'Move 5, “0-0”');
});

test('a draughts position is set up from the box of pieces, and a second device is not overwritten', async () => {
  const { match } = await openFixture({ kind: 'draughts', variant: 'bashni' });
  const [page, other] = [await hall.signIn(arbiter, PHONE), await hall.signIn(arbiter)];
  for (const each of [page, other]) await each.goto(`/sheet/?match=${match}`);
  await field(other).waitFor();
  await button(page, 'Set up').click();
  await button(page, 'Remove a piece').click();
  await dialog(page).locator('[data-square="b8"]').click();
  await button(page, 'black king').click();
  await dialog(page).locator('[data-square="d4"]').click();
  await button(page, 'white man').click();
  await dialog(page).locator('[data-square="d4"]').click();
  await button(page, 'Remove a piece').click();
  await dialog(page).locator('[data-square="a1"]').click();
  await expectAccessible(page);
  await button(page, 'Go on from here').click();
  await dialog(page).waitFor({ state: 'detached' });
  await expectOn(page, 'd4', 'white man and black king');
  await expectText(main(page), 'Draft kept');

  await type(other, 'c3-b4');
  await button(other, 'Load that version').click();
  await expectText(sheet(other), /^Position set up$/);
  expect(await square(other, 'b8').getAttribute('aria-label')).toContain('empty');
});

test('a backgammon match of two games gives its fixture the result', async () => {
  const { match, second } = await openFixture({ kind: 'backgammon', length: 3 });
  const page = await hall.signIn(arbiter);
  await page.goto(`/sheet/?match=${match}`);
  await page.getByRole('radio', { name: second.name! }).check();
  await page.getByRole('option', { name: '31', exact: true }).click();
  await page.getByRole('option', { name: '8/5 6/5', exact: true }).waitFor();
  // A second tap on a checker plays the higher die.
  for (const point of [8, 8, 6, 6]) await page.locator(`[data-point="${point}"]`).click();
  await button(page, 'Confirm').click();
  await type(page, '65 24/13', 'd', 'p');
  await expectText(sheet(page), '1 31: 8/5 6/5 2 65: 24/13 Doubles 3 Drops');
  await expectText(main(page), 'First move of the next game');
  await expectAccessible(page);

  await type(page, '42 8/4 6/4', 'double', 'take', '??');
  await button(page, 'Set up the position').click();
  await dialog(page).getByRole('group', { name: second.name! }).getByLabel('24', { exact: true }).fill('1');
  await expectAccessible(page);
  await button(page, 'Go on from here').click();
  await dialog(page).waitFor({ state: 'detached' });
  await page.getByLabel('How the game ended').selectOption({ label: `${second.name} wins 2 points` });
  await button(page, 'Save the score sheet').click();
  await expectText(dialog(page), `${second.name} wins 3–0`);
  await page.getByLabel('Day of play').fill('2025-03-04');
  await button(dialog(page), 'Save').click();
  await page.waitForURL(/replay/);
  expect(await hall.api<Match>('GET', `matches/${match}`)).toMatchObject({
    origin: 'transcribed',
    games: 2,
    playedOn: '2025-03-04',
    result: { winner: second.id },
  });
});
