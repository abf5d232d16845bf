import { resolve } from 'node:path';
import { button, link, position } from './browser/board';
import { importButton } from './browser/files';
import { openHall } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';
import { expectOn } from './browser/squares';
import { ROOT } from './club-process';

// Real matches are other people's records, so they stay outside the repository.
const REAL_FILES = resolve(ROOT, '../shared');
const hall = openHall();

test.each(['galaxy-2022-final.txt', 'gnubg-108-paris.sgf'])(
  '%s imports, and each of its games replays to a win',
  async (name) => {
    const page = await hall.signIn(await hall.addMember(`Importer of ${name}`, 'arbiter'));
    await page.goto('/import/');
    await page.getByLabel('Drop files here').setInputFiles(resolve(REAL_FILES, 'backgammon/real', name));
    await importButton(page).click();
    await expectText(main(page), '1 match added');
    const links = page.getByRole('link', { name: /^Game \d+$/ });
    await links.first().waitFor();
    const games = await links.count();
    expect(games).toBeGreaterThan(0);

    await link(page, 'Replay').click();
    for (let game = 1; game <= games; game++) {
      await page.waitForURL((url) => url.searchParams.get('game') === String(game));
      await eventually(async () => expect(await page.locator('[aria-current=step]').count()).toBe(0));
      const start = await position(page);
      await button(page, 'End of the game').click();
      await expectText(page.locator('[aria-current=step]'), /Wins \d+ point/);
      expect(await position(page)).not.toEqual(start);
      await page.keyboard.press('ArrowRight');
    }
    expect(await button(page, 'Step forward').isDisabled()).toBe(true);
  },
);

test.each([
  ['chess/pgn/kasparov-deep-blue.pgn', 6, { g7: 'white pawn', h6: 'black king', d1: 'black rook' }],
  ['draughts/pdn/intl-sijbrands-andreiko.pdn', 20, { 12: 'white king', 27: 'black king', 48: 'white man' }],
])('%s imports, and its first game replays to the known last position', async (name, games, pieces) => {
  const page = await hall.signIn(await hall.addMember(`Importer of ${name}`, 'arbiter'));
  await page.goto('/import/');
  await page.getByLabel('Drop files here').setInputFiles(resolve(REAL_FILES, name));
  await importButton(page).click();
  await expectText(main(page), `${games} matches added`);
  await link(page, 'Replay').first().click();
  await button(page, 'End of the game').click();
  for (const [square, piece] of Object.entries(pieces)) await expectOn(page, square, piece);
});
