import { stat } from 'node:fs/promises';
import type { Created } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link, movable, playDice, position } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectRows, expectText, main } from './browser/reading';

const hall = openHall();
let admin: Page;
let players: string[];

const draftKnockout = async (name: string) =>
  (await hall.api<Created>('POST', 'tournaments', { name, kind: 'backgammon', format: 'knockout', players })).id;

beforeAll(async () => {
  players = [await hall.addMember('Anna'), await hall.addMember('Anna')];
  admin = await hall.signIn(await hall.addMember('Olga', 'admin'));
});

test('a draft can be discarded', async () => {
  await admin.goto(`/tournament/?id=${await draftKnockout('Mistake')}`);
  await button(admin, 'Discard').click();
  await button(dialog(admin), 'Discard').click();
  await expectText(main(admin), 'No tournaments yet');
});

test('namesakes are told apart, and an erased member’s name leaves a page that is open', async () => {
  const id = await draftKnockout('Cup');
  const { fixtures } = await hall.api<{ fixtures: Created[] }>('POST', `tournaments/${id}/rounds`);
  await hall.api('PUT', `tournaments/${id}/fixtures/${fixtures[0]!.id}/result`, { winner: players[1] });
  const phone = await hall.visit('/table/?show=results', PHONE);
  await expectRows(phone.getByRole('table'), [
    [1, 'Anna (2)', 1, 0],
    [2, 'Anna (1)', 0, 1],
  ]);

  await phone.goto(`/tournament/?id=${id}`);
  await expectText(main(phone), 'Anna (2) wins the tournament');
  await admin.goto('/members/');
  await button(admin, 'Manage Anna (2)').click();
  await admin.getByRole('radio', { name: 'Remove' }).check();
  await button(admin, 'Erase member').click();
  await button(dialog(admin), 'Erase member').click();
  await expectText(main(phone), 'Unnamed player wins the tournament');
});

test('a chosen theme outlasts a reload', async () => {
  const background = () => admin.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await button(admin, 'Switch to the dark theme').click();
  await admin.reload();
  await button(admin, 'Switch to the light theme').waitFor();
  expect(await background()).not.toBe(light);
});

test('a members-only club turns its visitors to the sign-in form, and its admin can take a backup', async () => {
  const visitor = await hall.visit('/table/');
  await expectText(visitor.getByRole('banner'), 'Connected');
  await admin.goto('/club/');
  await admin.getByLabel('Club name').fill('Quiet Club');
  await admin.getByLabel('Members only').check();
  await button(admin, 'Save').click();
  await expectText(main(visitor), 'open to its members only');

  const [backup] = await Promise.all([admin.waitForEvent('download'), link(admin, 'Download a backup').click()]);
  expect((await stat(await backup.path())).size).toBeGreaterThan(1000);
});

test('a board says when the server is gone, and carries on without a reload when it is back', async () => {
  await admin.goto('/play/');
  await admin.getByRole('radio', { name: 'One device' }).check();
  await button(admin, 'Start the match').click();
  await movable(admin).first().waitFor();
  await playDice(admin);
  await button(admin, 'Roll').waitFor();
  const before = await position(admin);

  await hall.outage(async () => {
    await admin.getByText('No connection to the club').waitFor();
    await button(admin, 'Roll').click();
    await expectText(main(admin).getByRole('alert'), 'server is not answering');
    expect(await position(admin)).toEqual(before);
  });
  await expectText(admin.getByRole('banner'), 'Connected');
  await button(admin, 'Roll').click();
  await expectText(admin.locator('[aria-current=step]'), 'Rolls');
});

test('signing out leaves nothing of a members-only club on the screen', async () => {
  await link(admin, 'Olga').click();
  await button(admin, 'Sign out').click();
  await expectText(main(admin), 'open to its members only');
});
