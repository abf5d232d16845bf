import { Crosstable, Preview, Prizes, SeasonList, Standings, Workings, type Created } from '@scorebook/contracts';
import { SigningKey } from '@scorebook/ledger';
import { bodiesIn, signedAnew, type Body } from '@scorebook/verify/forger';
import { Desk } from '../testing/desk';
import { ratingOf } from '../testing/imports';
import { useClub } from '../testing/test-club';
import { soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const format = 'groups-knockout';

/** Seeds 1, 4, 5 and 8 are in group A, and 2, 3, 6 and 7 in group B. The better seed wins each game. */
async function knockoutDrawn(request: object = {}) {
  const desk = await Desk.start(test, 8, { format, ...request });
  for (let round = 1; round <= 3; round++) await desk.nextRound();
  return desk;
}

async function playedOut(request: object = {}) {
  return (await (await knockoutDrawn(request)).finishGames()).finishGames();
}

const seeds = (desk: Desk, players: readonly (string | null)[]) => players.map((id) => desk.players.indexOf(id!) + 1);
const recordOf = (desk: Desk) => test.visitor().get<string>(desk.path('record'));

it('shows its stages and groups, and where the players of the knockout will come from', async () => {
  const desk = await Desk.draft(test, 12, { format, groups: 3, advance: 2 });
  expect(desk.cup.stages.map(({ rounds }) => rounds)).toEqual([
    { first: 1, last: 3 },
    { first: 4, last: 6 },
  ]);
  const { cup } = await desk.publish();
  expect(cup).toMatchObject({ stage: 0, rounds: 6, traits: { byRounds: true }, rules: { groups: 3, advance: 2 } });
  expect(cup.stages[0]!.groups.map(({ players }) => seeds(desk, players))).toEqual([
    [1, 6, 7, 12],
    [2, 5, 8, 11],
    [3, 4, 9, 10],
  ]);
  expect(cup.stages[1]).toMatchObject({ format: 'knockout', drawn: false, traits: { bracket: true } });
  expect(desk.round(1).map(({ board, group }) => `${board}${group}`)).toEqual(['1A', '2A', '3B', '4B', '5C', '6C']);
  expect(desk.round(4).map(({ places }) => places!.map((each) => each && each.group! + each.place))).toEqual([
    ['A1', null],
    ['B2', 'C2'],
    ['B1', null],
    ['C1', 'A2'],
  ]);
});

it("refuses impossible groups with the reason, and a value outside a rule's range as malformed", async () => {
  const players = await test.members(5);
  const send = (rules: object) =>
    test.root.send('POST', 'tournaments', { name: 'Cup', kind: 'chess', format, players, ...rules });
  expect(await send({ groups: 3 })).toMatchObject({
    status: 422,
    body: { detail: '3 groups need at least 6 players, and there are 5. Choose at most 2.' },
  });
  expect(await send({ advance: 0 })).toMatchObject({
    status: 400,
    body: { detail: expect.stringContaining('advance') },
  });
});

it('gives the places, the group tables and their downloads', async () => {
  const desk = await playedOut();
  const { rows, groups } = Standings.parse(await desk.standings());
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5, 5, 7, 7]);
  expect(groups![1]!.rows).toMatchObject([
    { player: desk.players[1], rank: 1, points: 3, qualified: true },
    { player: desk.players[2], rank: 2, points: 2, qualified: true },
    { player: desk.players[5], rank: 3, points: 1, qualified: false },
    { player: desk.players[6], rank: 4, points: 0, qualified: false },
  ]);
  expect((await desk.standings('round=3&as=published')).rows.map(({ rank }) => rank)).toEqual([1, 1, 3, 3, 5, 5, 7, 7]);

  const crosstable = Crosstable.parse(await test.root.get(desk.path('crosstable')));
  expect(
    seeds(
      desk,
      crosstable.groups![0]!.rows[0]!.rounds.map((cell) => cell!.opponent),
    ),
  ).toEqual([8, 4, 5]);
  const { items } = Workings.parse(await test.root.get(desk.path(`standings/${desk.players[0]}`)));
  expect(items.find(({ tiebreak }) => tiebreak === 'SB')).toMatchObject({ value: 3 });

  expect(await desk.download('format=csv')).toMatch(
    /^Place,Name,Points,Won,Drawn,Lost,DE,SB,Group\r\n1,.*,5,5,0,0,,3,A\r\n/,
  );
  const lines = (await test.root.get<string>(desk.path('crosstable/download'))).trim().split('\r\n');
  expect(lines.slice(1).map((line) => line.split(',')[1]! + line.at(-1))).toEqual('1A 2A 3A 4A 1B 2B 3B 4B'.split(' '));
  expect(await desk.refusal('GET', 'download?format=trf16')).toBe('409 format-has-no-trf');
});

it('rates the games of both stages, and gives prizes and season points by the final places', async () => {
  const desk = await playedOut();
  expect((await ratingOf(test.root, desk.players[0]!)).games).toBe(5);
  const items = [1, 2].map((place) => ({ label: 'Cup', rule: { type: 'place', place } }));
  const prizes = Prizes.parse(await test.root.call('PUT', desk.path('prizes'), { items }));
  expect(
    prizes.items.map(({ winners }) =>
      seeds(
        desk,
        winners.map(({ id }) => id),
      ),
    ),
  ).toEqual([[1], [2]]);

  const season = { name: 'Season', rules: { points: [10, 8, 6, 4, 3, 1] }, tournaments: [desk.id] };
  const { id } = await test.root.call<Created>('POST', 'seasons', season);
  const { rows } = SeasonList.parse(await test.root.get(`seasons/${id}/list`));
  expect(rows.slice(0, 6).map(({ total }) => total)).toEqual([10, 8, 5, 5, 2, 2]);
});

it('previews a correction across the stages truly, and undoes it with the results and ratings that it voided', async () => {
  const desk = await playedOut();
  const [fourth, fifth] = [desk.players[3]!, desk.players[4]!];
  const game = desk.cup.fixtures.find(({ players }) => players.includes(fourth) && players.includes(fifth))!;
  const [before, rating] = [await desk.standings(), await ratingOf(test.root, fourth)];
  const preview = async (dependents: string) =>
    Preview.parse(
      await test.root.call('POST', desk.path(`fixtures/${game.id}/result/preview`), { winner: fifth, dependents }),
    );
  expect(await preview('keep')).toMatchObject({ kept: true, cleared: [], group: { after: { kept: true } } });
  const voiding = await preview('void');
  expect(voiding).toMatchObject({ kept: false, cleared: ['r4b2', 'r5b1'] });

  await desk.result(game, { winner: fifth, dependents: 'void', reason: 'Misread' });
  const after = await desk.standings();
  expect(after.groups![0]).toEqual(voiding.group!.after);
  expect(after.rows).toEqual(expect.arrayContaining(voiding.changes.map((change) => change.after)));
  expect(seeds(desk, desk.fixture('r4b2').players)).toEqual([2, 5]);
  expect((await ratingOf(test.root, fourth)).games).toBe(3);

  await desk.do('POST', `fixtures/${game.id}/result/undo`, {});
  expect((await desk.standings()).rows).toEqual(before.rows);
  expect(await ratingOf(test.root, fourth)).toEqual(rating);
  const history = await desk.history();
  expect(history.flatMap(({ type, detail }) => (type === 'stage' ? detail : []))).toEqual([
    'drawn',
    'redrawn',
    'redrawn',
  ]);
  await soundVerdictOn(await recordOf(desk));
});

it('keeps the knockout against a correction once a match of it has begun online', async () => {
  const desk = await knockoutDrawn();
  await test.root.play(desk.fixture('r4b1').matchId!, 2);
  const [fourth, fifth] = [desk.players[3]!, desk.players[4]!];
  const game = desk.cup.fixtures.find(({ players }) => players.includes(fourth) && players.includes(fifth))!;
  await desk.result(game, { winner: fifth, reason: 'Misread' });
  expect(desk.fixture(game.id).kept).toBe(true);
  expect(seeds(desk, desk.fixture('r4b2').players)).toEqual([2, 4]);
});

describe('a forged record', () => {
  async function faultAfter(desk: Desk, type: string, forge: (data: object) => Body['data']) {
    const record = await recordOf(desk);
    await soundVerdictOn(record);
    const [stored] = await test.club.database.query<{ secret: string }>('SELECT secret FROM signing_key');
    const forged = bodiesIn(record).map((body): Body =>
      body.type === type ? { ...body, data: forge(body.data) } : body,
    );
    return (await verdictOn(signedAnew(new SigningKey(stored!.secret), forged).record)).fault;
  }

  const exchanging = (first: string, second: string) => (data: object) =>
    JSON.parse(
      JSON.stringify(data).replace(new RegExp(`(?<="player":")(${first}|${second})`, 'g'), (id) =>
        id === first ? second : first,
      ),
    );

  it('fails where somebody else goes up than the table gives', async () => {
    const desk = await knockoutDrawn();
    const fault = await faultAfter(desk, 'tournament.stage-drawn', exchanging(desk.players[3]!, desk.players[4]!));
    expect(fault).toMatchObject({ code: 'wrong-players', type: 'tournament.stage-drawn' });
  });

  it('fails where the groups do not follow from the lots', async () => {
    const desk = await Desk.start(test, 8, { format, rowLots: true });
    const fault = await faultAfter(desk, 'tournament.drawn', exchanging(desk.players[0]!, desk.players[1]!));
    expect(fault).toMatchObject({ code: 'wrong-lot', type: 'tournament.drawn' });
  });
});
