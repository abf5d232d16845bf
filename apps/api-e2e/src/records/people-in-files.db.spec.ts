import type { ImportChoices, ImportReport, Member, Person } from '@scorebook/contracts';
import { pgn, ratingOf, sendFile, statuses } from '../testing/imports';
import { useClub } from '../testing/test-club';

const test = useClub();
const MATE = '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#';
const HEADINGS = 'Date,Event,Round,White,Black,Result\n';

const send = (file: string) => sendFile(test.root, file);
const sheet = (rows: string[], choices?: ImportChoices, query = 'kind=chess') =>
  sendFile(test.root, HEADINGS + rows.join('\n'), choices, `imports?${query}`);
const game = (White: string, Black: string, Date: string, moves = MATE) =>
  pgn({ Event: 'Schools', Date, Round: '1', White, Black, Result: '1-0' }, moves);
const erase = (id: string) => test.root.call('DELETE', `members/${id}`);
const codes = ({ problems }: ImportReport) => problems.map(({ code }) => code);
const publicName = async (id: string) => (await test.visitor().get<Person>(`people/${id}`)).name;
const whites = ({ matches }: ImportReport) => Promise.all(matches.map(({ people }) => publicName(people![0].id)));

async function members(...names: string[]) {
  const ids: string[] = [];
  for (const name of names) ids.push(await test.member(name));
  return ids as [string, string, ...string[]];
}

describe('after an erasure', () => {
  it('the same short game by other people is added, and the erased player’s own is not', async () => {
    const [gone] = await members('Abel Gonnet', 'Bea Stayer', 'Cato Third', 'Dora Fourth');
    const own = game('Abel Gonnet', 'Bea Stayer', '2023.03.14');
    await send(own);
    await erase(gone);
    const others = game('Cato Third', 'Dora Fourth', '2023.03.14') + game('New Comer', 'Also Fresh', '2023.03.14');
    expect(statuses(await send(others + own))).toEqual(['added', 'added', 'duplicate']);
  });

  it('of both players, their game is known again only under unknown names', async () => {
    const [first, second] = await members('Eli Bothgone', 'Fay Leftoo', 'Gus Present');
    const own = game('Eli Bothgone', 'Fay Leftoo', '2023.03.15');
    const row = '2023-03-16,,,Eli Bothgone,Fay Leftoo,0-1';
    await send(own);
    await sheet([row]);
    await erase(first);
    await erase(second);
    expect(statuses(await send(game('Gus Present', 'Hal Visitor', '2023.03.15')))).toEqual(['added']);
    expect([await send(own), await sheet([row])].flatMap(statuses)).toEqual(['duplicate', 'duplicate']);
  });

  it('the same spreadsheet adds nothing, and does not bring the name back', async () => {
    const [gone, stays] = await members('Ivo Vanisher', 'Jo Remains', 'Kit Other');
    const rows = [
      '2019-05-01,One Row Cup,1,Ivo Vanisher,Jo Remains,1-0',
      '2019-06-01,,,Ivo Vanisher,Jo Remains,1-0',
      '2019-06-01,,,Ivo Vanisher,Jo Remains,1-0',
      '2019-07,,,Jo Remains,Ivo Vanisher,½-½',
      ',,,Jo Remains,Ivo Vanisher,1-0',
    ];
    await sheet(rows);
    await erase(gone);
    const before = await ratingOf(test.root, stays);
    const again = await sheet(rows);
    expect(statuses(again)).toEqual(rows.map(() => 'duplicate'));
    expect(again.tournaments).toMatchObject([{ status: 'duplicate' }]);
    expect(await ratingOf(test.root, stays)).toEqual(before);
    expect(await test.dump()).not.toMatch(/vanisher/i);

    const others = ['2019-06-01,,,Kit Other,Jo Remains,1-0', '2019-06-01,,,Lou Stranger,Jo Remains,0-1'];
    expect(statuses(await sheet(others))).toEqual(['added', 'added']);
    const apart = await sheet(['2019-06-01,,,Max Stranger,Jo Remains,1-0'], { games: { 0: 'another' } });
    expect(statuses(apart)).toEqual(['added']);
  });

  it('a row is asked about once a later row has made a guest of the erased name', async () => {
    const [gone] = await members('Ned Returner', 'Oda Constant');
    const rows = ['2018-06-01,,,Ned Returner,Oda Constant,1-0', '2018-06-08,,,Ned Returner,Oda Constant,1-0'];
    await sheet(rows.slice(0, 1));
    await erase(gone);
    expect(statuses(await sheet(rows))).toEqual(['duplicate', 'added']);
    expect(statuses(await sheet(rows))).toEqual(['unclear', 'duplicate']);
  });
});

describe('a child’s family name', () => {
  const junior = (name: string) =>
    test.root.call<Member>('POST', 'members/import', Buffer.from(`Name,Age\n${name},9\n`));

  it('is hidden in the guests whose names are near the child’s', async () => {
    await junior('Milo Quarrender');
    const names = ['Quarrender, M.', 'Quarender, Milo', 'Quarrender', 'Kwarrender, Mylo', 'Quarrender, Martha'];
    const report = await send(names.map((name, at) => game(name, 'Otto Grown', `2024.02.0${at + 1}`)).join(''));
    expect(await whites(report)).toEqual(['Q. M.', 'Q. Milo', 'Q.', 'K. M.', 'Quarrender, Martha']);
    for (const { matchId } of report.matches.slice(0, 4))
      expect(JSON.stringify(await test.visitor().get(`matches/${matchId}/replay`))).not.toMatch(/arr?ender/i);
  });

  it('is hidden in a near guest who came before the child', async () => {
    const report = await send(game('Yarowby, Pia', 'Otto Grown', '2024.03.01'));
    await junior('Pia Yarrowby');
    expect(await whites(report)).toEqual(['Y. Pia']);
  });

  it('is the first word of a TRF name without a comma, unless the words show otherwise', async () => {
    const line = (number: number, name: string, rest: string) =>
      `001    ${number} m    ${name.padEnd(33)} 1800 GER             ${new Date().getFullYear() - 9}/02/02  ${rest}\n`;
    const report = await send(
      '012 Kid Open\n042 2024/03/01\n' +
        line(1, 'Nocommason Dee', '1.0    1     2 w 1') +
        line(2, 'Peter Wrongwayson', '0.0    2     1 b 0'),
    );
    const names = await Promise.all(report.matches[0]!.people!.map(({ id }) => publicName(id)));
    expect(names).toEqual(['N. Dee', 'Peter W.']);
  });
});

it('warns that a draughts table without a variant is taken for English draughts', async () => {
  const preview = (query: string) =>
    sendFile(test.root, `${HEADINGS}2024-01-05,,,Rae Crown,Sam King,2-0`, undefined, `imports/preview?${query}`);
  expect(await preview('kind=draughts')).toMatchObject({
    matches: [{ variant: 'english' }],
    problems: [{ code: 'variant-not-given', message: expect.stringMatching(/English draughts.*international/) }],
  });
  expect(await preview('kind=draughts&variant=international')).toMatchObject({
    matches: [{ variant: 'international' }],
    problems: [],
  });
});

describe('a game file', () => {
  it('gets a warning for players whom it does not name', async () => {
    const report = await send(game('?', '?', '2020.01.03'));
    expect([statuses(report), codes(report)]).toEqual([['added'], ['player-unnamed']]);
  });

  it('has its byes skipped with a reason, and makes no guest of them', async () => {
    const bye = game('Tia Lucky', 'BYE', '2020.01.05', '');
    const report = await send(bye + game('Tia Lucky', 'Bye, Erik', '2020.01.06'));
    expect([statuses(report), codes(report)]).toEqual([['added'], ['bye-left-out']]);
    expect(report.people.map(({ name }) => name)).toEqual(['Tia Lucky', 'Bye, Erik']);
    expect(await send(bye)).toMatchObject({ id: null, added: 0, problems: [{ code: 'bye-left-out', line: 1 }] });
  });
});
