import type { ImportReport } from '@scorebook/contracts';
import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { expectText, main } from './browser/reading';
import { expectOn, moveList, tapMove } from './browser/squares';
import { QUICK_ENGINES, SCHOLARS_MATE } from './review-files';

Object.assign(process.env, QUICK_ENGINES);
const hall = openHall();

test('a member plays the computer, and takes a move back', async () => {
  const page = await hall.signIn(await hall.addMember('Cleo'), PHONE);
  await page.goto('/play/');
  await link(page, 'Play the computer').click();
  await page.getByRole('radio', { name: 'Chess' }).check();
  await page.getByLabel('Your colour').selectOption('white');
  await button(page, 'Play the computer').click();
  await tapMove(page, 'e2', 'e4');
  await tapMove(page, 'g1', 'f3');
  await expectText(main(page), 'Computer (level 2)');
  await page.locator('[data-movable]').first().waitFor();
  await button(page, 'Take back').click();
  await expectOn(page, 'g1', 'knight');
  await expectText(moveList(page), 'e4');
});

test('a player tries a mistake again, and follows an engine’s line', async () => {
  const page = await hall.signIn(await hall.addMember('Bea Lund'));
  const { matches } = await hall.api<ImportReport>('POST', 'imports', SCHOLARS_MATE);
  await page.goto(`/replay/?id=${matches[0]!.matchId}&tab=review`);
  await button(page, 'Ask for a review').click();
  await page.getByRole('link', { name: /^Try again: your/ }).click();
  await expectText(main(page), /The game went 3.*Nf6/);
  await tapMove(page, 'a7', 'a6');
  await expectText(main(page), /There is a better move|not the move that the review found/);
  await button(page, 'Try another').click();
  await tapMove(page, 'g7', 'g6');
  await button(page, 'Finish').click();
  await link(page, 'Back to the review').click();

  await page.goto(`/replay/?id=${matches[0]!.matchId}&step=6&tab=engine`);
  await button(page.getByRole('list', { name: 'The engine’s best moves' }), '4. Qxf7#').click();
  await expectOn(page, 'f7', 'queen');
});

test('an admin sees the engines, and is told why a path will not do', async () => {
  const page = await hall.signIn(await hall.addMember('Dani', 'admin'));
  await page.goto('/club/');
  await link(page, 'Set up the engines').click();
  const card = page.getByRole('region', { name: 'Chess: Stockfish' });
  await expectText(card, 'Found at');
  await card.getByText('Give its path').click();
  await card.getByLabel('Path on the server').fill('stockfish');
  await button(card, 'Check and save').click();
  await expectText(card, 'Give the whole path');
});
