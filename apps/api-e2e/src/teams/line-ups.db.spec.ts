import type { OwnLineUp, Problem } from '@scorebook/contracts';
import { listen } from '../testing/event-stream';
import { guestTeams, lineUp, lineUpPath, playMatch, reread, squadOf, startTeams } from '../testing/teams';
import { useClub, type Client } from '../testing/test-club';
import { publicExport, soundVerdictOn } from '../testing/verdicts';

const test = useClub();

async function matchBetween(home: Client, away: Client) {
  const teams = guestTeams(2).map((team, seat) => ({ ...team, captain: [home, away][seat]!.id }));
  const desk = await startTeams(test, teams, { format: 'round-robin' });
  const match = desk.open[0]!;
  const [ours, theirs] = match.players.map((team) => squadOf(desk, team));
  return {
    desk,
    match,
    ours: ours!,
    theirs: theirs!,
    paths: [lineUpPath(desk, match, 0), lineUpPath(desk, match, 1)] as const,
  };
}

it('shows a sealed line-up on no route, record, stream or backup', async () => {
  const [home, away] = [await test.signedIn(), await test.signedIn('admin')];
  const { desk, match, ours, theirs, paths } = await matchBetween(home, away);
  const { position, epoch } = await test.root.get<{ position: number; epoch: string }>('health');
  const addresses = [
    ...['record', 'history', 'standings', 'crosstable', 'boards', 'rulings', 'download?format=trf2026'].map((rest) =>
      desk.path(rest),
    ),
    ...[`tournaments/${desk.id}`, 'audit', 'matches', 'club/archive'],
  ];
  // Whoever is fielded would be named once more than the reserve who is not.
  const mentions = async () => {
    await test.settled();
    const texts = await Promise.all(addresses.map(async (address) => JSON.stringify(await away.get(address))));
    return [...texts, await publicExport(test)].map((text) => ours.map((player) => text.split(player).length));
  };
  const before = await mentions();
  const players = [ours[0], ours[1], ours[2], ours[4]];
  await home.call('PUT', paths[0], { players });

  expect(await mentions()).toEqual(before);
  const stream = await listen(away, `after=${epoch}:${position}`);
  let heard = '';
  while (!heard.includes('line-up-sealed')) heard += JSON.stringify(await stream.next());
  await stream.close();
  expect(ours.filter((player) => heard.includes(player))).toEqual([]);
  expect((await reread(desk)).fixture(match.id).teamMatch).toMatchObject({ submitted: [true, false], boards: [] });
  for (const client of [away, await test.signedIn()])
    expect(await client.refusal('GET', paths[0])).toBe('403 not-the-captain');
  for (const client of [home, await test.signedIn('arbiter')])
    expect(await client.get(paths[0])).toMatchObject({ players });

  await away.call('PUT', paths[1], { players: theirs.slice(0, 4) });
  expect(await away.get(paths[0])).toMatchObject({ players });
  expect(await test.dump(['sealed_line_ups'])).not.toContain(desk.id);
  await soundVerdictOn(await test.visitor().get<string>(desk.path('record')));
});

it('lets a captain change their own line-up until the other is in, and touch nothing else', async () => {
  const [home, away] = [await test.signedIn(), await test.signedIn()];
  const { desk, match, ours, theirs, paths } = await matchBetween(home, away);
  await home.call('PUT', paths[0], { players: ours.slice(0, 4) });
  await home.call('PUT', paths[0], { players: ours.slice(1) });
  expect(await home.refusal('PUT', paths[1], { players: theirs.slice(1) })).toBe('403 not-the-captain');
  await away.call('PUT', paths[1], { players: theirs.slice(1) });
  expect((await reread(desk)).fixture(match.id).teamMatch!.boards.map(({ players }) => players[0])).toEqual(
    ours.slice(1),
  );
  expect(await home.refusal('PUT', paths[0], { players: ours.slice(0, 4), reason: 'Better' })).toBe(
    '409 line-ups-are-out',
  );
  const award = { board: null, losers: [match.players[1]], reason: 'Late' };
  expect(await home.refusal('POST', desk.path(`fixtures/${match.id}/awards`), award)).toMatch(/^403/);
});

it('opens the boards once when both captains submit at the same moment', async () => {
  const [home, away] = [await test.signedIn(), await test.signedIn()];
  const { desk, ours, theirs, paths } = await matchBetween(home, away);
  await Promise.all([
    home.call('PUT', paths[0], { players: ours.slice(1) }),
    away.call('PUT', paths[1], { players: theirs.slice(1) }),
  ]);
  expect((await reread(desk)).open.filter(({ within }) => within)).toHaveLength(4);
});

it("lets an arbiter of the home team type in the visitors' line-up only after their own", async () => {
  const home = await test.signedIn('arbiter');
  const { ours, theirs, paths } = await matchBetween(home, await test.signedIn());
  expect(await home.refusal('PUT', paths[1], { players: theirs.slice(1) })).toBe('403 line-up-of-opponents');
  await home.call('PUT', paths[0], { players: ours.slice(1) });
  await home.call('PUT', paths[1], { players: theirs.slice(1) });
});

it('asks again for a sealed line-up that a restore has lost', async () => {
  const desk = await startTeams(test, 2, { format: 'round-robin' });
  const match = desk.open[0]!;
  await lineUp(desk, match, 0);
  await test.club.database.query('DELETE FROM sealed_line_ups');
  await lineUp(desk, match, 1);
  expect(desk.fixture(match.id).teamMatch).toMatchObject({ submitted: [false, true], boards: [] });
  expect((await playMatch(desk, match, '1111')).status).toBe('done');
});

it('refuses a stranger, a player twice and a wrong length, with the board', async () => {
  const home = await test.signedIn();
  const { ours, theirs, paths } = await matchBetween(home, await test.signedIn());
  const refusal = async (players: unknown[]) => (await home.send<Problem>('PUT', paths[0], { players })).body.detail;
  expect(await refusal([ours[0], ours[1], theirs[0], ours[3]])).toMatch(/board 3 is not in this team's squad/);
  expect(await refusal([ours[0], 'nobody', ours[2], ours[3]])).toMatch(/board 2 is not in this team's squad/);
  expect(await refusal([ours[0], ours[1], ours[2], ours[1]])).toBe('Boards 2 and 4 have the same player.');
  expect(await refusal(ours)).toMatch(/has 5 boards, and the match has 4/);
  expect(await home.get<OwnLineUp>(paths[0])).toEqual({ players: null, warnings: [] });
});

it('warns of a breach of board order, and of a player fielded for two teams', async () => {
  const [shared, ...others] = await test.members(8);
  const teams = [0, 2, 4, 6].map((from, index) => ({
    name: `Team ${index + 1}`,
    squad: index < 2 ? [shared!, others[from]!] : others.slice(from - 1, from + 1),
  }));
  const desk = await startTeams(test, teams, { format: 'round-robin', teamRules: { boards: 2 } });
  const [first, second] = [desk.gameOf(desk.players[0]!)!, desk.gameOf(desk.players[1]!)!];
  await playMatch(desk, first, '');
  expect((await lineUp(desk, second, second.players.indexOf(desk.players[1]!), [1, 0])).warnings).toEqual([
    { rule: 'board-order', board: 2, player: shared, other: others[2] },
    { rule: 'other-team', board: 2, player: shared, other: desk.players[0] },
  ]);
});
