import type { Match, Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button } from './browser/board';
import { setUp } from './browser/console';
import { openHall } from './browser/hall';
import { seatPair } from './browser/pair';
import { dialog, expectText, main } from './browser/reading';
import { expectOn, secondsOf, tapMove } from './browser/squares';

const hall = openHall();
const pair = seatPair(hall);

const matchIdOn = (page: Page) => new URL(page.url()).searchParams.get('id')!;

test('an arena takes its players to the board and back, until the arbiter ends it', async () => {
  const { anna, bela } = pair;
  const olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  const id = await setUp(olga, [], { preset: /^Arena/, name: 'Friday Blitz', game: 'Chess' });
  await anna.goto('/');
  await button(anna, 'Join').click();
  await bela.goto(`/tournament/?id=${id}`);
  await button(bela, 'Join').click();
  for (const page of [anna, bela]) await expectText(main(page), 'You have joined');
  await button(olga, 'Start').click();
  await button(dialog(olga), 'Start').click();

  await Promise.all([anna, bela].map((page) => page.waitForURL(/\/match\//)));
  const first = matchIdOn(anna);
  await button(anna, 'Go berserk').click();
  await bela.getByRole('img', { name: 'Anna has gone berserk' }).waitFor();
  expect(await secondsOf(bela, 'Anna')).toBeLessThanOrEqual(90);
  await pair.play(first, 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6');
  const { version } = await hall.api<Match>('GET', `matches/${first}`);
  await hall.api('POST', `matches/${first}/actions`, { player: pair.players[1], version, action: { type: 'resign' } });
  await button(bela, 'Pause').click();
  await expectText(main(bela), 'You are paused');
  await expectText(main(anna), /Finding your next opponent.*Place 1 of 2, with 3 points/);

  await button(bela, 'Come back').click();
  await Promise.all([anna, bela].map((page) => page.waitForURL(/\/match\//)));
  expect(matchIdOn(anna)).not.toBe(first);
  await olga.goto(`/console/?id=${id}`);
  await expectText(main(olga), '1 game under way');
  await hall.api('POST', `tournaments/${id}/finish`, {});
  await expectText(main(olga), 'One game is still being played out');
  await pair.play(matchIdOn(anna), 'f3 e5 g4 Qh4#');
  await expectText(main(anna), /The arena is over.*with 3 points/);
  expect(await hall.api<Tournament>('GET', `tournaments/${id}`)).toMatchObject({
    status: 'finished',
    winner: { name: 'Anna' },
  });
});

test('a challenger chooses Black, and is allowed a takeback that a spectator sees', async () => {
  const { anna, bela } = pair;
  await anna.goto('/play/?kind=chess');
  await anna.getByLabel('Opponent').selectOption({ label: 'Béla' });
  await anna.getByLabel('Your colour').selectOption('Black');
  await button(anna, 'Send the challenge').click();
  await anna.waitForURL(/\/match\//);
  await bela.goto(anna.url());
  await expectText(main(bela), 'You have White');
  await button(bela, 'Accept').click();
  const spectator = await hall.visit(anna.url());
  await tapMove(bela, 'f2', 'f3');
  await expectOn(spectator, 'f3', 'white pawn');

  await button(bela, 'Ask for a takeback').click();
  await expectText(main(spectator), 'Béla asks to take back their last move');
  await button(anna, 'Allow it').click();
  await expectOn(spectator, 'f2', 'white pawn');
  await expectOn(bela, 'f2', 'white pawn');
  await tapMove(bela, 'e2', 'e4');
  await expectOn(anna, 'e4', 'white pawn');
});
