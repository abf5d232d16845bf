import { Desk } from '../testing/desk';
import { sendFile, statuses } from '../testing/imports';
import { useClub } from '../testing/test-club';

const test = useClub();

const send = (rows: string[], path = 'imports?kind=chess') =>
  sendFile(test.root, ['Date,Event,Round,Player 1,Player 2,Result', ...rows].join('\n'), undefined, path);

async function tableOf(id: string | null) {
  const { rows } = await (await Desk.of(test, id!)).standings();
  return rows.map(({ rank, name, points }) => `${rank} ${name} ${points}`);
}

it('keeps equal rows without rounds apart, and takes one more of them from a later sheet', async () => {
  const rows = Array<string>(3).fill('2019-03-01,Ladder,,Anna Ash,Ben Birk,1-0');
  const { id } = (await send(rows)).tournaments[0]!;
  expect(statuses(await send([...rows, rows[0]!]))).toEqual(['duplicate', 'duplicate', 'duplicate', 'added']);
  expect(await tableOf(id)).toEqual(['1 Anna Ash 4', '2 Ben Birk 0']);
  expect(await test.root.get(`tournaments/${id}/crosstable/download`)).toMatch(/Points,#1,#2,#3,#4\r\n/);
  expect(await test.root.refusal('GET', `tournaments/${id}/download?format=trf16`)).toBe('409 list-has-no-trf');
});

it('adds a sheet with the next round alone to its tournament, and not one of the next year', async () => {
  const idOf = async (row: string) => (await send([row])).tournaments[0]!.id;
  const first = await idOf('2021-02-01,Winter,1,Cleo Cox,Dora Dee,1-0');
  expect(await idOf('2021-02-08,Winter,2,Emil Eck,Cleo Cox,0-1')).toBe(first);
  expect(await idOf('2022-02-01,Winter,1,Cleo Cox,Dora Dee,1-0')).not.toBe(first);
  expect(await tableOf(first)).toEqual(['1 Cleo Cox 2', '2 Dora Dee 0', '2 Emil Eck 0']);
});

it('leaves the games that a later sheet adds to an unrated event unrated', async () => {
  await Promise.all(['Mia Moss', 'Ned Nash'].map((name) => test.member(name)));
  const { id } = (await send(['2020-02-01,Odds,1,Mia Moss,Ned Nash,1-0'])).tournaments[0]!;
  await test.root.call('PATCH', `tournaments/${id}`, { unrated: true, reason: 'Played at odds' });
  await send(['2020-02-08,Odds,2,Ned Nash,Mia Moss,1-0']);
  const { fixtures } = (await Desk.of(test, id!)).cup;
  const ratings = await Promise.all(fixtures.map(({ matchId }) => test.root.get(`matches/${matchId}/ratings`)));
  expect(ratings).toMatchObject([{ unrated: 'marked' }, { unrated: 'marked' }]);
});

it('takes a single result into the event that it belongs to, with matches of several lengths', async () => {
  const path = 'imports?kind=backgammon';
  await send(['2021-05-01,,,Finn Fay,Gus Gill,7-4'], path);
  const report = await send(
    ['2021-05-01,Cube,1,Gus Gill,Finn Fay,4-7', '2021-05-01,Cube,1,Finn Fay,Hal Hay,3-5'],
    path,
  );
  expect(statuses(report)).toEqual(['attached', 'added']);
  const { cup } = await Desk.of(test, report.tournaments[0]!.id!);
  expect(cup.fixtures).toMatchObject([
    { length: 7, score: [4, 7] },
    { length: 5, score: [3, 5] },
  ]);
});

it('finishes an event that takes several commits, and undoes all of it', async () => {
  const report = await send(
    Array.from({ length: 101 }, (_, row) => `2018-01-01,Long,,Ida Ink,Jo Jay,${row ? '1-0' : '0-1'}`),
  );
  const { id } = report.tournaments[0]!;
  expect((await Desk.of(test, id!)).cup.status).toBe('finished');
  expect(await tableOf(id)).toEqual(['1 Ida Ink 100', '2 Jo Jay 1']);
  await test.root.call('POST', `imports/${report.id}/undo`);
  expect(await test.root.refusal('GET', `tournaments/${id}`)).toBe('404 tournament-not-found');
});

it('would take the rows of an event past the limit as single results, with a note', async () => {
  const rows = Array<string>(5001).fill('2017-01-01,Endless,,Kit Key,Lou Lee,1-0');
  expect(await send(rows, 'imports/preview?kind=chess')).toMatchObject({
    added: 5001,
    tournaments: [{ status: 'refused', findings: [{ code: 'event-too-large' }] }],
  });
});
