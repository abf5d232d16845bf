import { readFileSync } from 'node:fs';
import type { ImportReport, Member } from '@scorebook/contracts';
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
      .slice(1)
      .map((row) => row.replace(/,+$/, '')),
  ).toEqual(['Olga', 'Søren Müller,1980-04-05,soren@example.org,,,,senior', `Anna Kovács,${CHILD_BORN}-03-24`, '']);
});

test('the preview shows each public name, and takes the admin’s word on age groups and the order of names', async () => {
  await admin.goto('/members/import/');
  await choose(Buffer.from('Név;Korcsoport\nBerta Mirkó;U12 fiú\nMori Aiko;Baglyok\nVida Pál;felnőtt\n'));
  await expectText(main(admin), /Shown as B\. Mirkó.*Shown as M\. Aiko.*Shown as Vida Pál/);
  await expectAccessible();
  await admin.getByRole('checkbox', { name: 'baglyok' }).uncheck();
  await admin.getByLabel('Order of names').selectOption('Given name first');
  await expectText(main(admin), /Shown as Berta M\..*Shown as Mori Aiko/);
});

test('the desk lets a child in under a short name, and drops a request that was started again', async () => {
  const phone = await hall.visit('/ask/', PHONE);
  for (const name of ['Mistyped', 'Mori Aiko']) {
    await phone.getByLabel('Your name').fill(name);
    await phone.getByLabel('Your name').press('Enter');
    await phone.locator('[data-code]').waitFor();
    if (name === 'Mistyped') await phone.getByRole('button', { name: 'Start again' }).click();
  }
  await admin.goto('/desk/');
  await button('Let in').click();
  await dialog(admin).getByRole('radio', { name: 'Under 18' }).check();
  await dialog(admin).getByRole('radio', { name: 'Aiko', exact: true }).check();
  await expectAccessible();
  await dialog(admin).getByRole('button', { name: 'Let in' }).click();
  await expectText(main(admin), 'Nobody is waiting');
  const { items } = await hall.api<{ items: Member[] }>('GET', 'members');
  expect(items.at(-1)).toMatchObject({ name: 'Mori Aiko', publicName: 'M. Aiko' });
});

test('an official shortens a guest’s name on the guest’s page', async () => {
  const file = Buffer.from('[White "Tom Visitor"]\n[Black "Olga"]\n\n1. e4 e5 1-0\n');
  const { matches } = await hall.api<ImportReport>('POST', 'imports', file);
  await admin.goto(`/player/?id=${matches[0]!.people![0].id}`);
  await button('Public name').click();
  await dialog(admin).getByRole('radio', { name: 'Under 18' }).check();
  await button('Save').click();
  await expectText(admin.getByRole('heading', { level: 1 }), 'Tom V.');
});

test('the preview offers a near name and another encoding', async () => {
  await admin.goto('/members/import/');
  await choose(Buffer.from('Name;Elo\nSøren P. Müller;1650\nGioè Calì;1400\n', 'latin1'));
  await admin.getByLabel('Text encoding').selectOption('windows-1252');
  await expectText(main(admin), /2 new members.*Are these members already/);
  await expectAccessible();
  await admin.getByLabel('Row 2: Søren P. Müller').selectOption('Søren Müller (1980)');
  await expectText(main(admin), /1 new member\..*1 member gains details/);
  await admin.getByLabel('Text encoding').selectOption('windows-1250');
  await expectText(main(admin), 'Gioč Calě');
});

test('an admin merges a guest who is a member, keeps another apart, and erases that one', async () => {
  const file = '[White "Mueller, Soren P."]\n[WhiteFideId "1234567"]\n[Black "Vida, P."]\n\n1. d4 d5 1-0\n';
  const { matches } = await hall.api<ImportReport>('POST', 'imports', Buffer.from(file));
  await hall.addMember('Vida Pál');
  await admin.goto('/members/');
  await admin.getByRole('link', { name: 'Guests who may be members' }).click();
  await expectText(main(admin), 'Vida, P.');
  await expectAccessible();
  await button('Merge Mueller, Soren P. into Søren Müller').click();
  await expectText(main(admin), 'was merged into Søren Müller');
  await button('Not the same: Vida, P. and Vida Pál').click();
  await expectText(main(admin), 'No guest looks like a member');

  const guest = matches[0]!.people![1].id;
  await admin.goto(`/player/?id=${guest}`);
  await button('Erase guest').click();
  await dialog(admin).getByRole('button', { name: 'Erase guest' }).click();
  await admin.waitForURL('**/members/');
  expect(await hall.api('GET', 'people?name=Vida')).toMatchObject({ items: [{ name: 'Vida Pál' }] });
});
