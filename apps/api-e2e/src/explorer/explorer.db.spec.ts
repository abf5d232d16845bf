import { CommandBus } from '@nestjs/cqrs';
import { ExploredPosition, type ImportReport, Progress, TournamentReviews, type Match } from '@scorebook/contracts';
import { EventStore, rebuildProjections, Subscriptions } from '@scorebook/event-store';
import { FEATURES } from '@scorebook/server';
import { ReviewQueue, ReviewWorkers } from '@scorebook/server-analysis';
import { EXPLORER } from '@scorebook/server-explorer';
import { pgn, sendFile } from '../testing/imports';
import { useClub, type Client } from '../testing/test-club';

// The tests of progress take the reviews from the queue themselves.
process.env['SCOREBOOK_STOCKFISH'] = 'not-installed';
const test = useClub();

async function explore(query: Record<string, string> = {}) {
  const address = `positions?${new URLSearchParams({ kind: 'chess', ...query })}`;
  return ExploredPosition.parse(await test.visitor().get(address));
}

/** Such as "e4 +2 =0 -1". */
async function movesOf(query: Record<string, string>) {
  const { moves } = await explore(query);
  return moves.map(({ move, wins, draws, losses }) => `${move} +${wins} =${draws} -${losses}`);
}

async function playOn(match: Match, moves: string) {
  for (const move of moves.split(' ')) match = await test.root.act(match, { type: 'move', move });
  return match;
}

async function play(players: string[], moves: string, terms: object = {}) {
  return playOn(await test.match({ kind: 'chess', players, ...terms }), moves);
}

const rule = (id: string, ruling: object) =>
  test.root.call<Match>('POST', `matches/${id}/rulings`, { reason: 'The slip says so', ...ruling });
const undo = ({ id }: ImportReport) => test.root.call('POST', `imports/${id}/undo`);
const FOOLS_MATE = 'f3 e5 g4 Qh4#';
const TIMED = { type: 'increment', seconds: 600 };

describe('the explorer', () => {
  it('has a game once it is over, and follows a correction, an annulment and its undoing', async () => {
    const [player = '', other = ''] = await test.members(2);
    const match = await play([player, other], 'f3 e5 g4');
    expect(await movesOf({ player })).toEqual([]);
    await test.root.act(match, { type: 'move', move: 'Qh4#' });
    expect(await movesOf({ player })).toEqual(['f3 +0 =0 -1']);
    await rule(match.id, { type: 'award', winner: player });
    expect(await movesOf({ player })).toEqual(['f3 +1 =0 -0']);
    await rule(match.id, { type: 'annul' });
    expect(await explore({ player })).toMatchObject({ moves: [], games: [] });
    await rule(match.id, { type: 'undo' });
    expect(await movesOf({ player })).toEqual(['f3 +1 =0 -0']);
  });

  it('filters imported games by colour, and forgets them with their import', async () => {
    const player = await test.member('Ida Imre');
    const report = await sendFile(
      test.root,
      pgn({ Event: 'Cup', White: 'Ida Imre', Black: 'Gus Guest', Date: '2024.03.01', Result: '1-0' }, '1. e4 c5') +
        pgn({ White: 'Gus Guest', Black: 'Ida Imre', Date: '2024.03.02', Result: '1/2-1/2' }, '1. d4 d5'),
    );
    expect(await movesOf({ player, side: 'black' })).toEqual(['d4 +0 =1 -0']);
    expect(await movesOf({ player, side: 'to-move' })).toEqual(['e4 +1 =0 -0']);
    expect((await explore({ player })).games).toMatchObject([
      { move: 'd4', winner: null, playedOn: '2024-03-02' },
      { move: 'e4', winner: 0, event: 'Cup', people: [{ name: 'Ida Imre' }, { name: 'Gus Guest' }] },
    ]);
    await undo(report);
    expect(await movesOf({ player })).toEqual([]);
  });

  it("takes a file's moves into a bare result, and keeps the result when the file is undone", async () => {
    const players = [await test.member('Rita Rest'), await test.member('Rolf Rast')];
    const [player = ''] = players;
    await test.root.call('POST', 'results', { kind: 'chess', players, winner: player, playedOn: '2024-04-01' });
    const tags = { White: 'Rita Rest', Black: 'Rolf Rast', Date: '2024.04.01', Result: '1-0' };
    const report = await sendFile(test.root, pgn(tags, '1. c4 e5'));
    expect(await movesOf({ player })).toEqual(['c4 +1 =0 -0']);
    await undo(report);
    expect(await movesOf({ player })).toEqual([]);
  });

  it('gives a merged player the games of both ids, and an erased one no name', async () => {
    const [kept, duplicate, other] = [
      await test.member('Mia Merge'),
      await test.member('M. Merge'),
      await test.member(),
    ];
    await play([kept, other], FOOLS_MATE);
    await play([duplicate, other], FOOLS_MATE);
    await test.root.call('POST', `members/${kept}/merge`, { duplicate });
    const names = async () => (await explore({ player: other })).games.map(({ people }) => people[0].name);
    expect(await movesOf({ player: kept })).toEqual(['f3 +0 =0 -2']);
    expect(await names()).toEqual(['Mia Merge', 'Mia Merge']);
    await test.root.call('DELETE', `members/${kept}`);
    expect(await names()).toEqual([null, null]);
  });

  it("shows a visitor a child's short name alone", async () => {
    const tags = {
      White: 'Kisfalvi, Kata',
      Black: 'Gus Guest',
      WhiteBirthday: `${new Date().getFullYear() - 9}.01.01`,
    };
    await sendFile(test.root, pgn({ ...tags, Result: '1-0' }, '1. b4 e5'));
    const answer = JSON.stringify(await explore({ limit: '200' }));
    expect(answer).toContain('Kata');
    expect(answer).not.toContain('Kisfalvi');
  });

  it.each([{ kind: 'draughts', variant: 'russian' }, { kind: 'backgammon' }])(
    'has online games of %j',
    async (game) => {
      const { id, players } = await test.match(game);
      await test.root.play(id, 12);
      await rule(id, { type: 'award', winner: players[0] });
      expect(await explore({ ...(game as Record<string, string>), player: players[0] })).toMatchObject({
        moves: [{ games: 1 }],
        games: [{ match: id, winner: 0 }],
      });
    },
  );

  it.each([
    ['kind=chess&position=8/8/8/8/8/8/8/8+w', 'one-king-each'],
    ['kind=chess&side=white', 'invalid-request'],
    ['kind=backgammon&player=x&side=white', 'invalid-request'],
    ['kind=backgammon&dice=70', 'invalid-request'],
  ])('refuses %s', async (query, code) => {
    expect((await test.visitor().send('GET', `positions?${query}`)).body.code).toBe(code);
  });

  it('is the same after a rebuild', async () => {
    const store = new EventStore(test.club.database);
    await test.settled();
    const rows = await test.dump(['openings']);
    expect(rows).toContain('Qh4#');
    await rebuildProjections(store, FEATURES.projections(store));
    expect(await test.dump(['openings'])).toBe(rows);
  });

  it('is built after the start of a club that lacks it, while other pages are served', async () => {
    const { app, database } = test.club;
    const [before, rows] = [await explore(), await test.dump(['openings'])];
    const [subscriptions, projections] = [app.get(Subscriptions), FEATURES.projections(app.get(EventStore))];
    const held = projections.map((each) =>
      each.name === EXPLORER ? { ...each, apply: () => Promise.reject(new Error('Held up')) } : each,
    );
    const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
    await subscriptions.stop();
    await database.query('DELETE FROM projection_checkpoints WHERE name = $1', [EXPLORER]);
    await subscriptions.start(held, []);
    const { id } = await test.match();
    expect(await test.visitor().get('matches?status=playing')).toMatchObject({ items: [{ id }] });
    expect((await explore({ stale: 'allow' })).updating).toBe(true);

    await subscriptions.stop();
    logged.mockRestore();
    await subscriptions.start(projections, FEATURES.processManagers(app.get(CommandBus)));
    expect(await explore()).toEqual(before);
    expect(await test.dump(['openings'])).toBe(rows);
  });
});

describe('progress', () => {
  const queue = () => test.club.app.get(ReviewQueue);
  const progressOf = async (id: string, reader: Client = test.root) =>
    Progress.parse(await reader.get(`people/${id}/progress`));
  const valuesOf = async (id: string, reader?: Client) =>
    (await progressOf(id, reader)).series.flatMap(({ points }) => points.map(({ value }) => value));
  const reviewsOf = async (id: string, method = 'GET') =>
    TournamentReviews.parse(await test.root.call(method, `tournaments/${id}/reviews`));

  /** Stands in for the engine: gives the next job these accuracies, and says which match it was. */
  async function reviewNext(white: number, black: number) {
    const job = (await queue().claim(['chess'], null))!;
    const figures = [white, black].map((accuracy) => ({ decisions: 2, accuracy })) as never;
    await queue().finish(job, { analysis: { engine: { name: 'Test' }, measure: 'chances', figures, games: [] } });
    return job.match;
  }

  async function reviewed(players: string[], white: number, moves = FOOLS_MATE) {
    const match = await play(players, moves);
    await test.root.call('POST', `matches/${match.id}/review`);
    await reviewNext(white, 99);
    return match;
  }

  async function playedRound(size: number) {
    const { id, fixtures } = await test.tournament(await test.members(size), { kind: 'chess', format: 'round-robin' });
    const matches: Match[] = [];
    for (const { matchId, status } of fixtures)
      if (status === 'open') matches.push(await playOn(await test.root.get(`matches/${matchId}`), FOOLS_MATE));
    return { id, matches };
  }

  beforeEach(() => test.club.app.get(ReviewWorkers).announce('test', ['chess']));

  it("lists a player's reviewed matches, until one is annulled or its moves change", async () => {
    const players = [await test.member('Pia Prog'), await test.member('Pal Prog')];
    const [player = ''] = players;
    const [first] = [await reviewed(players, 20), await reviewed(players, 40)];
    await play(players, FOOLS_MATE);
    expect((await progressOf(player)).series).toMatchObject([
      {
        kind: 'chess',
        mark: 'accuracy',
        value: 30,
        points: [{ value: 20, opponent: { name: 'Pal Prog' } }, { value: 40 }],
      },
    ]);
    await rule(first.id, { type: 'annul' });
    expect(await valuesOf(player)).toEqual([40]);
    await test.club.database.query(`UPDATE reviews SET record = 'of other moves'`);
    expect(await valuesOf(player)).toEqual([]);
  });

  it('keeps the figures from a member who plays a timed game, or a position of the reviewed one', async () => {
    const [reader, player, other] = [await test.signedIn(), await test.member(), await test.member()];
    await reviewed([player, other], 20);
    await reviewed([player, other], 40, 'e4 g5 d4 f6 Qh5#');
    await play([reader.id, other], 'e4 g5');
    expect(await progressOf(player, reader)).toMatchObject({ series: [{ points: [{ value: 20 }] }], hidden: 1 });

    let timed = await test.match({ kind: 'chess', players: [reader.id, other], clock: TIMED });
    while (timed.actions[0]?.type === 'ready') timed = await test.root.act(timed, timed.actions[0]);
    await playOn(timed, 'a3 a6 b3');
    expect(await progressOf(player, reader)).toMatchObject({ series: [], withheld: { cause: 'timed-game' } });
    expect((await progressOf(player, test.visitor())).series).toEqual([]);
  });

  it("reviews all of a tournament's games once, after any member's own, and ranks the players", async () => {
    const { id, matches } = await playedRound(12);
    const arbiter = await test.signedIn('arbiter');
    await arbiter.call('POST', `tournaments/${id}/reviews`);
    const position = await test.position();
    expect(await reviewsOf(id, 'POST')).toMatchObject({ matches: 6, waiting: 6, reviewed: 0, rankings: [] });
    expect(await test.position()).toBe(position);

    const own = await play(await test.members(2), FOOLS_MATE);
    expect(await arbiter.call('POST', `matches/${own.id}/review`)).toMatchObject({ status: 'queued', ahead: 0 });
    expect(await reviewNext(1, 1)).toBe(own.id);

    const first = await reviewNext(35, 90);
    await reviewNext(35, 95);
    await test.root.call('DELETE', `tournaments/${id}/reviews`);
    const { rankings, ...counts } = await reviewsOf(id);
    expect(counts).toMatchObject({ matches: 6, waiting: 0, reviewed: 2 });
    expect(rankings[0]?.rows.map(({ rank, value }) => `${rank}. ${value}`)).toEqual([
      '1. 95',
      '2. 90',
      '3. 35',
      '3. 35',
    ]);
    expect(rankings[0]?.rows[1]?.player.id).toBe(matches.find((match) => match.id === first)?.players[1]);
    expect(await reviewsOf(id, 'POST')).toMatchObject({ waiting: 4, reviewed: 2 });
  });

  it('says so when a tournament has no engine, or does not exist', async () => {
    const { id } = await playedRound(2);
    await test.club.app.get(ReviewWorkers).withdraw('test');
    expect((await test.root.send('POST', `tournaments/${id}/reviews`)).body.code).toBe('no-engine');
    expect(await test.root.refusal('GET', 'tournaments/none/reviews')).toBe('404 tournament-not-found');
  });
});
