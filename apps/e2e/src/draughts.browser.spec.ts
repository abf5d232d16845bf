import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { expectText, main } from './browser/reading';
import { expectOn, moveList, tapMove } from './browser/squares';

const hall = openHall();

test('from the rules page to a game with a multiple capture that ends in a crowning', async () => {
  const page = await hall.signIn(await hall.addMember('Anna'), PHONE);
  await page.goto('/rules/?kind=draughts&variant=english');
  await link(page, 'Play it').click();
  await page.getByRole('radio', { name: 'One device' }).check();
  await page.getByLabel('Start from a set-up position').check();
  await page.getByLabel('Position (FEN)').fill('B:W10,19,21,27:B4,6');
  await button(page, 'Start the match').click();

  await expectText(main(page), 'A marked piece must capture');
  expect(await page.locator('[data-movable]').count()).toBe(1);
  await tapMove(page, '6', '15', '24', '31');
  await expectOn(page, '31', 'black king');
  for (const taken of ['10', '19', '27']) await expectOn(page, taken, 'empty');
  await tapMove(page, '21', '17');
  await expectText(moveList(page), /1 6x(15x24x)?31 21-17/);

  await button(page, 'Mute sound').click();
  await page.reload();
  await button(page, 'Turn sound on').waitFor();
});

test('every rules page has its text and diagrams, and fits a phone', async () => {
  const page = await hall.visit('/rules/', PHONE);
  const pages = main(page).getByRole('link');
  await pages.first().waitFor();
  const names = await pages.allInnerTexts();
  expect(names).toHaveLength(13);
  for (const name of names) {
    await link(main(page), name).click();
    await expectText(page.getByRole('heading', { level: 1 }), `Rules: ${name}`);
    await page.locator('figure svg').first().waitFor();
    expect(await main(page).innerText()).not.toMatch(/\b(titles|text|captions)\.\w/);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
    await link(page, 'All rules').click();
  }
});
