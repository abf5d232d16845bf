import type { Page } from 'playwright-core';
import { dropFiles, matchFile, type TestFile } from './browser/files';
import { openHall } from './browser/hall';
import { expectText, main } from './browser/reading';

const hall = openHall();
let page: Page;

const drop = (...files: TestFile[]) => dropFiles(page.getByText('Drop match files here'), files);
const report = (file: TestFile) => page.getByRole('region', { name: file.name }).first();
const annasWin = matchFile('Anna Kovács', 'Visiting Master');

beforeAll(async () => {
  await hall.addMember('Anna Kovács');
  page = await hall.signIn(await hall.addMember('Olga', 'arbiter'));
  await page.goto('/import/');
});

test('a binary file gets a plain message, and the file dropped with it a report for each game', async () => {
  const photo = {
    name: 'photo.png',
    buffer: Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0, 1, 2, 255]),
  };
  await drop(photo, annasWin);
  await expectText(report(photo).getByRole('alert'), /text|binary/);
  await expectText(report(annasWin), '1 match added');
  await expectText(report(annasWin), /Anna Kovács was matched to the member.*Visiting Master .* guest/);
  await expectText(report(annasWin), /Game 1 Anna Kovács: 1 point.*Game 2 Anna Kovács: 2 points/);
});

test('a second import of the same file adds nothing', async () => {
  await drop(annasWin);
  await expectText(report(annasWin), /Nothing added.*1 match was already here/);
  expect(await hall.api('GET', 'matches')).toHaveProperty('items.length', 1);
});

test('an illegal play is reported with its line, and flagged in the replay', async () => {
  const faulty = matchFile('Careless', 'Careful', '8/4 6/5');
  await drop(faulty);
  await expectText(report(faulty), /Has errors Line 7: /);

  await report(faulty).getByRole('link', { name: 'Game 1' }).click();
  await page.getByRole('button', { name: 'Has a finding' }).click();
  await expectText(main(page).getByRole('alert').first(), 'Line 7: ');
  await page.getByText('Details from the file').click();
  await expectText(main(page), /Winter evening.*as reported, not proven/);
});
