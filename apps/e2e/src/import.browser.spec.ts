import type { Created, MatchSummary, Page as Listed, Tournament } from '@scorebook/contracts';
import type { Locator, Page } from 'playwright-core';
import { seriousFindingsInBothThemes, sidewaysScroll } from './browser/axe';
import { button } from './browser/board';
import { dropFiles, importButton, matchFile, pgnGame, previewFile, type TestFile } from './browser/files';
import { openHall, PHONE } from './browser/hall';
import { dialog, expectText, main } from './browser/reading';

const hall = openHall();
const ids: Record<string, string> = {};
let page: Page;

const drop = (...files: TestFile[]) => dropFiles(page.getByText('Drop files here'), files);
const report = (file: TestFile) => page.getByRole('region', { name: file.name }).first();
const fileOf = (name: string, ...parts: string[]): TestFile => ({ name, buffer: Buffer.from(parts.join('')) });
const pick = (within: Locator, name: string | RegExp) => within.getByRole('radio', { name }).check();
const matches = async (query: string) => (await hall.api<Listed<MatchSummary>>('GET', `matches?${query}`)).items;
const game = (White: string, Black: string, Result: string, tags: Record<string, string>, moves = '1. e4 e5 2. Nf3') =>
  pgnGame({ White, Black, Result, ...tags }, `${moves} ${Result}`);
const annasWin = matchFile('Anna Kovács', 'Visiting Master');

beforeAll(async () => {
  for (const name of ['Anna Kovács', 'Benedek Szalai', 'Cora Lind', 'Daniel Moss'])
    ids[name] = await hall.addMember(name);
  ids['Olga'] = await hall.addMember('Olga', 'arbiter');
  page = await hall.signIn(ids['Olga']);
});
beforeEach(() => page.goto('/import/'));

test('a binary file gets a plain message, and the file dropped with it a preview and then a report for each game', async () => {
  const photo = {
    name: 'photo.png',
    buffer: Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0, 1, 2, 255]),
  };
  await drop(photo, annasWin);
  await expectText(report(photo).getByRole('alert'), /text|binary/);
  await expectText(report(annasWin), '1 match to add');
  await report(annasWin).getByText('Who is who').click();
  await expectText(report(annasWin), /Visiting Master New guest.*Member: Anna Kovács/);
  expect(await matches('')).toEqual([]);

  await importButton(report(annasWin)).click();
  await expectText(report(annasWin), /1 match added.*Game 1 Anna Kovács: 1 point.*Game 2 Anna Kovács: 2 points/);
  await drop(annasWin);
  await expectText(report(annasWin), /Nothing to import.*1 match is already here/);
  expect(await importButton(report(annasWin)).isDisabled()).toBe(true);
});

test('an illegal play is reported with its line and flagged in the replay, and the report is there on the way back', async () => {
  const faulty = await previewFile(page, matchFile('Careless', 'Careful', '8/4 6/5'));
  await expectText(faulty, /Has errors Line 7: /);
  await importButton(faulty).click();

  await faulty.getByRole('link', { name: 'Game 1' }).click();
  await page.getByRole('button', { name: 'Has a finding' }).click();
  await expectText(main(page).getByRole('alert').first(), 'Line 7: ');
  await page.getByText('Details from the file').click();
  await expectText(main(page), /Winter evening.*as reported, not proven/);
  await page.goBack();
  await expectText(faulty, /1 match added.*1 has errors/);
});

test('several files go in at one tap, and each can be undone from its report or from the past imports', async () => {
  const [may, june] = ['05', '06'].map((month) =>
    fileOf(
      `${month}.pgn`,
      game(
        'Cora Lind',
        'Daniel Moss',
        '1-0',
        { Event: 'Monthly', Date: `2021.${month}.20` },
        month === '05' ? '1. d4' : '1. c4',
      ),
    ),
  ) as [TestFile, TestFile];
  await drop(may, june);
  await button(page, 'Import the 2 ready files').click();
  await expectText(main(page), '2 imported');
  expect(await matches('event=Monthly')).toHaveLength(2);

  await button(report(may), 'Undo').click();
  await button(dialog(page), 'Undo').click();
  await expectText(report(may), 'This import was undone');
  const past = page.getByRole('region', { name: 'Past imports' });
  await button(past.getByRole('listitem').filter({ hasText: june.name }), 'Undo').click();
  await button(dialog(page), 'Undo').click();
  await expectText(past, /06.pgn.*Undone 05.pgn.*Undone/);
  await expectText(report(june), 'This import was undone');
  expect(await matches('event=Monthly')).toEqual([]);
});

test('on a phone, a near name is confirmed and any member chosen for another, and the conflicts that follow are corrected', async () => {
  const evening = (names: [string, string], result: string) =>
    names.map((name) => game(name, 'Anna Kovács', result, { Event: 'Blitz night', Date: '2022.02.22', Round: '1' }));
  await hall.api('POST', 'imports', fileOf('', ...evening(['Benedek Szalai', 'Cora Lind'], '1-0')).buffer);
  const phone = await hall.signIn(ids['Olga']!, PHONE);
  await phone.goto('/import/');
  const card = await previewFile(phone, fileOf('evening.pgn', ...evening(['Szalai, B.', 'queenbee'], '0-1')));
  await pick(card.getByRole('group', { name: 'Szalai, B.' }), 'Benedek Szalai');
  await expectText(card, /1 game to decide on.*The club has Benedek Szalai wins.*The file, line 1 Anna Kovács wins/);
  expect(await card.getByRole('radio', { name: 'Benedek Szalai' }).isChecked()).toBe(true);

  await card.getByText('Who is who').click();
  await button(card.getByRole('listitem').filter({ hasText: 'queenbee' }), 'Change…').click();
  await dialog(phone).getByRole('searchbox').fill('cora');
  await button(dialog(phone), 'Cora Lind').click();
  await button(card, 'Correct all (2)').click();
  await card.getByLabel('Reason for the 2 corrections').fill('The sheets were misread');
  expect(await seriousFindingsInBothThemes(phone)).toEqual([]);
  expect(await sidewaysScroll(phone)).toBe(0);
  await importButton(card).click();
  await expectText(card, '2 games joined to what was there');
  const stored = await matches('event=Blitz');
  expect(stored.map(({ result }) => result?.winner)).toEqual([ids['Anna Kovács'], ids['Anna Kovács']]);
  expect(JSON.stringify(await hall.api('GET', `audit?match=${stored[0]!.id}`))).toContain('The sheets were misread');
});

test('the preview shows the names that an encoding affects, and asks for the order of day and month', async () => {
  const text = game('Er\xf5s, Gy\xf5z\xf5', 'Cora Lind', '1-0', { Event: 'Encoded', Date: '03/04/2019' });
  const card = await previewFile(page, { name: 'old.pgn', buffer: Buffer.from(text, 'latin1') });
  await card.getByLabel('Text encoding').selectOption('windows-1252');
  await expectText(card, 'look wrong: Erõs, Gyõzõ');
  await card.getByLabel('Text encoding').selectOption('windows-1250');
  await pick(card, 'Month, day, year');
  await importButton(card).click();
  await expectText(card, '1 match added');
  expect(await matches('event=Encoded')).toMatchObject([
    { playedOn: '2019-03-04', people: [{ name: 'Erős, Győző' }, {}] },
  ]);
});

test('a table of results asks for its game, takes a column by hand, reports a bad row and leads to its tournament', async () => {
  const card = await previewFile(
    page,
    fileOf(
      'results.csv',
      'Date,Occasion of play,Round,White,Black,Result\n',
      '2018-10-01,Autumn Cup,1,Anna Kovács,Daniel Moss,1-0\n',
      '2018-10-08,Autumn Cup,2,Cora Lind,Anna Kovács,0-1\n',
      '2018-10-15,Autumn Cup,3,Daniel Moss,Cora Lind,maybe\n',
    ),
  );
  await expectText(card, 'Answer the questions above first');
  await pick(card, 'Chess');
  await card.getByLabel('B: Occasion of play').selectOption('Event');
  await expectText(card, /1 tournament to add.*2 matches to add.*1 left out.*Row 4/);
  await importButton(card).click();
  await card.getByRole('link', { name: 'Open the tournament' }).click();
  await expectText(main(page), /Autumn Cup.*Anna Kovács wins/);
});

test('a round’s PGN is one drop and one tap in the console', async () => {
  const players = ['Anna Kovács', 'Benedek Szalai', 'Cora Lind', 'Daniel Moss'].map((name) => ids[name]);
  const { id } = await hall.api<Created>('POST', 'tournaments', {
    name: 'Quad',
    kind: 'chess',
    format: 'swiss',
    rounds: 3,
    players,
  });
  const { fixtures } = await hall.api<Tournament>('POST', `tournaments/${id}/rounds`);
  const nameOf = (player: string | null) => Object.keys(ids).find((name) => ids[name] === player)!;
  const games = fixtures.map(({ players: [white, black] }) =>
    game(nameOf(white), nameOf(black), '1-0', { Event: 'Quad', Round: '1' }, '1. g3 g6'),
  );
  await page.goto(`/console/?id=${id}`);
  await expectText(main(page), 'Drop the round’s games here');
  await dropFiles(page.getByRole('heading', { name: 'Quad' }), [fileOf('round.pgn', ...games)]);
  await importButton(dialog(page)).click();
  await expectText(dialog(page), '2 games joined to what was there');
  const after = await hall.api<Tournament>('GET', `tournaments/${id}`);
  expect(after.fixtures.map(({ winner }) => winner)).toEqual(fixtures.map(({ players }) => players[0]));
});

test('games that the club has twice are merged, one or all, or kept apart', async () => {
  const games = ['Ida', 'Jon', 'Kim', 'Lea'].map((name) =>
    game(name, 'Max', '1-0', { Event: 'Twice', Date: '2020.01.20' }),
  );
  const file = fileOf('twice.pgn', ...games);
  await hall.api('POST', 'imports', file.buffer);
  const choices = JSON.stringify({ games: { 0: 'another', 1: 'another', 2: 'another', 3: 'another' } });
  await hall.api(
    'POST',
    `imports?choices=${choices.length}`,
    fileOf('', choices, ...games.map((text) => text.replace('Nf3', 'Nf3 Nc6'))).buffer,
  );

  const doubles = page.getByRole('region', { name: 'Games that the club has twice' });
  await button(doubles, 'Look for doubles').click();
  await expectText(doubles, '4 games seem to be here twice');
  await button(doubles.getByRole('group', { name: 'Ida vs Max' }), 'Not the same').click();
  await button(doubles.getByRole('group', { name: 'Jon vs Max' }), 'Merge').click();
  await button(dialog(page), 'Merge').click();
  await button(doubles, 'Merge all (2)').click();
  await button(dialog(page), 'Merge all (2)').click();
  await expectText(doubles, 'No game seems to be here twice');
  expect(await matches('event=Twice')).toHaveLength(5);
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
  await drop(file);
  await expectText(report(file), /only you can say.*Cole, Cora.*Missing from round 2 on/);
  expect(await importButton(report(file)).isDisabled()).toBe(true);
  await report(file).getByLabel('Cole, Cora').selectOption('Has withdrawn');
  await report(file).getByLabel('Dunn, Dan').selectOption('Still in the tournament');
  await importButton(report(file)).click();
  await report(file).getByRole('link', { name: 'Open the tournament' }).click();
  await page.waitForURL(/id=/);
  const { entrants } = await hall.api<Tournament>('GET', `tournaments/${new URL(page.url()).searchParams.get('id')}`);
  expect(entrants.map(({ status }) => status)).toEqual(['active', 'active', 'withdrawn', 'active']);
});
