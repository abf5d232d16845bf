import type { Standings, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { boards, choose, nextStep, pairAndPublish, rule, setUp } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { printOut } from './browser/pdf';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const FOUNDERS = ['Anna', 'Béla', 'Cora', 'Dan', 'Eva'];
const LATER = ['Feri', 'Gita', 'Hugo', 'Ines', 'Jan', 'Kata', 'Leo', 'Mia'];
const NEWCOMER = 'Nora';
const ids: Record<string, string> = {};

// One season, in order: each test goes on from the one before.
let arbiter: Page, dan: Page, id: string;

const api = <Answer = Tournament>(method: string, path: string, body?: object) =>
  hall.api<Answer>(method, `tournaments/${id}/${path}`, body);
const here = (name: string) => arbiter.getByRole('checkbox', { name: new RegExp(`^${name}`) });
const scoreOf = async (name: string) =>
  (await api<Standings>('GET', 'standings')).rows.find((row) => row.name === name)!.points.toFixed(2);

/** Over the API. Each evening, another few stay away. */
async function playEvening(round: number, names: readonly string[]) {
  const away = names.filter((_, index) => (index * 7 + round * 5) % 13 < 3);
  await api('PUT', 'attendance', {
    round,
    present: names.filter((name) => !away.includes(name)).map((name) => ids[name]),
    absent: [],
    absences: Object.fromEntries(away.map((name, index) => [ids[name], ['excused', 'club', 'unexcused'][index % 3]])),
  });
  await enterResults(await api('POST', 'rounds', {}));
}

async function enterResults({ fixtures }: Tournament) {
  for (const { id: fixture, players, board, round } of fixtures.filter(({ status }) => status === 'open'))
    await api('PUT', `fixtures/${fixture}/result`, { winner: [...players, null][(board + round) % 3] });
}

beforeAll(async () => {
  for (const name of [...FOUNDERS, ...LATER, NEWCOMER]) ids[name] = await hall.addMember(name);
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  dan = await hall.signIn(ids.Dan!, PHONE);
});

test('five members play two evenings, and one of them excuses himself by phone', async () => {
  id = await setUp(arbiter, FOUNDERS, {
    preset: /^Keizer/,
    name: 'Club Season',
    game: 'Chess',
    async more() {
      await arbiter.getByRole('radio', { name: /^Seeded/ }).check();
      await expectText(main(arbiter), 'values from 6 down to 2');
    },
  });
  await link(arbiter, 'Start in the console').click();
  await pairAndPublish(arbiter, 1);
  await api('PUT', 'fixtures/r1b1/result', { winner: ids.Béla });
  await api('PUT', 'fixtures/r1b2/result', { winner: null });

  await dan.goto(`/my-table/?id=${id}`);
  await button(dan, 'I can’t come to round 2').click();
  await expectText(main(arbiter), 'Here for round 2: 4 of 5');
  await pairAndPublish(arbiter, 2);
  await api('PUT', 'fixtures/r2b1/result', { winner: ids.Cora });
  await api('PUT', 'fixtures/r2b2/result', { winner: ids.Eva });

  await expectText(main(dan), /Place 4 of 5.*Score 6.00/);
  await button(dan, 'Arithmetic').click();
  await expectText(
    dialog(dan),
    /Own value 3.00 Drew with Cora Round 1 1\/2 × 4 = 2.00 Excused Round 2 1\/3 × 3 = 1.00/,
  );
  await dan.goto(`/tournament/?id=${id}&tab=standings`);
  await expectText(main(dan), /Cora 11.50 6.*Béla 11.00 5.*Eva 8.33 4.*Dan 6.00 3.*Anna 5.00 2/);
  expect([await sidewaysScroll(dan), ...(await seriousFindingsInBothThemes(dan))]).toEqual([0]);
});

test('on an evening when only two old opponents come, the console offers a shorter gap', async () => {
  for (const [index, name] of ['Cora', 'Dan', 'Eva'].entries()) {
    await here(name).uncheck();
    await button(arbiter, 'Pair round 3').click({ trial: true });
    await expectText(main(arbiter), `Here for round 3: ${4 - index} of 5`);
  }
  await button(arbiter, 'Pair round 3').click();
  await expectText(main(arbiter), /not played in the last 4 rounds.*Concerned: Béla; Anna/);
  await button(arbiter, 'Pair this round with a gap of 1').click();
  await expectText(main(arbiter), /Early rematch/);
  await button(arbiter, 'Publish round 3').click();
  await rule(arbiter, 'Only two came', 'Publish round 3');
  await enterResults(await hall.api<Tournament>('GET', `tournaments/${id}`));
});

test('the club grows, and a newcomer is ticked in on the twentieth of thirty evenings', async () => {
  // Both pages would follow every result.
  await Promise.all([arbiter.goto('about:blank'), dan.goto('about:blank')]);
  for (const name of LATER) await api('POST', 'entries', { player: ids[name] });
  for (let round = 4; round < 20; round++) await playEvening(round, [...FOUNDERS, ...LATER]);

  await arbiter.goto(`/console/?id=${id}`);
  await arbiter.getByRole('searchbox').first().fill(NEWCOMER);
  await here(NEWCOMER).check();
  await expectText(main(arbiter), 'Here for round 20: 14 of 14');
  await pairAndPublish(arbiter, 20);
  await expectText(boards(arbiter).last(), NEWCOMER);
  await arbiter.goto('about:blank');
  await enterResults(await hall.api<Tournament>('GET', `tournaments/${id}`));
  for (let round = 21; round <= 30; round++) await playEvening(round, [...FOUNDERS, ...LATER, NEWCOMER]);
});

test('a correction of the first evening replays the season, on the wall and on paper too', async () => {
  const before = await scoreOf('Béla');
  const wall = await hall.visit(`/wall/?id=${id}&show=standings`);
  await expectText(wall.locator('body'), new RegExp(`Béla ${before}`));

  await arbiter.goto(`/console/?id=${id}`);
  await arbiter.getByRole('combobox', { name: 'Round', exact: true }).selectOption('1');
  await boards(arbiter).filter({ hasText: 'Anna' }).click();
  await arbiter.keyboard.press('Enter');
  await choose(dialog(arbiter), 'Anna');
  await rule(arbiter, 'The slip was read the wrong way round', 'Record: Anna won');
  const after = await scoreOf('Béla');
  expect(Number(after)).toBeLessThan(Number(before));
  await expectText(wall.locator('body'), new RegExp(`Béla ${after}`));

  await dan.goto(`/my-table/?id=${id}`);
  await button(dan, 'Arithmetic').click();
  await expectText(dialog(dan), /Drew with Cora Round 1 .* Round 30/);

  await arbiter.reload();
  await button(arbiter, 'Finish the season').click();
  await button(dialog(arbiter), 'Finish the season').click();
  await expectText(nextStep(arbiter), 'wins the tournament');
  await arbiter.goto(`/print/?id=${id}&sheet=standings`);
  expect((await printOut(arbiter)).pages).toEqual([
    expect.stringMatching(new RegExp(`Score.*Value.*Béla\\s+${after}`, 's')),
  ]);
});
