import type { Created, Match, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button, link } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { expectText, main } from './browser/reading';

const hall = openHall();
const ids: Record<string, string> = {};

async function expectSound(page: Page) {
  expect(await seriousFindingsInBothThemes(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBeFalsy();
}

async function play(id: string, moves: string) {
  let match = await hall.api<Match>('GET', `matches/${id}`);
  for (const move of moves.split(' ')) {
    const action = move === 'resign' ? { type: move } : { type: 'move', move };
    match = await hall.api<Match>('POST', `matches/${id}/actions`, {
      player: match.toAct,
      version: match.version,
      action,
    });
  }
}

async function friendly(white: string, black: string, moves: string) {
  const { id } = await hall.api<Match>('POST', 'matches', { kind: 'chess', players: [ids[white], ids[black]] });
  await play(id, moves);
}

const moveTable = (page: Page) => page.getByRole('table', { name: 'Moves played in the club' });

beforeAll(async () => {
  for (const name of ['Anna', 'Béla', 'Cora']) ids[name] = await hall.addMember(name);
});

test("a player's page leads to their openings, and from a transposition to a game's replay", async () => {
  await friendly('Anna', 'Béla', 'Nf3 d5 d4 Nf6 resign');
  await friendly('Anna', 'Cora', 'd4 d5 Nf3 e6 c4 resign');
  await friendly('Béla', 'Anna', 'e4 c5 resign');
  const page = await hall.visit(`/player/?id=${ids['Anna']}`, PHONE);
  await link(page, 'Explore openings').click();
  await expectText(moveTable(page), 'e4');
  await page.getByText('As White').click();
  await button(moveTable(page), 'e4').waitFor({ state: 'detached' });
  await expectSound(page);
  for (const move of ['d4', 'd5', 'Nf3']) await button(moveTable(page), move).click();
  await expectText(moveTable(page), 'Nf6');
  await expectText(moveTable(page), 'e6');
  await page.getByRole('link', { name: /Anna – Béla/ }).click();
  await page.waitForURL(/replay.*step=3/);
});

test("an arbiter has a tournament reviewed, which ranks its players and shows on a player's page", async () => {
  const setUp = { name: 'Cup', kind: 'draughts', variant: 'english', format: 'knockout' };
  const { id } = await hall.api<Created>('POST', 'tournaments', { ...setUp, players: [ids['Anna'], ids['Cora']] });
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
  await play(fixtures[0]!.matchId!, '11-15 23-19 8-11 resign');
  const page = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  await page.goto(`/tournament/?id=${id}&tab=reviews`);
  await button(page, 'Review all games').click();
  const ranking = page.getByRole('table', { name: 'Ranking by accuracy' });
  await ranking.waitFor({ timeout: 60_000 });
  await expectSound(page);
  await link(ranking, 'Anna').click();
  await expectText(main(page), 'on average, over 1 reviewed match');
  await expectSound(page);
});
