import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const CHILD_BORN = new Date().getFullYear() - 11;
const ROSTER = `Club list\n\nName;Born;Reach me at\nSøren Müller;04/05/1980;soren@example.org\nAnna Kovács;${CHILD_BORN}-03-24;\n;1999;\nS. Müller;;\n`;
let admin: Page;

const button = (name: string) => admin.getByRole('button', { name, exact: true });
const choose = (buffer: Buffer) =>
  admin.locator('input[type=file]').setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer });

async function expectAccessible() {
  expect([await seriousFindingsInBothThemes(admin), await sidewaysScroll(admin)]).toEqual([[], 0]);
}

beforeAll(async () => {
  admin = await hall.signIn(await hall.addMember('Olga', 'admin'), PHONE);
});

test('a roster is previewed, its columns and dates are set right, and it is imported', async () => {
  await admin.goto('/members/');
  await main(admin).getByRole('link', { name: 'Import' }).click();
  await choose(Buffer.alloc(0));
  await expectText(main(admin), 'The file has no rows');
  await button('Choose another file').click();
  await choose(Buffer.from(ROSTER));
  await expectText(main(admin), /3 new members. 1 row is left out.*Column C.*Row 4: the date.*Row 6 was left out/);
  await expectAccessible();

  await admin.getByLabel('C: Reach me at').selectOption('E-mail');
  await admin.getByLabel('Order of dates').selectOption('Day, month, year');
  await expectText(main(admin), /1 thing to check.*Born May 4, 1980.?soren@example.org.*Shown as Anna K\./);
  await button('Import').click();
  await expectText(main(admin), '3 members were added');
});

test('a member is found without accents, edited and merged, and the export has the outcome', async () => {
  await admin.goto('/members/');
  await admin.getByRole('searchbox').fill('mueller soren');
  await expectAccessible();
  await button('Manage Søren Müller').click();
  await admin.getByRole('radio', { name: 'Edit' }).check();
  await admin.getByLabel('Birth date').fill('1980. 4. 5.');
  await admin.getByLabel('Categories').fill('Senior');
  await button('Save').click();
  await expectText(dialog(admin), 'Saved.');
  await expectAccessible();

  await admin.getByRole('radio', { name: 'Merge' }).check();
  await expectAccessible();
  await button('Merge').click();
  await expectText(dialog(admin), 'Merge S. Müller into Søren Müller?');
  await dialog(admin).getByRole('button', { name: 'Merge' }).click();
  await expectText(dialog(admin), 'S. Müller was merged');
  await button('Close').click();

  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    admin.getByRole('link', { name: 'Export' }).click(),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .split('\r\n')
      .slice(1),
  ).toEqual([
    'Olga,,,,,,,,,',
    'Søren Müller,1980-04-05,soren@example.org,,,,senior,,,',
    `Anna Kovács,${CHILD_BORN}-03-24,,,,,,,,`,
    '',
  ]);
});
