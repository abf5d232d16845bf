import type { TimeControl } from '@scorebook/contracts';
import { button, link } from './browser/board';
import { openHall } from './browser/hall';
import { seatPair } from './browser/pair';
import { dialog, eventually, expectText, main } from './browser/reading';
import { clockOf, expectOn, secondsOf, tapMove } from './browser/squares';

const hall = openHall();
const pair = seatPair(hall);
const TEN_MINUTES: TimeControl = { type: 'increment', seconds: 600 };

async function begin(clock: TimeControl, kind = 'chess'): Promise<string> {
  const id = await pair.open({ kind, clock });
  for (const page of [pair.anna, pair.bela]) await button(page, 'I’m ready').click();
  await pair.bela.locator('[role=timer][data-running]').waitFor();
  return id;
}

test('a player who does not move loses on time', async () => {
  await pair.open({ kind: 'chess', clock: { type: 'increment', seconds: 2 } });
  for (const page of [pair.anna, pair.bela]) await button(page, 'I’m ready').click();
  for (const page of [pair.anna, pair.bela]) {
    await expectText(main(page), /Béla wins 1–0.*on time/);
    await expectText(clockOf(page, 'Anna'), '0:00.0');
    await expectText(clockOf(page, 'Béla'), '0:02.0');
  }
});

test('free time runs down before the reserve is touched', async () => {
  await begin({ type: 'delay', delay: 300 }, 'backgammon');
  const running = pair.anna.locator('[role=timer][data-running]');
  await expectText(running, /2\d\d free seconds before the clock runs 10:00/);
});

test('the clock does not start on a challenger who has left the page', async () => {
  const { anna, bela } = pair;
  await anna.goto('/play/?kind=chess');
  await anna.getByLabel('Opponent').selectOption({ label: 'Béla' });
  await anna.getByRole('radio', { name: 'Increment' }).check();
  await anna.getByRole('radio', { name: 'Custom' }).check();
  await anna.getByLabel('Minutes each').fill('7.5');
  await anna.getByLabel('Your colour').selectOption('White');
  await button(anna, 'Send the challenge').click();
  await expectText(main(anna), 'Stay on this page');
  const address = anna.url();
  await anna.goto('/');
  await bela.goto('/');
  await link(bela, 'Answer').click();
  await button(bela, 'Accept').click();
  await expectText(main(bela), 'Waiting for Anna');
  await anna.goto(address);
  await expectText(main(anna), 'Béla is ready');
  await expectText(clockOf(anna, 'Anna'), '7:30');
  await button(anna, 'I’m ready').click();
  await tapMove(anna, 'e2', 'e4');
  await expectOn(bela, 'e4', 'white pawn');
});

test('an arbiter pauses the clocks, adds time and restarts them', async () => {
  const { anna, bela } = pair;
  const id = await begin(TEN_MINUTES);
  const olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  await olga.goto(`/match/?id=${id}`);
  await button(olga, 'Pause clocks').click();
  await expectText(main(anna), 'Paused by an arbiter');
  expect(await anna.locator('[data-movable], [data-running]').count()).toBe(0);
  expect(await button(anna, 'Restart clocks').count()).toBe(0);

  await button(olga, 'Add time').click();
  await dialog(olga).getByRole('radio', { name: 'Béla' }).check();
  await dialog(olga).getByLabel('How much').selectOption({ label: '2 minutes' });
  await button(dialog(olga), 'Add time').click();
  await expectText(clockOf(bela, 'Béla'), '12:00');
  await button(olga, 'Restart clocks').click();
  await tapMove(anna, 'e2', 'e4');
  await expectOn(olga, 'e4', 'white pawn');
  await olga.close();
});

test('a phone that drops out says so, keeps its clock running and rejoins at the true position', async () => {
  const { anna, bela } = pair;
  await begin(TEN_MINUTES);
  await tapMove(anna, 'e2', 'e4');
  await expectOn(bela, 'e4', 'white pawn');
  await anna.waitForResponse('**/presence');
  await hall.dropOut(anna, async () => {
    await expectText(anna.getByRole('banner'), 'Offline');
    const before = await secondsOf(anna, 'Béla');
    await eventually(async () => expect(await secondsOf(anna, 'Béla')).toBeLessThan(before));
    await bela.getByText('Anna has lost the connection').waitFor();
    await tapMove(bela, 'c7', 'c5');
  });
  await expectOn(anna, 'c5', 'black pawn');
  await bela.getByText('Anna has lost the connection').waitFor({ state: 'hidden' });
});

test('after the server is killed, a timed game comes back paused and goes on', async () => {
  const { anna, bela } = pair;
  await begin(TEN_MINUTES);
  await tapMove(anna, 'e2', 'e4');
  await expectOn(bela, 'e4', 'white pawn');
  let shownMeanwhile = 0;
  await hall.outage(async () => {
    const before = await secondsOf(bela, 'Béla');
    await eventually(async () => expect((shownMeanwhile = await secondsOf(bela, 'Béla'))).toBeLessThan(before - 2));
  });
  await expectText(main(bela), 'Paused: the server was down');
  expect(await secondsOf(bela, 'Béla')).toBeGreaterThan(shownMeanwhile);
  await button(anna, 'I’m back').click();
  await expectText(main(anna), 'Waiting for Béla');
  await button(bela, 'I’m back').click();
  await tapMove(bela, 'e7', 'e5');
  await expectOn(anna, 'e5', 'black pawn');
  await expectOn(anna, 'e4', 'white pawn');
});
