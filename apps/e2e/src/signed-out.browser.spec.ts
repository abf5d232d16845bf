import type { PersonalLink } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { openHall } from './browser/hall';
import { seatPair } from './browser/pair';
import { expectText, main } from './browser/reading';
import { expectOn, tapMove } from './browser/squares';

const hall = openHall();
const pair = seatPair(hall);
const NOTICE = 'You were signed out';
const signOut = () => hall.api('DELETE', `members/${pair.players[0]}/sessions`);

async function signIn(page: Page, password: string): Promise<void> {
  await button(main(page), 'Sign in').waitFor();
  await page.getByLabel('Username').fill('anna');
  await page.getByLabel('Password').fill(password);
  await button(main(page), 'Sign in').click();
}

test('a member who came in by link sets a new password without the lost one, and needs it after that', async () => {
  await hall.api('PUT', `members/${pair.players[0]}/password`, { username: 'anna', password: 'long forgotten' });
  const anna = (pair.anna = await hall.signIn(pair.players[0]!));
  await anna.goto('/account/');
  await anna.getByLabel('New password').fill('a new password');
  expect(await anna.getByLabel('Current password').count()).toBe(0);
  await button(anna, 'Change password').click();
  await expectText(main(anna), 'The password is saved');

  await signOut();
  await signIn(anna, 'a new password');
  await anna.getByLabel('Current password').waitFor();
});

test('a player who is signed out in mid-game is told, and a password or a link leads back to the board', async () => {
  const { anna, bela } = pair;
  const id = await pair.open({ kind: 'chess' });
  await tapMove(anna, 'e2', 'e4');
  await tapMove(bela, 'e7', 'e5');
  await signOut();
  await expectText(main(anna), NOTICE);
  const visitor = await hall.visit(`/match/?id=${id}`);
  await expectOn(visitor, 'e5', 'black pawn');
  expect(await main(visitor).innerText()).not.toContain(NOTICE);

  await anna.reload();
  await link(anna, 'Sign in and play on').click();
  await signIn(anna, 'a new password');
  await tapMove(anna, 'g1', 'f3');
  await tapMove(bela, 'b8', 'c6');

  await hall.api('PUT', 'club', { name: 'Club', requireSignIn: true });
  await signOut();
  await expectText(main(anna), new RegExp(`${NOTICE}.*members only`));
  await anna.goto((await hall.api<PersonalLink>('POST', `members/${pair.players[0]}/link`)).path);
  await tapMove(anna, 'f1', 'b5');
  await expectOn(bela, 'b5', 'white bishop');
});
