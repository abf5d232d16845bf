import type { Fixture, PlayersByBoard, Workings } from '@scorebook/contracts';
import { EventStore, rebuildProjections } from '@scorebook/event-store';
import { SigningKey } from '@scorebook/ledger';
import { FEATURES } from '@scorebook/server';
import { bodiesIn, signedAnew } from '@scorebook/verify/forger';
import fc from 'fast-check';
import type { Desk } from '../testing/desk';
import {
  guestTeams,
  lineUp,
  openMatches,
  playMatch,
  playTeamRound,
  reread,
  squadOf,
  startTeams,
  teamTable,
} from '../testing/teams';
import { useClub } from '../testing/test-club';
import { soundVerdictOn, verdictOn } from '../testing/verdicts';

const test = useClub();
const recordOf = (desk: Desk) => test.visitor().get<string>(desk.path('record'));
const award = (desk: Desk, { id }: Fixture, body: object) =>
  desk.do('POST', `fixtures/${id}/awards`, { reason: 'Ruled', ...body });

it('plays a league home and away, in any order', async () => {
  const desk = await startTeams(test, 3, { format: 'round-robin', league: true, cycles: 2 });
  const matches = openMatches(desk);
  expect(new Set(matches.map(({ players }) => String(players))).size).toBe(6);
  for (const match of matches.toReversed()) await playMatch(desk, match, '11=0');
  expect(desk.cup.status).toBe('finished');
  expect(await teamTable(desk)).toMatchObject(Array(3).fill({ rank: 1, matchPoints: 4, gamePoints: 8 }));
  const { rows } = await test.visitor().get<PlayersByBoard>(desk.path('boards'));
  expect(rows.map(({ board, games, points }) => [board, games, points])).toEqual(
    [1, 2, 3, 4].flatMap((board) => Array(3).fill([board, 4, 2])),
  );
});

it('ranks by either score, less penalties, and shows the arithmetic', async () => {
  const desk = await startTeams(test, 3, { format: 'round-robin', league: true });
  const [a, b, c] = desk.players;
  const play = (winner: string, loser: string, marks: [string, string]) => {
    const match = openMatches(desk).find(({ players }) => players.includes(winner) && players.includes(loser))!;
    return playMatch(desk, match, marks[match.players.indexOf(winner)]!);
  };
  await play(a!, b!, ['1===', '0===']);
  await play(a!, c!, ['1===', '0===']);
  await play(b!, c!, ['1111', '0000']);
  const order = async () =>
    (await teamTable(desk)).map(({ name, matchPoints, gamePoints }) => `${name} ${matchPoints} ${gamePoints}`);
  expect(await order()).toEqual(['Club 1 4 5', 'Club 2 2 5.5', 'Club 3 0 1.5']);
  const working = (await test.root.get<Workings>(desk.path(`standings/${b}`))).items.find(
    ({ tiebreak }) => tiebreak === 'EMGSB',
  )!;
  expect(working).toMatchObject({ value: 6 });
  expect(working.terms.map(({ value, times }) => [value, times]).sort()).toEqual([
    [0, 4],
    [4, 1.5],
  ]);

  await desk.do('POST', `teams/${a}/penalties`, { matchPoints: 2, reason: 'No score cards' });
  expect(await order()).toEqual(['Club 2 2 5.5', 'Club 1 2 5', 'Club 3 0 1.5']);
  expect(desk.cup.winner?.name).toBe('Club 2');
  await desk.do('POST', `teams/${a}/penalties/1/undo`, {});
  expect(desk.cup.winner?.name).toBe('Club 1');
  await desk.do('PATCH', 'rules', { primaryScore: 'gamePoints', reason: 'As announced' });
  expect(await order()).toEqual(['Club 2 2 5.5', 'Club 1 4 5', 'Club 3 0 1.5']);
  expect(await desk.download('format=csv')).toMatch(/Club 2.*5\.5/);
});

it('decides a drawn knockout match by board count, and follows a ruling into the final', async () => {
  const desk = await startTeams(test, 4, { format: 'knockout' });
  const [first, second] = openMatches(desk);
  expect((await playMatch(desk, first!, '0011')).winner).toBe(first!.players[1]);
  await playMatch(desk, second!, '1111');
  expect(openMatches(desk)[0]!.players).toEqual([first!.players[1], second!.players[0]]);

  await award(desk, first!, { board: 1, losers: [first!.players[1]] });
  const final = openMatches(desk)[0]!;
  expect(final.players).toEqual([first!.players[0], second!.players[0]]);
  await playMatch(desk, final, '1...');
  await desk.do('POST', `fixtures/${first!.id}/awards/undo`, {});
  expect(desk.fixture(final.id)).toMatchObject({ players: final.players, teamMatch: { gamePoints: [1, 0] } });
  await soundVerdictOn(await recordOf(desk));
});

it('pairs a Swiss through a bye, a late team, a default and a withdrawal', async () => {
  const desk = await startTeams(test, 7, { rounds: 4 });
  const absent = openMatches(desk)[0]!;
  await award(desk, absent, { board: null, losers: [absent.players[1]] });
  await playTeamRound(desk);
  expect((await teamTable(desk)).find(({ name }) => name === 'Club 7')).toMatchObject({
    matchPoints: 1,
    gamePoints: 2,
  });
  expect(desk.fixture(absent.id).teamMatch).toMatchObject({ gamePoints: [4, 0], matchPoints: [2, 0] });
  await desk.do('POST', 'teams', { ...guestTeams(1)[0], name: 'Latecomers' });
  await playTeamRound(await desk.publish());
  expect(desk.round().flatMap(({ players }) => players)).toHaveLength(8);
  await desk.entry(desk.players[2]!, { status: 'withdrawn' });
  while (desk.cup.status === 'running') await playTeamRound(await desk.publish());

  const { tournaments } = await soundVerdictOn(await recordOf(desk));
  expect(tournaments[0]!.standings).toMatchObject(
    (await desk.standings()).rows.map(({ name, rank, points }) => ({ label: name, rank, points })),
  );
  await test.settled();
  const tables = await test.dump(['tournaments']);
  const store = new EventStore(test.club.database);
  await rebuildProjections(store, FEATURES.projections(store));
  expect(await test.dump(['tournaments'])).toBe(tables);
});

it('keeps a team event out of a season, and a fielded player in the squad', async () => {
  const desk = await startTeams(test, 2, { format: 'round-robin' });
  const season = { name: 'Year', rules: { points: [3, 1] }, tournaments: [desk.id] };
  expect(await test.root.refusal('POST', 'seasons', season)).toBe('422 teams-not-in-season');
  await playMatch(desk, desk.open[0]!, '');
  const squad = squadOf(desk, desk.players[0]!);
  expect(await desk.refusal('PUT', `teams/${desk.players[0]}`, { name: 'Renamed', squad: squad.slice(1) })).toMatch(
    /fielded-player-stays/,
  );
  await desk.do('PUT', `teams/${desk.players[0]}`, { name: 'Renamed', squad: squad.slice(0, 4) });
  expect(desk.cup.entrants[0]).toMatchObject({ name: 'Renamed', team: { squad: { length: 4 } } });
});

it.each([
  { format: 'swiss', rounds: 4 },
  { format: 'round-robin' },
  { format: 'round-robin', league: true },
  { format: 'knockout', thirdPlace: true },
  { format: 'knockout', drawRule: 'lot', kind: 'backgammon', length: 3 },
])('keeps %j sound through rulings, corrections and withdrawals in any order', async (request) => {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: JSON.stringify(request).length, numRuns: 2000 });
  const pick = <Item>(items: readonly Item[]) => items[numbers.pop()! % items.length]!;
  const desk = await startTeams(test, guestTeams(5, 3), { ...request, teamRules: { boards: 2 } });
  const statuses = new Set<number>();
  const send = async (method: string, rest: string, body: object) =>
    statuses.add(
      (await test.root.send(method, desk.path(rest), { reason: 'A slip', dependents: pick(['keep', 'void']), ...body }))
        .status,
    );

  for (let step = 0; step < 70; step++) {
    const all = desk.cup.fixtures.filter(({ teamMatch }) => teamMatch);
    const match = pick(pick([openMatches(desk), openMatches(desk), all].filter((list) => list.length > 0)) ?? []);
    const [seat, board] = [pick([0, 1]), pick(match?.teamMatch!.boards ?? [])];
    const field = async (own: number) => {
      const squad = squadOf(desk, match.players[own]!);
      await send('PUT', `fixtures/${match.id}/line-ups/${match.players[own]}`, {
        players: [squad[0], pick([squad[1], squad[2], null])],
      });
    };
    const result = () =>
      send('PUT', `fixtures/${board.fixture}/result`, {
        winner: pick([...board.players, null]),
        forfeit: pick([false, false, true]),
      });
    const onBoards = [
      result,
      result,
      result,
      result,
      result,
      () => send('POST', `fixtures/${board.fixture}/result/undo`, {}),
      () => field(seat),
    ];
    const both = () => field(0).then(() => field(1));
    if (match)
      await pick<() => Promise<unknown>>([
        ...(board ? [...onBoards, ...onBoards] : Array(10).fill(both)),
        () => send('POST', `fixtures/${match.id}/awards`, { board: pick([1, 2, null]), losers: [match.players[seat]] }),
        () => send('POST', `fixtures/${match.id}/awards/undo`, {}),
        () => send('PATCH', `entries/${pick(desk.players)}`, { status: pick(['withdrawn', 'active', 'active']) }),
        () => send('POST', `rounds/${desk.cup.published}/void`, {}),
      ])();
    await send('POST', 'rounds', {});
    await reread(desk);
    const inMatches = desk.cup.fixtures.flatMap(
      ({ teamMatch }) => teamMatch?.boards.map(({ fixture }) => fixture) ?? [],
    );
    expect(desk.cup.fixtures.flatMap(({ id, within }) => (within ? id : [])).sort()).toEqual(inMatches.sort());
  }
  expect(Math.max(...statuses)).toBeLessThan(500);
  const { tournaments } = await soundVerdictOn(await recordOf(desk));
  expect(tournaments[0]!.standings).toMatchObject(
    (await desk.standings()).rows.map(({ player, rank, points }) => ({ player, rank, points })),
  );
});

describe('a record that the club has signed anew', () => {
  let record: string;
  let subject: string;
  let key: SigningKey;
  beforeAll(async () => {
    const desk = await startTeams(test, 2, { format: 'round-robin' });
    await lineUp(desk, desk.open[0]!, 0);
    await playMatch(desk, desk.open[0]!, '11=0');
    [record, subject] = [await recordOf(desk), `tournament:${desk.id}`];
    key = new SigningKey(
      (await test.club.database.query<{ secret: string }>('SELECT secret FROM signing_key'))[0]!.secret,
    );
  });

  it.each<[string, string, (text: string) => string]>([
    [
      'a line-up is not the one that was sealed',
      'tournament.boards-set',
      (text) => text.replace(/"salts":\["./, '"salts":["x'),
    ],
    ['a match is not the sum of its boards', 'tournament.team-match-scored', (text) => text.replace('[5,5]', '[10,0]')],
  ])('fails where %s', async (_, type, alter) => {
    const forged = (change: typeof alter) =>
      signedAnew(
        key,
        bodiesIn(record).map((body) => (body.type === type ? JSON.parse(change(JSON.stringify(body))) : body)),
        subject,
      ).record;
    expect((await verdictOn(forged((text) => text))).ok).toBe(true);
    expect((await verdictOn(forged(alter))).ok).toBe(false);
  });
});
