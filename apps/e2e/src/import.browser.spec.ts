import type { Tournament } from '@scorebook/contracts';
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

test('a TRF file that does not say whether missing players have left asks before anything is added', async () => {
  const line = (number: number, name: string, points: string, rounds: string) =>
    `001 ${String(number).padStart(4)}      ${name.padEnd(66)}${points.padStart(4)}       ${rounds}\n`;
  const text = [
    '012 Autumn Open\nXXR 4\n',
    line(1, 'Abel, Ada', '2.0', '   3 w 1     2 b 1'),
    line(2, 'Bakos, Ben', '1.0', '   4 b 1     1 w 0'),
    line(3, 'Cole, Cora', '0.0', '   1 b 0'),
    line(4, 'Dunn, Dan', '0.0', '   2 w 0'),
  ];
  const file = { name: 'open.trf', buffer: Buffer.from(text.join('')) };
  await page.goto('/import/');
  await drop(file);
  await expectText(report(file), /Nothing has been added yet.*Cole, Cora.*Missing from round 2 on/);
  expect(await hall.api('GET', 'tournaments')).toHaveProperty('items', []);
  await report(file).getByLabel('Cole, Cora').selectOption('Has withdrawn');
  await report(file).getByLabel('Dunn, Dan').selectOption('Still in the tournament');
  await report(file).getByRole('button', { name: 'Import with these answers' }).click();
  await report(file).getByRole('link', { name: 'Open the tournament' }).click();
  await page.waitForURL(/id=/);
  const { entrants } = await hall.api<Tournament>('GET', `tournaments/${new URL(page.url()).searchParams.get('id')}`);
  expect(entrants.map(({ status }) => status)).toEqual(['active', 'active', 'withdrawn', 'active']);
});
