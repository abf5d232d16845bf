import type { Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { boards, choose, nextStep, pairAndPublish, rule } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { printOut } from './browser/pdf';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const HOME = ['Anna Berg', 'Béla Kiss', 'Cora Lind', 'Dan Moss', 'Eva Nagy'];
const VISITORS = ['Walter Price', 'Xenia Rowe', 'Yuri Stone', 'Zoe Tate'];
const ids: Record<string, string> = {};
let arbiter: Page, captain: Page, id: string;

async function expectSound(page: Page) {
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBeFalsy();
}

async function fillTeam(index: number, name: string, players: readonly string[]) {
  await arbiter.getByLabel('Team name').nth(index).fill(name);
  for (const player of players) {
    await arbiter.getByLabel('Add a player').nth(index).fill(player);
    await arbiter.keyboard.press('Enter');
  }
}

async function submit(page: Page, label: string) {
  await button(dialog(page), label).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function printed(sheet: string) {
  await arbiter.goto(`/print/?id=${id}&sheet=${sheet}`);
  const text = (await printOut(arbiter)).pages.join('\n');
  return text;
}

beforeAll(async () => {
  for (const name of HOME) ids[name] = await hall.addMember(name);
  arbiter = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  captain = await hall.signIn(ids['Béla Kiss']!, PHONE);
});

describe('one match against a visiting club', () => {
  test('is set up on one screen, and the captain gives a line-up by phone', async () => {
    await arbiter.goto('/tournaments/');
    await arbiter.getByRole('link', { name: /team/i }).click();
    await fillTeam(0, 'Riverside', HOME);
    await fillTeam(1, 'Hillcrest Knights', [...VISITORS, 'Anna']);
    // Enter has not taken the home team's Anna for a visitor.
    await button(arbiter, 'Add “Anna” as a guest').waitFor();
    await arbiter.getByLabel('Captain').first().selectOption({ label: 'Béla Kiss' });
    await expectSound(arbiter);
    await button(arbiter, 'Start the match').click();
    await arbiter.waitForURL(/console/);
    id = new URL(arbiter.url()).searchParams.get('id')!;
    await expectText(nextStep(arbiter), 'A match waits for its line-ups');

    await expectText(main(captain), 'Give the line-up of Riverside');
    await button(captain, 'Line-up of Riverside').click();
    await dialog(captain).getByLabel('Board 1 · White').selectOption({ label: 'Béla Kiss' });
    await expectText(dialog(captain), 'Board 2: Anna Berg stands above Béla Kiss in the squad');
    await expectSound(captain);
    await dialog(captain).getByLabel('Board 1 · White').selectOption({ label: 'Anna Berg' });
    await dialog(captain).getByLabel('Board 4 · Black').selectOption({ label: 'Eva Nagy' });
    await submit(captain, 'Submit the line-up');

    await expectText(main(arbiter), 'Riverside: line-up is in');
    await button(arbiter, 'Line-up of Hillcrest Knights').click();
    await submit(arbiter, 'Submit the line-up');
    await expectText(main(captain), /Eva Nagy.*Zoe Tate/);
    // The captain's opponent is a guest, who cannot sign in.
    await button(captain, 'Report the result').waitFor();
    expect(await link(captain, 'Play it online').count()).toBe(0);
  });

  test('takes each board with one key, and shows the running score on the wall', async () => {
    const wall = await hall.visit(`/wall/?id=${id}`);
    await boards(arbiter).first().click();
    for (const [key, score] of [
      ['1', '1–0'],
      ['5', '1½–½'],
      ['0', '1½–1½'],
    ] as const) {
      await arbiter.keyboard.press(key);
      await expectText(main(arbiter).getByRole('heading', { level: 3 }), new RegExp(score.replace('–', ' ?– ?')));
    }
    await expectText(wall.locator('body'), /Riverside.*1½ ?– ?1½.*Hillcrest Knights/);
    await expectSound(arbiter);
    const { fixtures } = await hall.api<Tournament>('GET', `tournaments/${id}`);
    const last = fixtures.find(({ within, status }) => within && status === 'open')!;
    await hall.api('PUT', `tournaments/${id}/fixtures/${last.id}/result`, { winner: ids['Eva Nagy'], forfeit: true });
    await expectText(nextStep(arbiter), 'Riverside wins the match');
  });

  test('changes hands by an award, which the captain reads, the card shows and an undo takes back', async () => {
    await button(arbiter, 'Award').click();
    await dialog(arbiter).getByLabel('What is awarded').selectOption({ index: 0 });
    await choose(dialog(arbiter), 'Lost by Riverside');
    await rule(arbiter, 'Board 1 was not registered', 'Record the award');
    await expectText(nextStep(arbiter), 'Hillcrest Knights wins the match');
    await captain.goto(`/tournament/?id=${id}`);
    await expectText(main(captain), /Match points 0 ?– ?2.*Board 1 was not registered.*played 1 ?– ?0/);
    await expectSound(captain);
    expect(await printed('match-cards')).toMatch(
      /Team match[^]*Riverside 1½ ?– ?2½ Hillcrest Knights[^]*Captain of Riverside/,
    );

    await arbiter.goto(`/console/?id=${id}`);
    await button(arbiter, 'Take back').click();
    await submit(arbiter, 'Take back');
    await expectText(nextStep(arbiter), 'Riverside wins the match');
  });
});

describe('a team Swiss', () => {
  const api = (method: string, path: string, body?: object) =>
    hall.api<Tournament>(method, `tournaments/${id}/${path}`, body);

  async function playRound() {
    const read = () => hall.api<Tournament>('GET', `tournaments/${id}`);
    const { entrants, fixtures } = await read();
    for (const match of fixtures.filter(({ status }) => status === 'open'))
      for (const team of match.players) {
        const players = entrants.find((each) => each.id === team)!.team!.squad.map((player) => player.id);
        await api('PUT', `fixtures/${match.id}/line-ups/${team}`, { players });
      }
    for (const [index, board] of (await read()).fixtures
      .filter(({ within, status }) => within && status === 'open')
      .entries())
      await api('PUT', `fixtures/${board.id}/result`, {
        winner: [board.players[0], null, board.players[1]][index % 3],
      });
  }

  test('is paired in the console, and has a table with both scores, a crosstable and its players by board', async () => {
    await arbiter.goto('/teams/new/');
    await arbiter.getByRole('radio', { name: /^Team Swiss/ }).check();
    await arbiter.getByLabel('Name of the event').fill('County Shield');
    await arbiter.getByRole('combobox', { name: /^Boards/ }).selectOption('2');
    for (const [index, town] of ['Ashford', 'Bexley', 'Crawley', 'Dover', 'Epsom'].entries()) {
      if (index > 1) await button(arbiter, 'Add a team').click();
      await fillTeam(index, town, [`Pat ${town}man`, `Sam ${town}son`]);
    }
    await button(arbiter, 'Save the draft').click();
    await arbiter.waitForURL(/tournament/);
    id = new URL(arbiter.url()).searchParams.get('id')!;
    await link(arbiter, 'Start in the console').waitFor();
    await link(arbiter, 'Start in the console').click();
    await pairAndPublish(arbiter, 1);
    await playRound();
    await button(arbiter, 'Pair round 2').click();
    await button(arbiter, 'Publish round 2').waitFor();
    await button(arbiter, 'Publish round 2').click();
    await arbiter.getByRole('heading', { name: 'Round 2', exact: true }).waitFor();
    await playRound();

    await choose(arbiter, 'Teams');
    await button(arbiter, 'Penalty points').first().click();
    await dialog(arbiter).getByLabel('Match points').fill('1');
    await rule(arbiter, 'No score cards', 'Take the points');
    await expectText(main(arbiter), 'Penalty: 1 in match points');

    const visitor = await hall.visit(`/tournament/?id=${id}`, PHONE);
    for (const [tab, text] of [
      ['Matches', /Epsom/],
      ['Standings', /MP GP/],
      ['Crosstable', /Dover/],
      ['By board', /Board 2.*Sam/],
      ['Teams', /Pat Doverman/],
      ['Rules', /Match points/i],
    ] as const) {
      await link(main(visitor), tab).click();
      await expectText(main(visitor), text);
      await expectSound(visitor);
    }
    expect(await printed('standings')).toMatch(/MP GP[^]*Ashford has a penalty of 1 MP/);
    expect(await printed('crosstable')).toMatch(/MP GP/);
    expect(await printed('pairings')).toMatch(/Team.*Result.*Opponents[^]*Ashford/);
    expect(await printed('slips')).toMatch(/Pat/);
  });
});
