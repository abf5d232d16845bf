import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button } from './browser/board';
import { boards, choose, nextStep, rule, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectText, main } from './browser/reading';

const hall = openHall();
const NAMES = ['Anna', 'Béla', 'Cora', 'Dan'];
let olga: Page, bela: Page, eva: Page, id: string;

const rungs = (page: Page) => page.getByRole('list', { name: 'Rungs' }).getByRole('listitem');

function expectRungs(page: Page, names: string[]) {
  return eventually(async () => expect(await rungs(page).locator('[aria-haspopup]').allInnerTexts()).toEqual(names));
}

async function expectAccessible(page: Page) {
  expect([await seriousFindingsInBothThemes(page), await sidewaysScroll(page)]).toEqual([[], 0]);
}

beforeAll(async () => {
  const ids: string[] = [];
  for (const name of NAMES) ids.push(await hall.addMember(name));
  bela = await hall.signIn(ids[1]!, { ...PHONE, locale: 'hu-HU' });
  eva = await hall.signIn(await hall.addMember('Eva'), PHONE);
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('a member joins a new ladder, challenges, and climbs once both report the result', async () => {
  const more = () => olga.getByRole('radio', { name: /^Seeded/ }).check();
  id = await setUp(olga, NAMES, { preset: /^Challenge ladder/, name: 'Club ladder', game: 'Chess', more });
  await olga.goto(`/console/?id=${id}`);
  await nextStep(olga)
    .getByRole('button', { name: /^Start/ })
    .click();
  await dialog(olga).locator('[type=submit]').click();
  await expectRungs(olga, NAMES);

  await eva.goto(`/tournament/?id=${id}`);
  await button(eva, 'Join the ladder').click();
  await expectText(main(eva), 'You are on rung 5 of 5');
  expect(await button(rungs(eva), 'Challenge').count()).toBe(3);
  await expectAccessible(eva);
  await button(rungs(eva).filter({ hasText: 'Béla' }), 'Challenge').click();
  await button(dialog(eva), 'Challenge').click();
  await expectText(main(eva), 'You have challenged Béla');

  await expectText(main(bela), 'Eva kihívott téged');
  await button(bela, 'Elfogadás').click();
  await eva.goto(`/my-table/?id=${id}`);
  await button(eva, 'Report the result').click();
  await choose(dialog(eva), 'Eva (me)');
  await dialog(eva).locator('[type=submit]').click();
  await bela.getByRole('button', { name: /^Megerősítem/ }).click();
  await expectText(main(eva), /You are on rung 2 of 5.*Beat Béla/);
  await expectAccessible(eva);
  await expectRungs(olga, ['Anna', 'Eva', 'Béla', 'Cora', 'Dan']);
});

test('the arbiter acts for members without phones, and the wall and paper follow', async () => {
  await button(olga, 'New challenge').click();
  await dialog(olga).getByLabel('Challenger').selectOption('5. Dan');
  await choose(dialog(olga), '4. Cora');
  await button(dialog(olga), 'Record the challenge').click();
  await boards(olga).filter({ hasText: 'Dan' }).click();
  await olga.getByRole('button', { name: /Dan won$/ }).click();
  await expectRungs(olga, ['Anna', 'Eva', 'Béla', 'Dan', 'Cora']);

  await button(rungs(olga).filter({ hasText: 'Cora' }), 'Move').click();
  await dialog(olga).getByLabel('New rung').fill('1');
  await rule(olga, 'From the paper ladder', 'Move');
  await expectRungs(olga, ['Cora', 'Anna', 'Eva', 'Béla', 'Dan']);
  await button(rungs(olga).filter({ hasText: 'Anna' }), 'Mark away').click();
  await expectText(main(eva), 'You can challenge one player');
  await expectAccessible(olga);

  for (const address of [`/wall/?id=${id}`, `/print/?id=${id}&sheet=standings`])
    await expectText((await hall.visit(address)).locator('body'), /1 Cora.*2 Anna.*3 Eva.*4 Béla.*5 Dan/);
});
