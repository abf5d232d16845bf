import type { Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { keyboardFindings } from './access/keyboard';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { boards, choose, nextStep, rule, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { printOut } from './browser/pdf';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const SEEDS = ['Anna', 'Béla', 'Cora', 'Dan', 'Eva', 'Feri'];
const ids: string[] = [];

// One event, in order: each test goes on from the one before.
let arbiter: Page, dan: Page, wall: Page, id: string;

/** The better seed wins every open match. */
async function play() {
  const { fixtures } = await hall.api<Tournament>('GET', `tournaments/${id}`);
  for (const { id: fixture, players } of fixtures.filter(({ status }) => status === 'open')) {
    const winner = ids.find((player) => players.includes(player));
    await hall.api('PUT', `tournaments/${id}/fixtures/${fixture}/result`, { winner });
  }
}

beforeAll(async () => {
  for (const name of SEEDS) ids.push(await hall.addMember(name));
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('the arbiter sets up two groups, and the phones, the wall and the paper show them', async () => {
  id = await setUp(arbiter, SEEDS, {
    preset: /^Groups/,
    name: 'Autumn Cup',
    game: 'Chess',
    async more() {
      await arbiter.getByRole('radio', { name: /^Seeded/ }).check();
      await expectText(arbiter.getByRole('region', { name: 'Group A' }), /Anna.*Dan.*Eva/);
    },
  });
  await button(arbiter, 'Start').click();
  await button(dialog(arbiter), 'Start').click();
  await link(arbiter, 'Groups').waitFor();
  for (const group of await arbiter.getByRole('group', { name: /^Group/ }).all())
    expect(await group.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);

  dan = await hall.signIn(ids[3]!, PHONE);
  await dan.goto(`/tournament/?id=${id}`);
  await dan.getByRole('list', { name: 'Games of group B' }).waitFor();
  expect([...(await seriousFindingsInBothThemes(dan)), ...(await keyboardFindings(dan))]).toEqual([]);
  expect(await sidewaysScroll(dan)).toBe(0);
  await dan.goto(`/my-table/?id=${id}`);
  await expectText(main(dan), /Group A, round 1.*against Eva/);

  wall = await hall.visit(`/wall/?id=${id}&show=standings`);
  await expectText(wall.locator('body'), /Group A.*Anna.*Group B.*Béla.*The top 2 go up/);

  await arbiter.goto(`/print/?id=${id}&sheet=groups`);
  expect((await printOut(arbiter)).pages).toEqual([
    expect.stringMatching(/Group A.*1 Anna.*2 Dan.*3 Eva/s),
    expect.stringMatching(/Group B.*1 Béla.*2 Cora.*3 Feri/s),
  ]);
});

test('after the last group game the console draws the knockout, and the keys go to its first match', async () => {
  await arbiter.goto(`/console/?id=${id}`);
  for (const round of [2, 3]) {
    await play();
    await button(arbiter, `Publish round ${round}`).click();
    await arbiter.getByRole('heading', { name: `Round ${round}`, exact: true }).waitFor();
  }
  await play();
  await expectText(main(dan), /Place 2 of 3 in group A.*Goes up/);

  await button(arbiter, 'Draw the knockout').click();
  await expectText(main(dan), /Semi-final.*against Béla/);
  await expectText(nextStep(arbiter), '2 matches to be decided');
  await arbiter.keyboard.press('1');
  await expectText(nextStep(arbiter), '1 match to be decided');
  await play();
});

test('a correction in a group shows who would go up, and voids only the match that rests on it', async () => {
  await expectText(main(dan), 'You have no match left');
  await boards(arbiter).filter({ hasText: 'Dan' }).filter({ hasText: 'Eva' }).click();
  await arbiter.keyboard.press('Enter');
  await choose(dialog(arbiter), 'Eva');
  await expectText(dialog(arbiter), 'the next stage stays as it is, with Anna and Dan');
  await arbiter.getByRole('radio', { name: /^Draw it again/ }).check();
  await expectText(dialog(arbiter), 'Going up from group A, in this order: Anna and Eva.');
  await rule(arbiter, 'The slip was read the wrong way round', 'Record: Eva won');

  await expectText(main(dan), 'Place 5 of 6');
  await wall.goto(`/wall/?id=${id}&show=bracket`);
  await expectText(wall.locator('body'), /Anna 1 Cora 0.*Béla Eva/);
});
