import { ImportReport } from '@scorebook/contracts';
import { workbookParts, zipped } from '@scorebook/files/testing';
import { useClub } from '../testing/test-club';

const test = useClub();

const send = async (path: string, file: string | Buffer) =>
  ImportReport.parse(await test.root.call('POST', path, Buffer.from(file)));
const ratingsOf = async (id: string) => (await test.root.get<{ items: unknown[] }>(`members/${id}/ratings`)).items;

describe('a table of results', () => {
  it('becomes a finished tournament for each year of an event, and adds nothing the second time', async () => {
    const [anna, ben, cleo] = [
      await test.member('Anna Nagy'),
      await test.member('Ben Moss'),
      await test.member('Cleo Park'),
    ];
    const file = [
      'Dátum;Verseny;Forduló;Világos;Sötét;Eredmény',
      '2018.03.24.;Tavaszi kupa;1;Nagy Anna;Ben Moss;1-0',
      '2018.03.24.;Tavaszi kupa;1;Cleo Park;erőnyerő;½',
      '2018.03.31.;Tavaszi kupa;2;Cleo Park;Nagy Anna;½',
      '2018.03.31.;Tavaszi kupa;2;Ben Moss;Nagy Anna;talán',
      '2019.03.23.;Tavaszi kupa;1;Ben Moss;Nagy Anna;+/-',
      '2019.06.01.;;;Ben Moss;Nagy Anna;0-1',
    ].join('\n');
    const report = await send('imports?filename=a.csv&kind=chess', file);
    expect(report).toMatchObject({
      added: 4,
      refused: 1,
      problems: [{ line: 5, severity: 'error' }],
      tournaments: { length: 2 },
    });
    const first = `tournaments/${report.tournaments[0]!.id}`;
    expect(await test.root.get(first)).toMatchObject({ status: 'finished' });
    expect(await test.root.get(`${first}/standings`)).toMatchObject({
      rows: [
        { player: anna, points: 1.5 },
        { player: cleo, points: 1 },
        { player: ben, points: 0 },
      ],
    });
    expect(await ratingsOf(anna)).toMatchObject([{ games: 3 }]);

    const position = await test.position();
    expect(await send('imports?kind=chess', file)).toMatchObject({ added: 0, duplicates: 4 });
    expect(await test.position()).toBe(position);
  });

  it("stores a backgammon match's score and length from a workbook", async () => {
    const rows = [
      ['Date', 'Winner', 'Loser', 'Score'],
      [{ day: '2020-02-03' }, 'Dora Lund', 'Emil Roth', { minutes: 7 * 60 + 4 }],
    ];
    const { matches } = await send('imports?filename=a.xlsx&kind=backgammon', zipped(workbookParts(rows)));
    expect(await test.root.get(`matches/${matches[0]!.matchId}`)).toMatchObject({
      playedOn: '2020-02-03',
      length: 7,
      score: [7, 4],
    });
  });

  it('scores ½-0 as awarded, and does not rate it', async () => {
    const [hal, ida] = [await test.member('Hal Berg'), await test.member('Ida Falk')];
    const { tournaments } = await send(
      'imports?kind=chess',
      'Date,Event,White,Black,Result\n2021-05-01,Cup,Hal Berg,Ida Falk,½-0',
    );
    expect(await test.root.get(`tournaments/${tournaments[0]!.id}/standings`)).toMatchObject({
      rows: [
        { player: hal, points: 0.5 },
        { player: ida, points: 0 },
      ],
    });
    expect(await ratingsOf(hal)).toEqual([]);
  });

  it('is previewed without its game, and not imported', async () => {
    const file = 'White,Black,Result\nFay Holt,Gus Lind,1-0';
    expect((await send('imports/preview?filename=a.csv', file)).reading.table).toMatchObject({
      kind: null,
      columns: { length: 3 },
    });
    await expect(send('imports?filename=a.csv', file)).rejects.toThrow('kind=chess');
  });
});

it.each(['before', 'after'])(
  "takes a backgammon match's length from a result typed in %s a table that names only the winner",
  async (when) => {
    const players = [await test.member(`Jon ${when}`), await test.member(`Kim ${when}`)];
    const result = {
      kind: 'backgammon',
      players,
      winner: players[0],
      length: 7,
      score: [7, 4],
      playedOn: '2020-02-03',
    };
    const steps = [
      () => test.root.call('POST', 'results', result),
      () => send('imports?kind=backgammon', `Date,Winner,Loser\n2020-02-03,Jon ${when},Kim ${when}`),
    ];
    for (const step of when === 'before' ? steps : steps.toReversed()) await step();
    expect(await test.root.get(`matches?player=${players[0]}`)).toMatchObject({
      items: [{ length: 7, score: [7, 4] }],
    });
    const { items } = await test.root.get<{ items: { rating: number }[] }>(`members/${players[0]}/ratings`);
    expect(items[0]!.rating).toBeCloseTo(1526.5, -0.1);
  },
);
