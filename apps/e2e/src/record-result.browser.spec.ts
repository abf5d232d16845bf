import type { MatchSummary, Page as Listed } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
let ids: string[];
let [anna, ben, arbiter] = [] as Page[] as [Page, Page, Page];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const option = (page: Page, question: string, name: string) =>
  page.getByRole('group', { name: question }).getByRole('radio', { name });
const counted = async () => (await hall.api<Listed<MatchSummary>>('GET', `matches?player=${ids[0]}`)).items;

async function expectAccessible(page: Page) {
  expect([await seriousFindingsInBothThemes(page), await sidewaysScroll(page)]).toEqual([[], 0]);
}

beforeAll(async () => {
  ids = [
    await hall.addMember('Anna Kovács'),
    await hall.addMember('Ben Whitfield'),
    await hall.addMember('Cleo Marsh'),
  ];
  await hall.api('POST', 'results', { kind: 'chess', players: ids.slice(0, 2), winner: null, playedOn: '2021-03-04' });
  [anna, ben] = [await hall.signIn(ids[0]!, PHONE), await hall.signIn(ids[1]!, PHONE)];
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

async function reportWinWithBlack() {
  await option(anna, 'Opponent', 'Ben Whitfield').tap();
  await option(anna, 'Who had White?', 'Ben Whitfield').tap();
  await option(anna, 'Who won?', 'Me').tap();
  await button(anna, 'Record the result').tap();
}

test('a player reports a win in five taps from the home page, and the opponent confirms it in one', async () => {
  await anna.getByRole('link', { name: 'Record a friendly' }).tap();
  await reportWinWithBlack();
  await expectText(main(anna), 'Sent to Ben Whitfield');
  await expectText(main(ben), /Anna Kovács reports.*Anna Kovács beat Ben Whitfield.*White: Ben Whitfield/);
  await expectAccessible(ben);
  expect(await counted()).toHaveLength(1);
  await button(ben, 'Confirm').tap();
  await button(ben, 'Dispute').waitFor({ state: 'detached' });
  expect((await counted())[0]).toMatchObject({ players: [ids[1], ids[0]], result: { winner: ids[0] } });
});

test('a repeated result is asked about, and a disputed one goes to the arbiter', async () => {
  await button(anna, 'Record another').tap();
  await reportWinWithBlack();
  await expectText(dialog(anna), /Already recorded. Is this another game\?.*Anna Kovács wins/);
  await button(anna, 'Yes, another game').tap();
  await button(ben, 'Dispute').tap();
  await expectText(main(arbiter), 'Disputed by Ben Whitfield');
  await button(arbiter, 'Reject').click();
  await button(arbiter, 'Reject').waitFor({ state: 'detached' });
  expect(await counted()).toHaveLength(2);
});

test('an arbiter records a backgammon match of an earlier day, corrects it, and finds the game remembered', async () => {
  await arbiter.goto('/play/');
  await arbiter.getByRole('link', { name: 'Record a friendly' }).click();
  await arbiter.waitForURL('/record/');
  // The form starts on the game of the club's latest match, once it knows that.
  await arbiter.getByRole('radio', { name: 'Chess', checked: true }).waitFor();
  await arbiter.getByRole('radio', { name: 'Backgammon' }).check();
  await main(arbiter).locator('summary').click();
  await arbiter.getByLabel('Day played').fill('2022-05-06');
  await arbiter.getByLabel('Length').selectOption('7');
  await option(arbiter, 'One player', 'Anna Kovács').check();
  await arbiter.getByRole('combobox', { name: 'The other player' }).selectOption('Cleo Marsh');
  await option(arbiter, 'Who won?', 'Cleo Marsh').check();
  await arbiter.getByRole('spinbutton', { name: 'Anna Kovács' }).fill('4');
  await expectAccessible(arbiter);
  await button(arbiter, 'Record the result').click();
  await expectText(main(arbiter), /Recorded.*Cleo Marsh wins 7–4.*May 6, 2022.*Type in the score sheet/);

  await arbiter.getByRole('link', { name: 'Open the match' }).click();
  await button(arbiter, 'Correct the result').click();
  await option(arbiter, 'Who won?', 'Anna Kovács').check();
  await arbiter.getByRole('spinbutton', { name: 'Cleo Marsh' }).fill('5');
  await arbiter.getByLabel('Reason').fill('The wrong way round');
  await button(arbiter, 'Save the correction').click();
  await expectText(main(arbiter), /Anna Kovács wins 7–5.*was put on record.*The result was corrected/);
  await arbiter.waitForTimeout(2500);
  await arbiter.goto('/record/');
  await expectText(main(arbiter).locator('summary'), /Today.*Backgammon.*7/);
});
