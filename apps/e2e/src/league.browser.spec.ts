import type { Created, Match, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button } from './browser/board';
import { choose } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
let olga: Page, anna: Page, bela: Page, id: string;

const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const tournament = () => hall.api<Tournament>('GET', `tournaments/${id}`);

async function expectAccessible(page: Page) {
  expect([await seriousFindingsInBothThemes(page), await sidewaysScroll(page)]).toEqual([[], 0]);
}

beforeAll(async () => {
  const players: string[] = [];
  for (const name of ['Anna', 'Béla', 'Cora']) players.push(await hall.addMember(name));
  const league = { kind: 'backgammon', length: 7, format: 'round-robin', league: true, deadline: dayIn(30) };
  ({ id } = await hall.api<Created>('POST', 'tournaments', { name: 'Winter league', players, ...league }));
  await hall.api('POST', `tournaments/${id}/rounds`);
  [anna, bela] = [await hall.signIn(players[0]!, PHONE), await hall.signIn(players[1]!, { ...PHONE, locale: 'hu-HU' })];
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('two players agree a date, and report their match with its score and day', async () => {
  await anna.goto('/my-table/');
  await anna.getByRole('link', { name: /^Béla/ }).click();
  await expectText(main(anna), 'against Béla');
  await button(anna, 'Propose a date').click();
  await dialog(anna)
    .getByLabel('Date and time')
    .fill(`${dayIn(5)}T18:30`);
  await button(dialog(anna), 'Propose').click();
  await expectText(main(bela), /Anna javaslata: .*18:30/);
  await expectAccessible(bela);
  await button(bela, 'Elfogadom az időpontot').click();
  await expectText(main(anna), /Agreed: .*6:30/);

  await button(anna, 'Report the result').click();
  await choose(dialog(anna), 'Anna (me)');
  const points = (name: string) => dialog(anna).getByRole('spinbutton', { name });
  await points('Anna').fill('6');
  await points('Béla').fill('4');
  await dialog(anna).getByLabel('Played on').fill(dayIn(-2));
  await button(dialog(anna), 'Report: Anna won, 6–4').click();
  await expectText(dialog(anna).getByRole('alert'), /7/);
  await expectAccessible(anna);
  await points('Anna').fill('7');
  await button(dialog(anna), 'Report: Anna won, 7–4').click();
  await bela.getByRole('button', { name: /^Megerősítem: .*Anna.*7–4/ }).click();
  await expectText(main(anna), '1 won, 0 drawn, 0 lost');

  const { matchId } = (await tournament()).fixtures.find(({ status }) => status === 'done')!;
  expect((await hall.api<Match>('GET', `matches/${matchId}`)).playedOn).toBe(dayIn(-2));
  await anna
    .getByRole('button', { name: /^Explain/ })
    .last()
    .click();
  await expectText(dialog(anna), 'Béla');
});

test('overdue matches go to the organiser, who extends one and forfeits the other', async () => {
  await hall.api('PATCH', `tournaments/${id}/rules`, { deadline: dayIn(-2) });
  await olga.goto(`/console/?id=${id}`);
  const inbox = olga.getByRole('region', { name: /^Waiting for you/ });
  await expectText(inbox, 'Waiting for you (2)');
  await expectAccessible(olga);
  await inbox
    .getByRole('button', { name: /^Extend/ })
    .first()
    .click();
  await dialog(olga).locator('[name=deadline]').fill(dayIn(7));
  await dialog(olga).locator('[type=submit]').click();
  await expectText(inbox, 'Waiting for you (1)');
  await button(inbox, 'Forfeit or result').click();
  await choose(dialog(olga), 'Both forfeited');
  await dialog(olga).locator('[type=submit]').click();
  await inbox.waitFor({ state: 'detached' });
  const outcomes = (await tournament()).fixtures.map(({ result, deadline }) => result?.type ?? deadline);
  expect(outcomes.toSorted()).toEqual([dayIn(7), 'double-forfeit', 'played']);
});
