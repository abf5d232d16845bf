import type { Match, Preview } from '@scorebook/contracts';
import { Desk } from '../testing/desk';
import { useClub } from '../testing/test-club';

// The rules themselves are tested on the deciders, in the domain's tournament/cases.

const test = useClub();

it('seats a match as it was played when the colours were reversed, and pairs on from those', async () => {
  const desk = await Desk.start(test, 4);
  const [white, black] = desk.open[0]!.players as [string, string];
  await desk.result(desk.open[0]!, { winner: white, score: [1, 0], reversed: true });
  expect(await test.root.get(`matches/${desk.fixture('r1b1').matchId}`)).toMatchObject({
    players: [black, white],
    score: [0, 1],
    result: { winner: white },
  });
  await desk.finishGames();
  const explained = (await desk.draft('POST')).boards.flatMap(({ players }) => players);
  expect(explained.find(({ player }) => player === white)?.colours).toEqual(['black']);
});

it('shows a drawn match in a bracket as drawn, with the player whom the rule sends on', async () => {
  const desk = await (await Desk.start(test, 2, { format: 'knockout', drawRule: 'second-player' })).finishGames(true);
  expect(desk.cup.fixtures[0]).toMatchObject({ winner: desk.players[1], result: { drawn: true } });
});

it.each([
  ['drops the deciding final from the list when the unbeaten player wins', 0, 0],
  ['lists the deciding final when the unbeaten player loses', 1, 1],
])('%s', async (_, side, listed) => {
  const desk = await (await Desk.start(test, 2, { format: 'double-elimination' })).finishGames();
  await desk.result({ id: 'f1b1' }, { winner: desk.players[side] });
  expect(desk.cup.fixtures.filter(({ ifNeeded }) => ifNeeded)).toHaveLength(listed);
});

describe('a wrong result, two rounds later', () => {
  async function inRoundThree(corrections: string) {
    const desk = await (await (await Desk.start(test, 6, { rounds: 4, corrections })).nextRound()).nextRound();
    const wrong = desk.fixture('r1b1');
    const winner = wrong.players.find((player) => player !== wrong.winner);
    return { desk, wrong, correction: { winner, reason: 'Slip reversed' } };
  }

  it('is previewed without a trace, leaves the published table alone, and is undone in its match too', async () => {
    const { desk, wrong, correction } = await inRoundThree('immediate');
    const points = async (query: string) =>
      (await desk.standings(query)).rows.map((row) => [row.player, row.points, row.tiebreaks]);
    const [afterOne, position] = [await points('round=1'), await test.position()];
    const preview = await test.root.call<Preview>('POST', desk.path(`fixtures/${wrong.id}/result/preview`), {
      winner: correction.winner,
    });
    expect(await test.position()).toBe(position);

    const { rows } = await (await desk.result(wrong, correction)).standings();
    expect(preview.changes.length).toBeGreaterThan(1);
    expect(rows).toEqual(expect.arrayContaining(preview.changes.map(({ after }) => after)));
    expect(await points('round=1&as=published')).toEqual(afterOne);
    expect(await points('round=1')).not.toEqual(afterOne);

    await desk.do('POST', `fixtures/${wrong.id}/result/undo`);
    expect((await test.root.get<Match>(`matches/${wrong.matchId}`)).result!.winner).toBe(wrong.winner);
    expect((await desk.history()).slice(-2)).toMatchObject([
      { type: 'correction', reason: 'Slip reversed' },
      { type: 'undo', reason: null },
    ]);
  });

  it('changes, under FIDE’s rule, the TRF file for rating and not the one for the standings', async () => {
    const { desk, wrong, correction } = await inRoundThree('fide');
    const report = await desk.download('format=trf16');
    await desk.result(wrong, correction);
    expect(desk.fixture(wrong.id)).toMatchObject({ winner: wrong.winner, ratedAs: { winner: correction.winner } });
    expect(await desk.download('format=trf16&results=standings')).toBe(report);
    expect(await desk.download('format=trf16')).not.toBe(report);
  });
});

it('previews the matches that a correction would void, and an undo restores them in the club table', async () => {
  const desk = await Desk.start(test, 4, { format: 'double-elimination' });
  while (desk.open.length > 0) await desk.finishGames();
  const [table, later] = [await test.root.get('table'), ['f1b1', 'l1b1', 'l2b1', 'r2b1']];
  expect(desk.fixture('r1b1').dependents.toSorted()).toEqual(later);
  const correction = { winner: desk.players[3], reason: 'Appeal', dependents: 'void' };
  const preview = await test.root.call<Preview>('POST', desk.path('fixtures/r1b1/result/preview'), correction);
  expect(preview.cleared.toSorted()).toEqual(later);

  await desk.result({ id: 'r1b1' }, correction);
  expect(await test.root.get('table')).not.toEqual(table);
  await desk.do('POST', 'fixtures/r1b1/result/undo');
  expect(await test.root.get('table')).toEqual(table);
});

describe('two results for one board at once', () => {
  it('give the second arbiter a conflict, and the first one’s stands', async () => {
    const desk = await Desk.start(test, 2);
    const { id, players, revision } = desk.open[0]!;
    const answers = await Promise.all(
      players.map((winner) =>
        test.root.send('PUT', desk.path(`fixtures/${id}/result`), { winner, revision, reason: 'Seen' }),
      ),
    );
    expect(answers.map(({ status, body }) => `${status} ${body.code}`).sort()).toEqual([
      '200 undefined',
      '409 board-changed',
    ]);
    expect((await desk.standings()).rows[0]!.player).toBe(players[answers.findIndex(({ status }) => status === 200)]);
  });

  it('are recorded once when they are the same, with an idempotency key or without', async () => {
    const desk = await Desk.start(test, 2);
    const { id, players, revision } = desk.open[0]!;
    const send = (body: object, headers = {}) =>
      test.root.call('PUT', desk.path(`fixtures/${id}/result`), { winner: players[0], ...body }, headers);
    await Promise.all([1, 2].map(() => send({ revision }, { 'idempotency-key': id + desk.id })));
    await send({});
    expect((await desk.history()).filter(({ winner }) => winner)).toHaveLength(1);
  });
});
