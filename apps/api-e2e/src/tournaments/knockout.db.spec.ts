import type { ClubTable, Created, ImportReport, Match, Replay, Standings, Tournament } from '@scorebook/contracts';
import { Tournament as TournamentSchema } from '@scorebook/contracts';
import { matchFile } from '../testing/files';
import { useClub, type Client } from '../testing/test-club';

const test = useClub();

const resultPath = ({ id }: Tournament, fixture: string) => `tournaments/${id}/fixtures/${fixture}/result`;
const enter = (cup: Tournament, fixture: string, body: object, client: Client = test.root) =>
  client.call<Tournament>('PUT', resultPath(cup, fixture), body);
const fixtureOf = ({ fixtures }: Tournament, id: string) => fixtures.find((fixture) => fixture.id === id)!;
const standings = ({ id }: Tournament, query = '') => test.root.get<Standings>(`tournaments/${id}/standings${query}`);
const record = async (player: string) => {
  const row = (await test.root.get<ClubTable>('table')).rows.find((each) => each.player === player);
  return [row?.won ?? 0, row?.lost ?? 0];
};

it('runs five players through byes, table results and an online final', async () => {
  const players = await test.members(5);
  const [a, b, c, d, e] = players as [string, string, string, string, string];
  let cup = TournamentSchema.parse(await test.tournament(players, { lengths: [5, 3, 1] }));
  expect(cup.fixtures.filter(({ bye }) => bye).map(({ winner }) => winner)).toEqual([a, b, c]);
  expect(
    cup.fixtures.filter(({ status }) => status === 'open').map(({ players: pair, length }) => [pair, length]),
  ).toEqual([
    [[d, e], 5],
    [[b, c], 3],
  ]);
  expect(await test.root.refusal('POST', `tournaments/${cup.id}/rounds`)).toBe('409 nothing-to-pair');
  const before = await standings(cup);

  await enter(cup, 'r1b2', { winner: e, score: [2, 5] });
  await enter(cup, 'r2b1', { winner: a });
  cup = await enter(cup, 'r2b2', { winner: c });
  const final = await test.root.play(fixtureOf(cup, 'r3b1').matchId!);
  while (cup.status !== 'finished') cup = await test.root.get(`tournaments/${cup.id}`);

  const winner = final.result!.winner;
  expect(cup.winner!.id).toBe(winner);
  expect(fixtureOf(cup, 'r3b1')).toMatchObject({ source: 'online', score: final.score });
  expect((await standings(cup)).rows.map(({ player, rank, points }) => [player, rank, points])).toEqual([
    [winner, 1, 2],
    [winner === a ? c : a, 2, 1],
    [b, 3, 0],
    [e, 3, 1],
    [d, 5, 0],
  ]);
  expect(await standings(cup, `?at=${before.position}`)).toEqual(before);
  expect((await standings(cup, '?at=0')).rows).toEqual([]);
  expect(await standings(cup, '?at=999999')).toEqual(await standings(cup));
  expect(await record(e)).toEqual([1, 1]);
  expect(await record(b)).toEqual([0, 1]);
  expect(await test.root.get(`matches/${fixtureOf(cup, 'r1b2').matchId}`)).toMatchObject({
    origin: 'result-only',
    score: [2, 5],
    dice: null,
  });
});

it('refuses results that cannot be', async () => {
  const [a, b, c] = await test.members(3);
  const cup = await test.tournament([a!, b!, c!], { length: 5 });
  const refusal = (fixture: string, body: object) => test.root.refusal('PUT', resultPath(cup, fixture), body);
  expect(await refusal('r1b1', { winner: a })).toBe('409 fixture-is-bye');
  expect(await refusal('r2b1', { winner: a })).toBe('409 fixture-not-open');
  expect(await refusal('constructor', { winner: a })).toBe('404 fixture-not-found');
  expect(await refusal('r1b2', { winner: a })).toBe('422 winner-not-in-fixture');
  expect(await refusal('r1b2', { winner: null })).toBe('422 no-draws');
  expect(await refusal('r1b2', { winner: b, score: [3, 5] })).toMatch(/^422 /);
});

it('edits and discards a draft, but not a tournament that has started', async () => {
  const players = await test.members(3);
  const request = { name: 'Draft', kind: 'backgammon', format: 'knockout', players };
  const { id } = await test.root.call<Created>('POST', 'tournaments', request);
  expect(
    await test.root.call('PUT', `tournaments/${id}`, { ...request, name: 'Renamed', players: players.slice(1) }),
  ).toMatchObject({ name: 'Renamed', status: 'draft', rounds: 1 });
  await test.root.call('DELETE', `tournaments/${id}`);
  expect(await test.root.refusal('GET', `tournaments/${id}`)).toBe('404 tournament-not-found');
  expect(await test.root.refusal('DELETE', `tournaments/${(await test.tournament(players)).id}`)).toBe(
    '409 tournament-started',
  );
});

describe('a correction', () => {
  async function playedSemifinals() {
    const players = (await test.members(4)) as [string, string, string, string];
    const cup = await test.tournament(players);
    await enter(cup, 'r1b1', { winner: players[0] });
    return { players, cup: await enter(cup, 'r1b2', { winner: players[1] }) };
  }

  it('needs a reason, and redraws a match that has not begun', async () => {
    const {
      players: [a, b, , d],
      cup,
    } = await playedSemifinals();
    const position = await test.position();
    await enter(cup, 'r1b1', { winner: a });
    expect(await test.root.refusal('PUT', resultPath(cup, 'r1b1'), { winner: d })).toBe('422 reason-needed');
    expect(await test.position()).toBe(position);

    const corrected = await enter(cup, 'r1b1', { winner: d, reason: 'Slip misread' });
    expect(fixtureOf(corrected, 'r2b1')).toMatchObject({ players: [d, b], status: 'open' });
    expect((await test.root.get<Match>(`matches/${fixtureOf(cup, 'r2b1').matchId}`)).result).toEqual({
      winner: null,
      reason: 'void',
    });
    expect((await test.root.get<Match>(`matches/${fixtureOf(cup, 'r1b1').matchId}`)).ruling).toMatchObject({
      reason: 'Slip misread',
    });
    expect(await record(a)).toEqual([0, 1]);
    expect(await record(d)).toEqual([1, 0]);
    expect(await test.dump(['events'])).not.toContain('Slip misread');
  });

  it.each([
    ['keep', 'finished', [1, 1]],
    ['void', 'running', [0, 1]],
  ])('can %s a later match that was played', async (dependents, status, tally) => {
    const {
      players: [a, , , d],
      cup,
    } = await playedSemifinals();
    expect(fixtureOf(await enter(cup, 'r2b1', { winner: a }), 'r1b1').dependents).toEqual(['r2b1']);
    expect((await enter(cup, 'r1b1', { winner: d, reason: 'Appeal', dependents })).status).toBe(status);
    expect(await record(a)).toEqual(tally);
  });
});

describe('an arbiter who plays', () => {
  it('may enter their own table result, which is marked, but not rule on their own online match', async () => {
    const [arbiter, opponent] = [await test.signedIn('arbiter'), await test.member()];
    const atTable = await test.tournament([arbiter.id, opponent]);
    expect((await enter(atTable, 'r1b1', { winner: arbiter.id }, arbiter)).fixtures[0]!.ownResult).toBe(true);

    const online = await test.tournament([arbiter.id, opponent]);
    await test.root.play(online.fixtures[0]!.matchId!, 4);
    expect(await arbiter.refusal('PUT', resultPath(online, 'r1b1'), { winner: arbiter.id, reason: 'Mine' })).toBe(
      '403 ruling-on-own-match',
    );
    expect(await test.root.refusal('PUT', resultPath(online, 'r1b1'), { winner: opponent })).toBe('422 reason-needed');
    await enter(online, 'r1b1', { winner: opponent, reason: 'Left the hall' });
    expect((await test.root.get<Match>(`matches/${online.fixtures[0]!.matchId}`)).dice!.serverSeeds).toHaveLength(1);
  });
});

describe('a match file', () => {
  const filePath = (cup: Tournament, query = '') => `tournaments/${cup.id}/fixtures/r1b1/file?filename=a.mat${query}`;

  it('gives a fixture its moves and result, whichever column each player has, and counts once', async () => {
    const [first, second] = [await test.member('Kovács Anna'), await test.member('Bence Tóth')];
    const cup = await test.tournament([first, second], { length: 3 });
    const file = matchFile('toth bence', 'Anna Kovacs');
    await test.root.call('POST', 'imports', file);
    const report = await test.root.call<ImportReport>('POST', filePath(cup), file);

    expect((await test.root.get<Tournament>(`tournaments/${cup.id}`)).fixtures[0]).toMatchObject({
      winner: second,
      score: [1, 3],
      source: 'file',
    });
    expect((await test.root.get<Replay>(`matches/${report.matches[0]!.matchId}/replay`)).games).toHaveLength(3);
    expect(await record(second)).toEqual([1, 0]);
    expect((await test.root.call<ImportReport>('POST', filePath(cup), file)).duplicates).toBe(1);
    expect((await test.root.call<ImportReport>('POST', 'imports', file)).duplicates).toBe(1);
    expect(
      (await enter(cup, 'r1b1', { winner: first, score: [3, 2], reason: 'Wrong file' })).fixtures[0]!.score,
    ).toEqual([3, 2]);
  });

  it('asks who is who, and for a reason when it contradicts the result', async () => {
    const players = await test.members(2);
    const cup = await test.tournament(players, { length: 3 });
    await enter(cup, 'r1b1', { winner: players[0] });
    const file = matchFile('dicey', 'prime55');
    expect(await test.root.refusal('POST', filePath(cup), file)).toBe('422 players-unclear');
    expect(await test.root.refusal('POST', filePath(cup, `&first=${players[1]}`), file)).toBe('422 reason-needed');
    expect((await test.root.call<ImportReport>('POST', filePath(cup, `&first=${players[0]}`), file)).added).toBe(1);
    const longer = await test.tournament(players, { length: 7 });
    expect(await test.root.refusal('POST', filePath(longer, `&first=${players[0]}`), file)).toBe(
      '422 file-of-other-length',
    );
  });
});
