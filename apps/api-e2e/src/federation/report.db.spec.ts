import type { Created, ImportReport } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { combinedList, loadList, type Line } from '../testing/fide-lists';
import { addListed, announce, fideRating, reportFile, reportOf } from '../testing/rated-event';
import { playTeamRound, startTeams } from '../testing/teams';
import { TestClub, useClub } from '../testing/test-club';

const test = useClub();

const FIELD: Line[] = [
  { id: 200004, name: 'Bakos, Anna', standard: 2100, born: new Date().getFullYear() - 12, sex: 'F' },
  { id: 200003, name: 'Adam, Zoltan', standard: 2100 },
  { id: 200002, name: 'Abel, Yuri', standard: 2100, title: 'FM' },
  { id: 200001, name: 'Zeller, Berta', standard: 2100, title: 'WGM', sex: 'F' },
];
const codes = async (desk: Desk, severity: string) => [
  ...new Set((await reportOf(desk)).findings.flatMap((each) => (each.severity === severity ? each.code : []))),
];
const records = (file: string) => file.split('\r\n').filter((line) => line.startsWith('001'));
const ratingColumn = (file: string) => records(file).map((line) => line.slice(48, 52).trim());
const change = (person: object) => test.root.call('PATCH', 'federation-details', { people: [person] });

describe('a rated tournament', () => {
  let desk: Desk, ids: string[], newcomer: string;

  beforeAll(async () => {
    ids = [];
    for (const line of FIELD) ids.push(await addListed(test, line));
    const details = { outsideId: '200005', outsideRating: 1900 };
    newcomer = (await test.root.call<Created>('POST', 'members', { name: 'Lee Morgan', details })).id;
    const request = { draw: 'rating', rounds: 2, ratings: { [newcomer]: 1750 }, tiebreaks: ['ARO'] };
    desk = await Desk.draft(test, [newcomer, ...ids], request);
  });

  it("is drawn by FIDE's rating, then title, then family name", async () => {
    await test.root.call('POST', desk.path('fide-ratings'), {});
    await desk.publish();
    expect(desk.cup.entrants.map(({ id }) => id)).toEqual([...ids.toReversed(), newcomer]);
  });

  it('names what stops its report, and gives only a draft', async () => {
    expect(await codes(desk, 'stop')).toEqual([
      'field-missing',
      'rounds-undated',
      'round-unpaired',
      'result-missing',
      'id-unconfirmed',
    ]);
    expect(await codes(desk, 'warning')).toEqual(['no-list', 'name-order', 'tiebreaks-by-own-ratings']);
    expect(await desk.refusal('GET', 'rating-report/download')).toBe('409 report-not-ready');
    const draft = await reportFile(desk, 'draft=true');
    expect(draft).toContain('### DRAFT');
    expect(records(draft).at(-1)).toMatch(/Lee Morgan {50,}1\.0/);
  });

  it("is ready once that is mended, with every required record and only FIDE's ratings", async () => {
    await (await desk.nextRound()).finishGames();
    await announce(desk);
    await change({ id: newcomer, fideId: '200005', fideName: 'Morgan, Lee' });
    expect(await reportOf(desk)).toMatchObject({ ready: true, speed: 'standard' });
    const file = await reportFile(desk);
    for (const record of [
      '012 Winter Congress - Event',
      '022 Leeds',
      '032 ENG',
      '102 Olga Arbiter',
      '112 Dan Deputy',
      '222 5400+30',
    ])
      expect(file.split('\r\n')).toContain(record);
    expect(file).toMatch(
      /^042 \d{4}\/\d\d\/\d\d\r\n052 \d{4}\/\d\d\/\d\d\r\n062 5\r\n072 4\r\n[^]*^132 {88}\d\d\/\d\d\/\d\d {2}\d\d/m,
    );
    expect(records(file)[0]).toMatch(/^001 {4}1 wWGM Zeller, Berta +2100 ENG {6}200001 1980\/00\/00/);
    expect(ratingColumn(file)).toEqual(['2100', '2100', '2100', '2100', '']);
  });

  it('gives performances and expected changes against rated opponents', async () => {
    const [, second, , child, unrated] = (await reportOf(desk)).players;
    expect(second).toMatchObject({
      games: 2,
      score: 2,
      average: 2100,
      performance: 2900,
      expected: 1,
      k: 20,
      change: 20,
    });
    expect(child).toMatchObject({ games: 1, score: 0, k: 40, kAssumed: true, change: -20 });
    expect(unrated).toMatchObject({ rating: null, games: 1, performance: 1300, change: null });
  });

  it('keeps the ratings of its start through a refresh, until an arbiter takes the new one', async () => {
    const arbiter = { id: 7, name: 'Arbiter, Olga', other: 'NA' };
    await loadList(test.root, combinedList([...FIELD.slice(0, 3), { ...FIELD[3]!, standard: 2120 }, arbiter]));
    await test.root.call('POST', 'rating-lists/refresh', {});
    expect(ratingColumn(await reportFile(desk))[0]).toBe('2100');
    expect((await reportOf(desk)).findings.map(({ code, mend, player }) => [code, mend, player])).toEqual([
      ['list-month-unknown', 'list', null],
      ['differs-from-list', 'rating', ids[3]],
      ['id-not-listed', 'person', newcomer],
      ['tiebreaks-by-own-ratings', 'console', null],
    ]);
    await test.root.call('POST', desk.path('fide-ratings'), { players: [ids[3]] });
    expect(ratingColumn(await reportFile(desk))[0]).toBe('2120');
  });

  it("shows a visitor no id, birth year, child's name or private rating", async () => {
    const file = await test.visitor().get<string>(desk.path('download?format=trf2026'));
    expect(records(file)).toHaveLength(5);
    expect(file).not.toMatch(/ 20000\d|1980\/|Bakos| 2120 /);
  });

  it('has the same tie-breaks and the same rating column in another club', async () => {
    const other = await new TestClub().open();
    try {
      const file = await desk.download('format=trf2026');
      const { tournaments } = await other.root.call<ImportReport>(
        'POST',
        'imports?filename=event.trf',
        Buffer.from(file),
      );
      const there = await Desk.of(other, tournaments[0]!.id!);
      const table = async (each: Desk) => (await each.standings()).rows.map(({ rank, tiebreaks }) => [rank, tiebreaks]);
      expect(await table(there)).toEqual(await table(desk));
      expect(records(await reportFile(there))).toEqual(records(file));
    } finally {
      await other.club.close();
    }
  });
});

it('enters a late guest with their details, at the speed of the event, and stops on an id used twice', async () => {
  const member = await addListed(test, { id: 200010, name: 'Twice, Tom' });
  await change({ id: member, outsideRatings: [fideRating(2000), fideRating(1900, 'rapid')] });
  const desk = await Desk.draft(test, [member, ...(await test.members(3))], { draw: 'rating', rounds: 3 });
  await announce(desk, '900+10');
  await test.root.call('POST', desk.path('fide-ratings'), {});
  await desk.publish();
  const details = {
    fideId: '200010',
    born: String(new Date().getFullYear() - 9),
    outsideRatings: [fideRating(1500), fideRating(1450, 'rapid')],
  };
  await desk.do('POST', 'entries', { name: 'Little, Lucy', details });
  expect(desk.cup.entrants.flatMap(({ rating }) => rating ?? [])).toEqual([1900, 1450]);
  expect(await test.visitor().get<string>(desk.path('download?format=trf16'))).not.toContain('Little');
  expect(await codes(desk, 'stop')).toContain('id-twice');
});

it('checks the players of a team event', async () => {
  const desk = await startTeams(test, 2, { rounds: 1 });
  await playTeamRound(desk);
  const { players, findings } = await reportOf(desk);
  await change({ id: players[0]!.id, fideId: '200020', outsideRatings: [fideRating(1999)] });
  expect(findings).toContainEqual(expect.objectContaining({ code: 'no-id', player: players[0]!.id }));
  expect((await reportOf(desk)).players[0]).toMatchObject({ fideId: '200020', rating: 1999 });
});
