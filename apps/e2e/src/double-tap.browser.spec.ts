import type { Created, Match, Tournament } from '@scorebook/contracts';
import type { Locator } from 'playwright-core';
import { button } from './browser/board';
import { openHall } from './browser/hall';
import { seatPair } from './browser/pair';
import { dialog, eventually, expectText, main } from './browser/reading';
import { tapMove } from './browser/squares';

const hall = openHall();
const pair = seatPair(hall);

/** The page's timers wait, so that a slow machine cannot turn a double tap into two single ones. */
async function tapTwice(
  control: Locator,
  between: () => Promise<unknown> = async () => {},
  by: 'finger' | 'mouse' = 'finger',
): Promise<void> {
  const page = control.page();
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox())!;
  const centre = [x + width / 2, y + height / 2] as const;
  const tap = () => (by === 'mouse' ? page.mouse.click(...centre) : page.touchscreen.tap(...centre));
  await page.evaluate(`{
    const [real, held] = [setTimeout, []];
    window.setTimeout = (task, ms, ...rest) => (ms === 500 ? -held.push(task) : real(task, ms, ...rest));
    window.release = () => { window.setTimeout = real; held.forEach((task) => task()); };
  }`);
  await tap();
  await between();
  await tap();
  await page.evaluate('release()');
}

test('a double tap checks a player in and leaves them in, on their phone and in the console', async () => {
  const request = { name: 'Open', kind: 'chess', format: 'swiss', rounds: 1, checkIn: true, players: pair.players };
  const { id } = await hall.api<Created>('POST', 'tournaments', request);
  const { anna } = pair;
  await anna.goto('/');
  await tapTwice(button(anna, 'I am here: check in'), () =>
    button(anna, 'I am here: check in').waitFor({ state: 'detached' }),
  );
  const olga = await hall.signIn(await hall.addMember('Olga', 'arbiter'), { hasTouch: true });
  await olga.goto(`/console/?id=${id}`);
  const box = olga.getByRole('checkbox', { name: 'Béla' });
  await tapTwice(box);
  expect(await box.isChecked()).toBe(true);
  await eventually(async () =>
    expect((await hall.api<Tournament>('GET', `tournaments/${id}`)).entrants).toMatchObject([
      { checkedIn: true },
      { checkedIn: true },
    ]),
  );

  const annas = olga.getByRole('checkbox', { name: 'Anna' });
  let sent = 0;
  olga.on('request', (request) => void (request.method() === 'GET' || sent++));
  await tapTwice(annas, undefined, 'mouse');
  await eventually(async () => {
    expect(
      (await hall.api<Tournament>('GET', `tournaments/${id}`)).entrants.find((each) => each.id === pair.players[0])!
        .checkedIn,
    ).toBe(false);
    expect(await annas.isChecked()).toBe(false);
  });
  expect(sent).toBe(1);
});

test('a double tap or a double Enter sends one challenge', async () => {
  const { anna } = pair;
  const send = button(anna, 'Send the challenge');
  let sent = 0;
  anna.on('request', (request) => (sent += Number(request.method() === 'POST' && request.url().endsWith('/matches'))));
  const enterTwice = async () => {
    await send.focus();
    await Promise.all([anna.keyboard.press('Enter'), anna.keyboard.press('Enter')]);
  };
  for (const press of [() => send.dblclick(), enterTwice]) {
    sent = 0;
    await anna.goto('/play/?kind=chess');
    await anna.getByLabel('Opponent').selectOption({ label: 'Béla' });
    await press();
    await button(anna, 'Withdraw the challenge').click();
    await expectText(main(anna), 'The challenge was withdrawn');
    expect(sent).toBe(1);
  }
});

test('on one device a double tap offers a draw without accepting it, and still steps twice through a replay', async () => {
  const { anna } = pair;
  await anna.goto('/play/?kind=chess');
  await anna.getByRole('radio', { name: 'One device' }).check();
  await button(anna, 'Start the match').click();
  await tapMove(anna, 'e2', 'e4');
  await tapMove(anna, 'e7', 'e5');
  const id = new URL(anna.url()).searchParams.get('id');
  await button(anna, 'Offer draw').and(anna.locator(':enabled')).waitFor();
  await tapTwice(button(anna, 'Offer draw'), () => button(anna, 'Accept draw').and(anna.locator(':enabled')).waitFor());
  await button(anna, 'Decline').click();
  await button(anna, 'Offer draw').waitFor();
  expect((await hall.api<Match>('GET', `matches/${id}`)).result).toBeNull();

  await tapTwice(button(anna, 'Resign game'), () => dialog(anna).locator('[data-tap-shield]').waitFor());
  await button(dialog(anna), 'Keep playing').click();

  await anna.goto(`/replay/?id=${id}`);
  await tapTwice(button(anna, 'Step forward'));
  await eventually(async () => expect(await anna.getByRole('slider').inputValue()).toBe('2'));
});
