import { rmSync } from 'node:fs';
import type { Created, Fixture, Match, Receipt, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { CLUB_HOST, launchChromium } from './browser/chromium';
import { boards, nextStep, pairAndPublish } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { eventually, expectText, main } from './browser/reading';
import { expectOn, secondsOf, tapMove } from './browser/squares';
import { scorebook, scratchDirectory, startClub } from './club-process';

const NAMES = 'Anna Béla Cora Dani Emil Flóra Gábor Hugo'.split(' ');
/** Longer than any silence that the server overlooks, so that two minutes would take the same path. */
const OUTAGE_SECONDS = 6;
const hall = openHall();

// One evening, in order: each test goes on from the one before.
let id: string, organiser: Page, white: Page, black: Page, whiteName: string, blackName: string, round: Fixture[];

const tournament = () => hall.api<Tournament>('GET', `tournaments/${id}`);
const matchOn = (board: number) => hall.api<Match>('GET', `matches/${round[board - 1]!.matchId}`);

/** The players of the second and third boards are online too, through the API. */
async function act(board: number, seat: 0 | 1, action: object) {
  const { id: match, version } = await matchOn(board);
  await hall.api('POST', `matches/${match}/actions`, { player: round[board - 1]!.players[seat], version, action });
}

async function onOtherBoards(...actions: [seat: 0 | 1, action: object][]) {
  for (const board of [2, 3]) for (const [seat, action] of actions) await act(board, seat, action);
}

const move = (text: string) => ({ type: 'move', move: text });

test('eight members start a rapid Swiss, with three boards online and one at a table', async () => {
  const names = new Map<string, string>();
  for (const name of NAMES) names.set(await hall.addMember(name), name);
  const clock = { type: 'increment', seconds: 900, increment: 10 };
  const event = { name: 'Online Rapid', kind: 'chess', format: 'swiss', rounds: 3, clock, players: [...names.keys()] };
  ({ id } = await hall.api<Created>('POST', 'tournaments', event));
  organiser = await hall.signIn(await hall.addMember('Olga', 'admin'));
  await organiser.goto(`/console/?id=${id}`);
  await button(organiser, 'No backup yet').waitFor();
  await pairAndPublish(organiser, 1);
  await organiser.goto('about:blank');
  await eventually(async () =>
    expect((round = (await tournament()).fixtures).every(({ matchId }) => matchId)).toBe(true),
  );

  const [first, second] = round[0]!.players as [string, string];
  [whiteName, blackName] = [names.get(first)!, names.get(second)!];
  [white, black] = [await hall.signIn(first, PHONE), await hall.signIn(second, PHONE)];
  for (const phone of [white, black]) {
    await link(phone, 'Play it online').click();
    await button(phone, 'I’m ready').click();
  }
  await tapMove(white, 'e2', 'e4');
  await expectOn(black, 'e4', 'white pawn');
  await onOtherBoards([0, { type: 'ready' }], [1, { type: 'ready' }], [0, move('f3')], [1, move('e5')]);
});

test('a phone that drops out shows it, its clock runs, and it rejoins at the true position', async () => {
  let shownOffline = 0;
  await hall.dropOut(white, async () => {
    await expectText(white.getByRole('banner'), 'Offline');
    await tapMove(black, 'c7', 'c5');
    await expectOn(black, 'c5', 'black pawn');
    const before = await secondsOf(black, whiteName);
    await eventually(async () => expect((shownOffline = await secondsOf(black, whiteName))).toBeLessThan(before - 2));
    await expectOn(white, 'c7', 'black pawn');
  });
  await expectOn(white, 'c5', 'black pawn');
  // The opponent's page may be a tick ahead.
  expect(await secondsOf(white, whiteName)).toBeLessThanOrEqual(shownOffline + 1);
  await tapMove(white, 'g1', 'f3');
  await expectOn(black, 'f3', 'white knight');
});

test('after an outage the games resume paused, with every move and no downtime charged', async () => {
  const before = await Promise.all([1, 2, 3].map(matchOn));
  let atTheCrash = 0;
  await hall.outage(async () => {
    atTheCrash = await secondsOf(black, blackName);
    await expectText(black.getByRole('banner'), 'Offline');
    await eventually(async () => expect(await secondsOf(black, blackName)).toBeLessThan(atTheCrash - OUTAGE_SECONDS));
  });
  for (const phone of [white, black]) await expectText(main(phone), 'Paused: the server was down');
  expect(await secondsOf(black, blackName)).toBeGreaterThanOrEqual(atTheCrash);
  expect(await Promise.all([1, 2, 3].map(matchOn))).toMatchObject(
    before.map(({ position }) => ({ position, clock: { paused: 'outage' } })),
  );

  for (const phone of [white, black]) await button(phone, 'I’m back').click();
  await tapMove(black, 'd7', 'd6');
  await expectOn(white, 'd6', 'black pawn');
  await onOtherBoards([0, { type: 'ready' }], [1, { type: 'ready' }], [0, move('g4')], [1, move('Qh4#')]);
  await act(1, 0, { type: 'concede' });
  await Promise.all([white.close(), black.close()]);
});

test('the table result completes the round, and the console shows the backup', async () => {
  await eventually(async () => expect((await tournament()).fixtures.filter(({ result }) => result)).toHaveLength(3));
  await organiser.goto(`/console/?id=${id}`);
  await boards(organiser).last().click();
  await organiser.keyboard.press('1');
  await expectText(nextStep(organiser), 'Pair round 2');
  await organiser.getByRole('button', { name: 'Backup only on this disk' }).click();
  await link(organiser, 'Take or download a backup').click();
  await expectText(main(organiser), /All background work is running.*Changes since \d.*Ratings and tables Up to date/);
  await button(organiser, 'Back up now').click();
  await expectText(main(organiser), /Changes since None.*The backup holds everything/);
});

test('the backup, restored on a second laptop, has identical standings and fingerprint', async () => {
  const [backup] = await Promise.all([
    organiser.waitForEvent('download'),
    link(organiser, 'Download a backup').click(),
  ]);
  const receipt = await hall.api<Receipt>('GET', 'checkpoint');
  const data = scratchDirectory();
  expect(scorebook(['restore', await backup.path(), '--data', data]).status).toBe(0);

  async function standingsOn(page: Page) {
    await link(page, 'Standings').click();
    await eventually(async () => expect(await main(page).locator('tbody tr').count()).toBe(NAMES.length));
    return main(page).locator('tbody tr').allInnerTexts();
  }
  const [second, browser] = [await startClub({ data }), await launchChromium()];
  try {
    const page = await browser.newPage();
    await page.goto(`http://${CLUB_HOST}:${second.port}/tournament/?id=${id}`);
    expect(await standingsOn(page)).toEqual(await standingsOn(await hall.visit(`/tournament/?id=${id}`)));
    expect(await second.api('GET', 'checkpoint')).toEqual(receipt);
    await page.goto(`http://${CLUB_HOST}:${second.port}/audit/?tournament=${id}`);
    await expectText(main(page), (await hall.api<Receipt>('GET', `checkpoint?stream=tournament:${id}`)).fingerprint);
  } finally {
    await Promise.all([browser.close(), second.stop()]);
    rmSync(data, { recursive: true, force: true });
  }
}, 300_000);
