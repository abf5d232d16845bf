import type { Created, Match, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { openHall, PHONE } from './browser/hall';

const hall = openHall();

const HOUR_MS = 3_600_000;
const PROJECTOR = { viewport: { width: 1024, height: 768 } };

let players: string[];

beforeAll(async () => {
  players = await Promise.all(Array.from({ length: 70 }, (_, index) => hall.addMember(`Player ${100 + index}`)));
});

async function swiss(size: number) {
  const request = { name: 'Club Night', kind: 'chess', format: 'swiss', rounds: 3, players: players.slice(0, size) };
  const { id } = await hall.api<Created>('POST', 'tournaments', request);
  const call = (method: string, rest: string, body: object = {}) =>
    hall.api<Tournament>(method, `tournaments/${id}/${rest}`, body);
  return { id, call };
}

const heading = (wall: Page, name: string) => wall.getByRole('heading', { name, exact: true }).waitFor();
const rowOf = (wall: Page, text: string | RegExp) => wall.getByRole('row').filter({ hasText: text }).first();

test('follows a round from the draft to the standings, by the server’s clock and through an outage', async () => {
  const { id, call } = await swiss(6);
  await call('PUT', `entries/${players[5]}/byes/1`, { bye: 'half' });
  const wall = await hall.signIn(await hall.addMember('Ilona Varga', 'arbiter'), PROJECTOR);
  await wall.clock.setFixedTime(Date.now() - 30 * HOUR_MS);
  await wall.goto('/wall/');
  await wall.getByRole('link', { name: /Club Night/ }).click();
  await heading(wall, 'The pairings will appear here');
  await wall.goto(`/wall/?id=${id}&seconds=2`);

  const { fixtures } = await call('POST', 'rounds');
  await heading(wall, 'Pairings by name');
  expect(await rowOf(wall, 'Player 104').innerText()).toContain('Bye');
  expect(await rowOf(wall, 'Player 105').innerText()).toContain('Half-point bye');
  const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS).toISOString();
  await call('PUT', 'rounds/1/times', { startsAt: inHours(0.5) });
  await wall
    .getByRole('timer')
    .filter({ hasText: /^Starts in2\d:\d\d$/ })
    .waitFor();
  expect(await seriousFindingsInBothThemes(wall)).toEqual([]);

  const [first, second] = fixtures;
  await call('PUT', 'rounds/1/times', { startsAt: inHours(-1), endsAt: inHours(1.5) });
  await call('PUT', `fixtures/${first!.id}/result`, { winner: null });
  await rowOf(wall, '½–½').waitFor();
  await wall
    .getByRole('timer')
    .filter({ hasText: /^Time left1:2\d:\d\d$/ })
    .waitFor();

  let match = await hall.api<Match>('GET', `matches/${second!.matchId}`);
  while (match.steps.length === 0) {
    const action = match.phase === 'play' ? { type: 'move', move: 'e4' } : { type: 'ready' };
    match = await hall.api<Match>('POST', `matches/${match.id}/actions`, {
      player: match.toAct,
      version: match.version,
      action,
    });
  }
  await wall.getByRole('region', { name: 'Round 1, board 2' }).getByText('to move').waitFor();

  const stale = wall.getByRole('alert').filter({ hasText: 'Not up to date since' });
  await hall.outage(async () => {
    await stale.waitFor();
    await rowOf(wall, '½–½').waitFor();
  });
  await call('PUT', `fixtures/${second!.id}/result`, {
    winner: second!.players[0],
    reason: 'Finished on a wooden board',
  });
  await stale.waitFor({ state: 'hidden' });
  await heading(wall, 'Standings');

  // The arbiter is signed in here, and the draft of round 2 stays off the wall.
  await call('POST', 'draft');
  await wall.goto(`/wall/?id=${id}&show=names`);
  await rowOf(wall, 'Half-point bye').waitFor();
  expect(await wall.locator('main').innerText()).toContain('Round 1 of 3');
  await wall.context().close();
});

test('marks a board that was changed after publication', async () => {
  const { id, call } = await swiss(5);
  await call('POST', 'rounds');
  await call('POST', 'entries', { player: players[5] });
  await call('POST', 'draft', { round: 'current' });
  await call('POST', 'rounds', { reason: 'A late-comer' });
  const wall = await hall.visit(`/wall/?id=${id}`, PHONE);
  expect(await rowOf(wall, /^Player 105/).innerText()).toMatch(/\d\*/);
  expect(await wall.locator('main').innerText()).toMatch(/Revision 2[^]*\* changed board/);
  expect(await sidewaysScroll(wall)).toBe(0);
});

test('pages through a large field by keyboard, with every name whole on the screen', async () => {
  const { id, call } = await swiss(70);
  await call('POST', 'rounds');
  const wall = await hall.visit(`/wall/?id=${id}&seconds=3600`, PROJECTOR);
  const seen: string[] = [];
  for (const page of [1, 2, 3]) {
    await wall.getByText(`${page} / 3`).waitFor();
    seen.push(...(await wall.locator('td:first-child').allInnerTexts()));
    const [table, footer] = await Promise.all([
      wall.getByRole('table').first().boundingBox(),
      wall.locator('footer').boundingBox(),
    ]);
    expect(table!.y + table!.height).toBeLessThanOrEqual(footer!.y);
    await wall.keyboard.press('ArrowRight');
  }
  expect(seen).toEqual(players.map((_, index) => `Player ${100 + index}`));
});
