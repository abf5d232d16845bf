import { join } from 'node:path';
import type { Tournament } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { button, link } from './browser/board';
import { boardLabels, boards, choose, nextStep, pairAndPublish, playersOf } from './browser/console';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';
import { ROOT } from './club-process';

// Follows docs/guide.md. With SCREENSHOTS=1 it also takes that page's pictures.

const NAMES = [
  'Kovács Anna',
  'Tóth Béla',
  'Cora Bennett',
  'Nagy Dániel',
  'Emil Larsen',
  'Szabó Flóra',
  'Kiss Gábor',
  'Hugo Marsh',
];
const ROSTER = [
  'Name;Born;Rating',
  ...NAMES.map((name, index) => `${name};${1961 + 5 * index}-0${index + 1}-1${index};${1500 + 45 * index}`),
].join('\n');
const hall = openHall();

async function picture(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(ROOT, `docs/images/guide-${name}.png`) });
}

test("the arbiter's guide leads from an empty club to a printed final table", async () => {
  const laptop = await hall.visit(hall.setupPath());
  // The server is on loopback, so it has to be told what a laptop in a hall would find.
  const choices = [new URL(laptop.url()).origin];
  await laptop.route('**/api/hall/address', (route) => route.fulfill({ json: { choices, chosen: null } }));
  await laptop.getByLabel('Club name').fill('Lakeside Chess Club');
  await laptop.getByLabel('Your name').fill('Olga Varga');
  await laptop.getByLabel('Username').fill('olga');
  await laptop.getByLabel('New password').fill('a long password');
  await button(laptop, 'Create the club').click();

  await laptop.getByRole('link', { name: 'Add your members' }).click();
  await link(main(laptop), 'Import').click();
  await laptop
    .locator('input[type=file]')
    .setInputFiles({ name: 'members.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
  await expectText(main(laptop), 'Hugo Marsh');
  await picture(laptop, 'roster');
  await laptop.getByRole('button', { name: /^Import/ }).click();
  await expectText(main(laptop), /8 members/);

  await link(laptop, 'Tables').click();
  await button(laptop, 'Start from the roster’s ratings').click();
  // Nothing says yet which game this club plays.
  await expectText(dialog(laptop), '8 members have a rating');
  expect(await button(dialog(laptop), 'Save').isDisabled()).toBe(true);
  await dialog(laptop).getByLabel('Game').selectOption({ label: 'Standard chess' });
  await button(dialog(laptop), 'Save').click();
  await expectText(main(laptop), /Hugo Marsh.*1815.*Glicko-2/);

  await link(laptop, 'Tournaments').click();
  await link(laptop, 'New tournament').first().click();
  await choose(laptop, 'Chess');
  await laptop.getByRole('radio', { name: /^Club-night Swiss/ }).check();
  await laptop.getByLabel('Tournament name').fill('Tuesday Blitz');
  for (const name of NAMES) await laptop.getByRole('checkbox', { name, exact: true }).check();
  await laptop.getByLabel('Rounds', { exact: true }).fill('3');
  await button(laptop, 'Use these ratings').click();
  await laptop.getByLabel('Players register and check in').check();
  await laptop.evaluate(() => scrollTo(0, 0));
  await picture(laptop, 'setup');
  await button(laptop, 'Save the draft').click();
  await link(laptop, 'Start in the console').click();

  for (const name of NAMES) {
    await laptop.getByRole('searchbox').fill(name);
    await laptop.keyboard.press('Enter');
  }
  await laptop.getByRole('heading', { name: 'Checked in: 8 of 8' }).waitFor();
  await picture(laptop, 'check-in');
  const id = new URL(laptop.url()).searchParams.get('id');

  for (const [index, keys] of ['1=01', '10=1', '0111'].entries()) {
    await pairAndPublish(laptop, index + 1);
    if (index === 0) expect(playersOf((await boardLabels(laptop))[0]!).sort()).toEqual(['Hugo Marsh', 'Nagy Dániel']);
    if (index === 1) {
      const { fixtures } = await hall.api<Tournament>('GET', `tournaments/${id}`);
      const phone = await hall.signIn(fixtures.at(-1)!.players[0]!, PHONE);
      await expectText(main(phone), 'Round 2 Board 4 White');
      await picture(phone, 'phone');
      await button(phone, 'Report the result').click();
      await dialog(phone)
        .getByRole('radio', { name: /\(me\)/ })
        .check();
      await dialog(phone).locator('[type=submit]').click();
      await button(laptop, 'Approve').waitFor();
      await picture(laptop, 'console');
    }
    await boards(laptop).first().click();
    await laptop.keyboard.type(keys);
    await laptop.locator('[data-unsaved=true]').first().waitFor({ state: 'detached' });
  }

  await expectText(nextStep(laptop), /wins the tournament|finished/);
  await laptop.goto((await link(laptop, 'Print').first().getAttribute('href'))!);
  await expectText(main(laptop), /Tuesday Blitz.*Final standings.*Buchholz.*\d+(-\w{5}){4}/);
  await picture(laptop, 'standings');

  await laptop.goto('/tournaments/new/');
  expect(await laptop.getByRole('radio', { name: 'Chess', exact: true }).isChecked()).toBe(true);
  expect(await laptop.getByLabel('Rounds', { exact: true }).getAttribute('placeholder')).toMatch(/^5,/);
});
