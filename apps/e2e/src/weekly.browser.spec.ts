import type { Created, Prizes, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { boardLabels, boards, choose, nextStep, pairAndPublish, rule, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { printOut } from './browser/pdf';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const NAMES = ['Anna', 'Béla', 'Cora', 'Dan', 'Eva', 'Feri', 'Gus', 'Hana', 'Ida', 'Jon'];
const ids: Record<string, string> = {};
let olga: Page;

const read = (id: string) => hall.api<Tournament>('GET', `tournaments/${id}`);
const tick = (name: string) => olga.getByRole('checkbox', { name: new RegExp(`^${name}`) });
const printed = async () => (await printOut(olga)).pages.join().replace(/\s+/g, ' ');

/** The first side wins each open game. */
async function playOpenGames(id: string) {
  const open = (await read(id)).fixtures.filter(({ status }) => status === 'open');
  for (const { id: fixture, players } of open)
    await hall.api('PUT', `tournaments/${id}/fixtures/${fixture}/result`, { winner: players[0] });
}

async function start(body: object) {
  const { id } = await hall.api<Created>('POST', 'tournaments', { kind: 'chess', ...body });
  await hall.api('POST', `tournaments/${id}/rounds`);
  return id;
}

beforeAll(async () => {
  for (const name of NAMES) ids[name] = await hall.addMember(name);
  olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
});

test('an evening is run again, with a tick list before each round, and is then renamed and cancelled', async () => {
  const players = NAMES.slice(0, 6).map((name) => ids[name]!);
  const ratings = Object.fromEntries(players.map((id, index) => [id, 1900 - 50 * index]));
  const earlier = await start({ name: 'Tuesday', format: 'swiss', rounds: 4, players, ratings, byeLimit: 1 });
  const items = [{ label: 'The cake', rule: { type: 'place', place: 1 } }];
  await hall.api('PUT', `tournaments/${earlier}/prizes`, { items });
  await olga.goto(`/tournament/?id=${earlier}&tab=standings`);
  await expectText(main(olga), /Anna 1900/);

  await link(olga, 'Run this again').click();
  await tick('Feri').uncheck();
  await button(olga, 'Save the draft').click();
  await expectText(main(olga), /5 players.*4 rounds.*may ask for one.*The cake/);
  const id = new URL(olga.url()).searchParams.get('id')!;
  await link(olga, 'Start in the console').click();

  await tick('Eva').uncheck();
  await olga.getByRole('heading', { name: 'Here for round 1: 4 of 5' }).waitFor();
  await pairAndPublish(olga, 1);
  expect((await boardLabels(olga)).join()).not.toContain('Eva');
  await playOpenGames(id);

  await tick('Eva').check();
  await olga.getByRole('searchbox').fill('gus');
  await tick('Gus').waitFor();
  await olga.keyboard.press('Enter');
  await olga.getByRole('heading', { name: 'Here for round 2: 6 of 6' }).waitFor();
  expect(await seriousFindingsInBothThemes(olga)).toEqual([]);
  await pairAndPublish(olga, 2);
  await expectText(boards(olga).first(), /\[1].*\[1]/);
  const wall = await hall.visit(`/wall/?id=${id}&show=names`);
  await expectText(wall.locator('body'), 'Eva [0]');
  await olga.goto(`/print/?id=${id}&sheet=pairings`);
  await expectText(olga.getByRole('region').first(), /White Pts Result Pts Black 1 \S+ 1 1 \S+/);

  await olga.goto(`/console/?id=${id}`);
  await choose(olga, 'Rules');
  await olga.getByLabel('Tournament name').fill('Wednesday');
  await olga.getByRole('checkbox', { name: /^Unrated/ }).check();
  await olga.getByLabel('Reason').fill('Played without clocks');
  await button(olga, 'Save the change').click();
  await expectText(main(olga), /^Wednesday.*Unrated/);
  await button(olga, 'Cancel the tournament').click();
  await rule(olga, 'The hall is flooded', 'Cancel the tournament');
  await expectText(nextStep(olga), /was cancelled.*The hall is flooded/);
  await expectText(wall.locator('body'), /Wednesday.*Cancelled/);
  await wall.goto(`/tournament/?id=${id}`);
  await expectText(main(wall), 'This tournament was cancelled');
  expect(await main(wall).innerText()).not.toContain('flooded');

  await button(olga, 'Take the cancellation back').click();
  await button(dialog(olga), 'Take the cancellation back').click();
  await expectText(nextStep(olga), 'Round 2: 3 results missing');
});

test('a round robin prints its whole schedule as soon as it is drawn', async () => {
  const id = await start({ name: 'Five', format: 'round-robin', players: Object.values(ids).slice(0, 5) });
  await olga.goto(`/print/?id=${id}&sheet=schedule`);
  const sheet = await printed();
  expect(sheet).toMatch(/Round 1 of 5 · Free: Anna.*Round 5 of 5 · Free/);
  for (const name of NAMES.slice(0, 5)) expect(sheet.split(name)).toHaveLength(6);
});

test('backgammon doubles, with a re-entry, a side pool and a prize for the consolation', async () => {
  const id = await setUp(olga, [], {
    preset: /^Weekend with consolation/,
    name: 'Doubles Night',
    game: 'Backgammon',
    async more() {
      await olga.getByRole('checkbox', { name: /^Doubles/ }).check();
      await olga.getByRole('combobox', { name: 'Re-entries' }).selectOption('One each');
      await olga.getByRole('radio', { name: /^Seeded/ }).check();
      for (const name of NAMES.slice(0, -1)) await tick(name).check();
      await expectText(main(olga), /Anna & Béla.*Ida has no partner yet/);
      await tick('Jon').check();
    },
  });
  await button(olga, 'Set side pools').click();
  await dialog(olga).getByLabel('Stake').fill('20');
  await dialog(olga).getByLabel('Split').selectOption('70/30');
  await button(dialog(olga), 'Save').click();
  for (const pair of ['Anna & Béla', 'Cora & Dan']) await tick(pair).check();
  await expectText(main(olga), '2 paid, 40 in all');
  await button(olga, 'Set prizes').click();
  await button(dialog(olga), 'Flight prize').click();
  await button(dialog(olga), 'Save').click();
  await expectText(main(olga), /Prizes on offer.*Consolation winner/);
  await button(olga, 'Start').click();
  await button(dialog(olga), 'Start').click();
  await link(olga, 'Arbiter’s console').click();

  // A partner reports and follows for the pair.
  const jon = await hall.signIn(ids.Jon!, PHONE);
  await jon.goto(`/my-table/?id=${id}`);
  await button(jon, 'Report the result').click();
  await choose(dialog(jon), 'Gus & Hana');
  await button(dialog(jon), 'Report: Gus & Hana won').click();
  await button(olga, 'Approve').click();
  await expectText(main(jon), 'You may re-enter');
  await button(olga, 'Re-enter Ida & Jon').click();
  await dialog(olga).getByRole('checkbox').check();
  await button(dialog(olga), 'Re-enter').click();
  await expectText(main(jon), /against Eva & Feri.*Gus & Hana won.*Side pool 1.*Not in it/);
  await choose(olga, 'Side pools');
  await tick('Ida & Jon #2').check();
  await expectText(main(jon), /3 paid, 60 in all Paid/);
  expect(await sidewaysScroll(jon)).toBe(0);

  while ((await read(id)).status === 'running') await playOpenGames(id);
  const { items } = await hall.api<Prizes>('GET', `tournaments/${id}/prizes`);
  const consoled = items[0]!.winners[0]!.name;
  await expectText(main(olga), new RegExp(`Consolation winner: ${consoled}.*Anna & Béla Wins 42 \\(21 each\\)`));
  expect(await seriousFindingsInBothThemes(olga)).toEqual([]);
  await olga.goto(`/print/?id=${id}&sheet=pools`);
  expect(await printed()).toMatch(/Anna & Béla 42 \(21 each\)/);
  const wall = await hall.visit(`/wall/?id=${id}&show=winners`);
  await expectText(wall.locator('body'), `Main draw Anna & Béla Consolation ${consoled}`);
  await olga.goto(`/wall/?id=${id}&show=pools`);
  await expectText(olga.locator('body'), /Side pool 1.*Anna & Béla 42/);
});
