import type { Match, PlayersByBoard, TeamRulings, Tournament } from '@scorebook/contracts';
import { ratingOf } from '../testing/imports';
import { lineUp, playMatch, reread, startTeams } from '../testing/teams';
import { useClub } from '../testing/test-club';
import { soundVerdictOn } from '../testing/verdicts';

const test = useClub();
const ONE_MATCH = { format: 'round-robin' };

it('scores a match, reverses it for an ineligible player, and restores every number', async () => {
  const [home, away, other] = [await test.signedIn(), await test.signedIn(), await test.signedIn()];
  const [ours, theirs] = [await test.members(5), await test.members(4)];
  const teams = [
    { name: 'Home', captain: home.id, squad: ours },
    { name: 'Away', captain: away.id, squad: theirs },
  ];
  const desk = await startTeams(test, teams, ONE_MATCH);
  const match = desk.open[0]!;
  await lineUp(desk, match, 0, [0, 1, 2, 4]);
  const { teamMatch } = await playMatch(desk, match, '1=0+');
  expect(teamMatch).toMatchObject({ gamePoints: [2.5, 1.5], matchPoints: [2, 0] });
  expect(teamMatch!.boards.map(({ fixture }) => desk.fixture(fixture).players[0])).toEqual([
    ours[0],
    theirs[1],
    ours[2],
    theirs[3],
  ]);

  const numbers = async () => ({
    match: desk.fixture(match.id).teamMatch,
    winner: desk.cup.winner,
    rows: (await desk.standings()).rows,
    boards: await test.root.get<PlayersByBoard>(desk.path('boards')),
    ratings: await Promise.all([...ours, ...theirs].map((player) => ratingOf(test.root, player))),
  });
  const before = await numbers();
  expect(before.winner?.name).toBe('Home');
  expect(before.ratings.map(({ games }) => games)).toEqual([1, 1, 1, 0, 0, 1, 1, 1, 0]);

  await desk.do('POST', `fixtures/${match.id}/awards`, {
    board: 1,
    losers: [desk.players[0]],
    reason: 'Not registered',
  });
  const after = await numbers();
  expect(after.match).toMatchObject({ gamePoints: [1.5, 2.5], matchPoints: [0, 2] });
  expect(after.match!.boards[0]).toMatchObject({ points: [0, 1], played: { points: [1, 0] }, awarded: true });
  expect(after.rows.map(({ name, team }) => [name, team])).toEqual([
    ['Away', { matchPoints: 2, gamePoints: 2.5 }],
    ['Home', { matchPoints: 0, gamePoints: 1.5 }],
  ]);
  expect(after).toMatchObject({ winner: { name: 'Away' }, ratings: before.ratings, boards: before.boards });
  const reasons = [home, away, other, test.visitor()].map(
    async (client) => (await client.get<TeamRulings>(desk.path('rulings'))).awards[0]!.reason,
  );
  expect(await Promise.all(reasons)).toEqual(['Not registered', 'Not registered', null, null]);
  await soundVerdictOn(await test.visitor().get<string>(desk.path('record')));

  await desk.do('POST', `fixtures/${match.id}/awards/undo`, {});
  expect(await numbers()).toEqual(before);
  expect((await desk.history()).map(({ type }) => type)).toEqual(expect.arrayContaining(['awarded', 'award-undone']));
});

it.each([{ kind: 'chess' }, { kind: 'draughts', variant: 'english' }, { kind: 'backgammon', length: 1 }])(
  'adds a board of %j that is played online to one from a table',
  async (game) => {
    const teams = [
      { name: 'Home', squad: await test.members(2) },
      { name: 'Away', squad: await test.members(2) },
    ];
    const desk = await startTeams(test, teams, { ...ONE_MATCH, ...game, teamRules: { boards: 2 } });
    const { id, teamMatch } = await playMatch(desk, desk.open[0]!, '1.');
    expect(teamMatch).toMatchObject({ gamePoints: [1, 0], matchPoints: null });
    const online = await test.root.play(desk.fixture(teamMatch!.boards[1]!.fixture).matchId!, 4);
    await test.root.act(online, { type: 'concede' }, teamMatch!.boards[1]!.players[1]!);
    while ((await reread(desk)).cup.status === 'running') await test.settled();
    expect(desk.fixture(id).teamMatch).toMatchObject({ gamePoints: [2, 0], matchPoints: [2, 0] });
    await soundVerdictOn(await test.visitor().get<string>(desk.path('record')));
  },
);

it('gives an empty board to whoever came, and to nobody if both are empty', async () => {
  const desk = await startTeams(test, 2, ONE_MATCH);
  const match = desk.open[0]!;
  await lineUp(desk, match, 0, [0, 1, null, null]);
  await lineUp(desk, match, 1, [0, 1, 2, null]);
  expect((await playMatch(desk, match, '1=')).teamMatch).toMatchObject({ gamePoints: [1.5, 1.5], matchPoints: [1, 1] });
});

it('voids only the game of a board whose player an arbiter replaces', async () => {
  const desk = await startTeams(test, 2, ONE_MATCH);
  const match = desk.open[0]!;
  const { boards } = (await playMatch(desk, match, '1111')).teamMatch!;
  const voided = desk.fixture(boards[3]!.fixture).matchId;
  await expect(lineUp(desk, match, 0, [0, 1, 2, 4])).rejects.toThrow('line-ups-are-out');
  await lineUp(desk, match, 0, [0, 1, 2, 4], 'The reserve played');
  expect(desk.cup.status).toBe('running');
  expect(desk.fixture(match.id).teamMatch).toMatchObject({ gamePoints: [3, 0], matchPoints: null });
  expect((await test.root.get<Match>(`matches/${voided}`)).result).toMatchObject({ reason: 'void' });
  expect(await desk.refusal('PUT', `fixtures/${boards[3]!.fixture}/result`, { winner: null })).toMatch(/^404/);
  expect((await playMatch(desk, match, '...0')).teamMatch).toMatchObject({ gamePoints: [3, 1] });
  await soundVerdictOn(await test.visitor().get<string>(desk.path('record')));
});

it('takes no result for a match but from its boards, and no player as an entrant', async () => {
  const desk = await startTeams(test, 4, { rounds: 2 });
  const { id, players } = desk.open[0]!;
  expect(await desk.refusal('PUT', `fixtures/${id}/result`, { winner: players[0] })).toBe('409 fixture-has-boards');
  expect(await desk.refusal('POST', 'entries', { name: 'Lone Player' })).toBe('422 teams-only');
});

it('keeps a squad whole through a merge and an erasure', async () => {
  const [twin, member, erased] = [
    await test.member(),
    await test.member('Kept Member'),
    await test.member('Vera Gone'),
  ];
  const desk = await startTeams(
    test,
    [
      { name: 'Home', captain: erased, squad: [twin, erased] },
      { name: 'Away', squad: await test.members(2) },
    ],
    {
      ...ONE_MATCH,
      cycles: 2,
      teamRules: { boards: 2 },
    },
  );
  await playMatch(desk, desk.open[0]!, '11');
  await test.root.call('DELETE', `members/${erased}`);
  await desk.publish();
  const match = desk.open[0]!;
  const seat = match.players.indexOf(desk.players[0]!);
  await expect(lineUp(desk, match, seat, [0, 1])).rejects.toThrow('player-erased');
  await lineUp(desk, match, seat, [0, null]);
  await playMatch(desk, match, '==');
  await test.root.call('POST', `members/${member}/merge`, { duplicate: twin });

  const seen = await test.visitor().get<Tournament>(`tournaments/${desk.id}`);
  expect(seen.entrants[0]!.team!.squad.map(({ name }) => name)).toEqual(['Kept Member', null]);
  expect(await test.dump()).not.toContain('Vera Gone');
  expect((await ratingOf(test.root, member)).games).toBe(2);
});
