import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { button, link, position, takeTurn } from './browser/board';
import { openHall, PHONE } from './browser/hall';
import { dialog, eventually, expectRows, expectText, fixture, main } from './browser/reading';

const ANNA = 'Anna Kovács';
const BELA = 'Béla Tóth';
const hall = openHall();

// One club night, in order: each test goes on from the one before.
let admin: Page, anna: Page, bela: Page;
let annasLink: string, winner: string;

test('the first-start link makes the admin, who adds members and gives them ways to sign in', async () => {
  admin = await hall.visit('/');
  await expectText(main(admin), 'open the set-up link that Scorebook printed');
  expect(await admin.evaluate('isSecureContext')).toBe(false);

  await admin.goto(hall.setupPath());
  await admin.getByLabel('Club name').fill('Lakeside Club');
  await admin.getByLabel('Your name').fill('Olga Varga');
  await admin.getByLabel('Username').fill('olga');
  await admin.getByLabel('New password').fill('a long password');
  await button(admin, 'Create the club').click();
  await admin.getByRole('link', { name: 'Add your members' }).click();

  for (const name of [ANNA, BELA]) {
    await admin.getByLabel('Name', { exact: true }).fill(name);
    await button(admin, 'Add member').click();
    await expectText(main(admin), `${name} is now a member`);
  }
  await button(admin, `Manage ${ANNA}`).click();
  await button(admin, 'Make a link').click();
  annasLink = await dialog(admin).getByRole('textbox', { name: 'Link' }).inputValue();
  await admin.keyboard.press('Escape');

  await button(admin, `Manage ${BELA}`).click();
  await admin.getByRole('radio', { name: 'Password' }).check();
  await admin.getByLabel('Username').fill('bela');
  await admin.getByLabel('New password').fill('another password');
  await button(admin, 'Set password').click();
  await expectText(dialog(admin), 'The password is saved');
  await button(admin, 'Close').click();
  expect(await admin.title()).toBe('Members · Lakeside Club');
});

test('the admin drafts a knockout, changes it and starts it', async () => {
  await link(admin, 'Tournaments').click();
  await link(admin, 'New tournament').click();
  await admin.getByRole('radio', { name: /^Knockout/ }).check();
  await admin.getByLabel('Tournament name').fill('Winter Cup');
  await admin.getByRole('checkbox', { name: BELA }).check();
  await admin.getByRole('searchbox').fill('kovacs');
  await admin.keyboard.press('Enter');
  await admin.getByRole('radio', { name: /^Seeded/ }).check();
  await button(admin, `Move ${ANNA} up`).click();
  await button(admin, 'Save the draft').click();

  await button(admin, 'Edit').click();
  await admin.getByText('More rules', { exact: true }).click();
  await admin.getByRole('combobox', { name: 'Final' }).selectOption('3');
  await button(admin, 'Save the draft').click();
  await button(admin, 'Start').click();
  await button(dialog(admin), 'Start').click();
  await expectText(admin.getByRole('region', { name: 'Final' }), `3-point match 1 ${ANNA} 2 ${BELA} To play`);
});

test('one player signs in by link and one by password, and each finds the match', async () => {
  anna = await hall.visit(annasLink, PHONE);
  await expectText(main(anna), `against ${BELA}`);
  expect(new URL(anna.url())).toMatchObject({ pathname: '/', hash: '' });

  bela = await hall.visit('/sign-in/');
  await bela.getByLabel('Username').fill('bela');
  await bela.getByLabel('Password').fill('a wrong guess');
  await button(bela, 'Sign in').click();
  await expectText(main(bela).getByRole('alert'), /password/);
  await bela.getByLabel('Password').fill('another password');
  await button(bela, 'Sign in').click();
  await expectText(main(bela), `against ${ANNA}`);
});

test('they play it out with the cube, while bracket and table follow without a reload', async () => {
  const bracket = await hall.visit(admin.url());
  const table = await hall.visit('/table/?show=results');
  await expectText(main(table), 'Nobody is ranked yet');
  const reloads = jest.fn();
  for (const page of [bracket, table]) page.on('domcontentloaded', reloads);

  await Promise.all([anna, bela].map((page) => link(page, 'Play it online').click()));
  await Promise.all([anna, bela].map((page) => button(page, 'I’m ready').click()));
  await expectText(fixture(bracket, ANNA, BELA), 'Live');

  const done: (string | null)[] = [];
  while (!(await link(anna, 'Back to the tournament').isVisible())) done.push(await takeTurn([anna, bela]));
  expect(done).toEqual(expect.arrayContaining(['Double', 'Take', 'Roll', 'move']));

  const outcome = await main(anna)
    .getByRole('heading', { name: / wins \d+–0/ })
    .innerText();
  winner = outcome.startsWith(ANNA) ? ANNA : BELA;
  await expectText(main(bela), outcome);
  await expectText(main(bracket), `${winner} wins the tournament`);
  await expectRows(table.getByRole('table'), [
    [1, winner, 1, 1, 0],
    [2, winner === ANNA ? BELA : ANNA, 1, 0, 1],
  ]);
  expect(reloads).not.toHaveBeenCalled();
}, 200_000);

test('the match replays by key and by itself, links to any position, and downloads', async () => {
  await link(fixture(admin, ANNA, BELA), 'Replay').click();
  const slider = admin.getByRole('slider');
  await slider.waitFor();
  const start = await position(admin);

  await admin.keyboard.press('End');
  await expectText(admin.locator('[aria-current=step]'), 'Wins');
  await admin.keyboard.press('ArrowLeft');
  const step = await slider.inputValue();
  const nearTheEnd = await position(admin);
  expect(nearTheEnd).not.toEqual(start);
  await admin.waitForURL((url) => url.searchParams.get('step') === step);
  expect(await position(await hall.visit(admin.url()))).toEqual(nearTheEnd);

  await admin.keyboard.press('Home');
  expect(await position(admin)).toEqual(start);
  await button(admin, 'Autoplay').click();
  await eventually(async () => expect(Number(await slider.inputValue())).toBeGreaterThanOrEqual(2));
  await button(admin, 'Pause').click();

  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    admin.getByRole('link', { name: 'MAT file' }).click(),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  expect(text).toContain('3 point match');
  expect(text).toContain('Doubles => 2');
  expect(text).toContain(winner);
});
