import { gamesIn, newCareer, rateGame, ratingOf, type Career } from '@scorebook/competition';
import type {
  ClubTable,
  Leaderboard,
  MatchRatings,
  MatchSummary,
  MemberRatings,
  Page,
  PlayerResults,
  RatingHistory,
} from '@scorebook/contracts';
import { EventStore, rebuildProjections } from '@scorebook/event-store';
import { FEATURES } from '@scorebook/server';
import fc from 'fast-check';
import { Desk } from '../testing/desk';
import { matchFile } from '../testing/files';
import { useClub } from '../testing/test-club';

const test = useClub();

const ratingsOf = async (player: string) => (await test.root.get<MemberRatings>(`members/${player}/ratings`)).items;
const ratingNow = async (player: string) => (await ratingsOf(player))[0]?.rating;
const resultsOf = (player: string, query = '') => test.root.get<PlayerResults>(`members/${player}/results?${query}`);
const whyUnrated = async (id: string | null) => (await test.root.get<MatchRatings>(`matches/${id}/ratings`)).unrated;
const start = (pool: string, player: string, rating: number) =>
  test.root.call('POST', `ratings/${pool}/starts`, { starts: [{ player, start: { rating } }] });

/** One game in an event of its own. */
async function game(players: string[], result: object, request: object = {}) {
  const desk = await Desk.start(test, players, { format: 'round-robin', ...request });
  const [fixture] = desk.open;
  await desk.result(fixture!, result);
  return { desk, fixture: fixture! };
}

it('rates backgammon by FIBS with the match in the experience, and follows a correction and its undoing', async () => {
  const [a, b] = (await test.members(2)) as [string, string];
  const { desk, fixture } = await game([a, b], { winner: a }, { kind: 'backgammon', length: 5 });
  const first = await ratingsOf(a);
  expect(first).toMatchObject([
    {
      kind: 'backgammon',
      variant: 'standard',
      system: 'fibs',
      rating: expect.closeTo(1522.14, 2),
      games: 1,
      provisional: true,
    },
  ]);
  await desk.result(fixture, { winner: b, reason: 'Reversed' });
  expect(await ratingNow(a)).toBeCloseTo(1477.86, 2);
  await desk.do('POST', `fixtures/${fixture.id}/result/undo`, { reason: 'It was right' });
  expect(await ratingsOf(a)).toEqual(first);
});

it('follows the day of play, and not the day of entry', async () => {
  const days = ['2026-01-05', '2026-02-02', '2026-03-02'];
  const endRatings = async (order: number[]) => {
    const players = await test.members(2);
    for (const index of order) await game(players, { winner: players[index === 0 ? 1 : 0], playedOn: days[index] });
    const { items } = await test.root.get<RatingHistory>(`members/${players[0]}/ratings/chess/standard`);
    expect(items.map(({ playedOn, score }) => [playedOn, score])).toEqual(days.map((day, index) => [day, index && 1]));
    return items.map(({ rating }) => rating);
  };
  expect(await endRatings([2, 0, 1])).toEqual(await endRatings([0, 1, 2]));
});

it('says why a match is unrated, and rates a guest once merged into a member', async () => {
  const [anna, bence, cecil] = (await Promise.all(
    ['Anna', 'Bence', 'Cecil'].map((name) => test.member(`${name} Rated`)),
  )) as [string, string, string];
  const players = [anna, bence];
  const { fixture } = await game(players, { winner: anna, forfeit: true });
  const conceded = async (request: object) =>
    (await test.root.act(await test.match({ players, ...request }), { type: 'concede' }, bence)).id;
  await test.root.call(
    'POST',
    'imports?filename=a.mat',
    matchFile('Anna Rated', 'An Outsider', '; [EventDate "2020"]'),
  );
  const [imported] = (await test.root.get<Page<MatchSummary>>(`matches?player=${anna}&kind=backgammon`)).items;
  expect([
    await whyUnrated(fixture.matchId),
    await whyUnrated((await test.match({ players, length: 0 })).id),
    await whyUnrated(await conceded({ kind: 'chess', position: '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1' })),
    await whyUnrated(imported!.id),
    await whyUnrated((await test.match({ players })).id),
  ]).toEqual(['forfeit', 'unlimited', 'set-up-position', 'guest', 'no-result']);
  expect(await ratingsOf(anna)).toEqual([]);

  await test.root.call('POST', `members/${cecil}/merge`, { duplicate: imported!.players[1] });
  expect(await ratingsOf(cecil)).toMatchObject([{ games: 1 }]);
  expect(await resultsOf(anna, `opponent=${cecil}`)).toMatchObject({
    total: { won: 1, drawn: 0, lost: 0 },
    byLength: [{ kind: 'backgammon', length: 3, won: 1 }],
    figures: {
      backgammon: {
        matches: 1,
        gamesWon: 2,
        gamesLost: 1,
        gammonsWon: 1,
        doublesOffered: 1,
        offersDropped: 1,
        doublesDropped: 1,
      },
    },
  });
});

it("rates by Elo at the club's choice, from outside ratings, and shows the arithmetic", async () => {
  const [weaker, stronger] = (await test.members(2)) as [string, string];
  const { fixture } = await game([weaker, stronger], { winner: weaker }, { kind: 'draughts', variant: 'russian' });
  await start('draughts/russian', weaker, 1850);
  await start('draughts/russian', stronger, 2000);
  await test.root.call('PUT', 'ratings/draughts', { system: 'elo' });
  expect([await ratingNow(weaker), await ratingNow(stronger)]).toEqual([1864, 1986]);
  const { changes } = await test.root.get<MatchRatings>(`matches/${fixture.matchId}/ratings`);
  expect(changes.find(({ player }) => player.id === weaker)).toMatchObject({
    before: { rating: 1850 },
    working: { k: 20, expected: 0.3, score: 1 },
  });

  expect(await test.root.refusal('PUT', 'ratings/backgammon', { system: 'elo' })).toBe('422 rating-system-not-offered');
  expect(await test.root.refusal('GET', 'ratings/draughts/martian')).toBe('422 unsupported-variant');
  expect(await test.root.refusal('GET', 'ratings/chess/standard?from=2026-02-01&on=2026-01-01')).toBe(
    '400 invalid-request',
  );
  expect(await test.root.refusal('GET', 'members/nobody/ratings')).toBe('404 member-not-found');
});

it.each(['swiss', 'knockout'])('seeds a %s by the ratings at its start, unless one was typed in', async (format) => {
  const [newcomer, loser, winner, typed] = (await test.members(4)) as [string, string, string, string];
  await game([loser, winner], { winner });
  await start('chess/standard', typed, 900);
  const desk = await Desk.start(test, [newcomer, loser, winner, typed], {
    format,
    draw: 'rating',
    ratings: { [typed]: 1500 },
  });
  const seeds = () => desk.cup.entrants.map(({ id, rating }) => [id, rating]);
  expect(seeds()).toEqual([
    [winner, 1662],
    [typed, 1500],
    [loser, 1338],
    [newcomer, null],
  ]);
  if (format === 'knockout') return;
  const late = await test.member();
  await start('chess/standard', late, 1600);
  await desk.do('POST', 'entries', { player: late });
  expect(seeds()[1]).toEqual([late, 1600]);
});

it('lists a pool as of a day, with movement, a period and a least activity', async () => {
  const [a, b, c] = (await Promise.all(['=A', 'B', 'C'].map((name) => test.member(name)))) as [string, string, string];
  const chess960 = { variant: 'chess960' };
  await game([a, b], { winner: a, playedOn: '2026-01-10' }, chess960);
  for (const playedOn of ['2026-03-01', '2026-03-02']) await game([a, b], { winner: b, playedOn }, chess960);
  await game([b, c], { winner: b, playedOn: '2026-03-03' }, chess960);
  const list = async (query: string) =>
    (await test.root.get<Leaderboard>(`ratings/chess/chess960?${query}`)).rows.map(
      ({ name, games, moved }) => `${name} ${games} ${moved}`,
    );

  expect(await list('on=2026-01-09')).toEqual([]);
  expect(await list('on=2026-01-10')).toEqual(['=A 1 null', 'B 1 null']);
  expect(await list('on=2026-03-02')).toEqual(['B 3 1', '=A 3 -1']);
  expect(await list('from=2026-03-02&minGames=2')).toEqual(['B 2 0']);
  expect(await test.root.get('ratings/chess/chess960/download?on=2026-01-10')).toContain(
    "1,'=A,1662,yes,162,,1,1,0,0,2026-01-10",
  );

  expect(await resultsOf(b)).toMatchObject({
    form: [0, 1, 1, 1].map((score) => ({ score })),
    titles: { length: 3 },
    byOpponent: [{ won: 2, lost: 1 }, { won: 1 }],
  });
  const before = await ratingsOf(b);
  await test.root.call('DELETE', `members/${a}`);
  expect(await list('on=2026-01-10')).toEqual(['B 1 null']);
  expect(await ratingsOf(b)).toEqual(before);
});

it('rates again in pieces when a result comes before hundreds of others', async () => {
  const players = await test.members(2);
  const names = await Promise.all(
    players.map(async (id) => (await test.root.get<{ name: string }>(`members/${id}`)).name),
  );
  const scores = Array.from({ length: 251 }, (_, index) => Number(index % 3 > 0));
  const pgn = (index: number) => {
    const day = new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
    return {
      day,
      text: `[White "${names[0]}"]\n[Black "${names[1]}"]\n[Date "${day.replaceAll('-', '.')}"]\n\n1. e4 e5 ${scores[index] ? '1-0' : '0-1'}\n\n`,
    };
  };
  const games = scores.map((_, index) => pgn(index));
  for (const part of [games.slice(1), games.slice(0, 1)]) {
    await test.root.call('POST', 'imports?filename=a.pgn', Buffer.from(part.map(({ text }) => text).join('')));
    await ratingsOf(players[0]!);
  }
  let [own, other]: [Career, Career] = [newCareer('glicko2', null), newCareer('glicko2', null)];
  games.forEach(({ day }, index) => {
    const rate = (first: Career, second: Career, score: number) =>
      rateGame(first, second, { day, score, length: 1 }).career;
    [own, other] = [rate(own, other, scores[index]!), rate(other, own, 1 - scores[index]!)];
  });
  expect(await ratingsOf(players[0]!)).toMatchObject([{ rating: ratingOf(own).rating, games: gamesIn(own) }]);
});

it('has the same tables live as rebuilt, after any mix of results, corrections, merges and erasures', async () => {
  const pick = fc.nat(999);
  const kinds = [
    'result',
    'result',
    'result',
    'correct',
    'correct',
    'undo',
    'merge',
    'erase',
    'start',
    'system',
    'read',
  ] as const;
  const steps = fc.record({
    kind: fc.constantFrom(...kinds),
    one: pick,
    two: pick,
    day: fc.integer({ min: 1, max: 4 }),
  });
  const done = new Set<string>();

  for (const mix of fc.sample(fc.array(steps, { minLength: 45, maxLength: 45 }), { seed: 6, numRuns: 3 })) {
    const members = await test.members(12);
    const games: Awaited<ReturnType<typeof game>>[] = [];
    const attempt = async (kind: string, ...request: Parameters<typeof test.root.send>) => {
      const { status } = await test.root.send(...request);
      expect(status).toBeLessThan(500);
      if (status < 300) done.add(kind);
      return status < 300;
    };
    for (const { kind, one, two, day } of mix) {
      const first = members[one % members.length]!;
      const second = members.filter((id) => id !== first)[two % (members.length - 1)]!;
      const playedOn = `2026-0${day}-15`;
      const old = games[one % games.length];
      const path = old?.desk.path(`fixtures/${old.fixture.id}/result`) ?? '';
      const leave = (id: string) => members.splice(members.indexOf(id), 1);
      if (kind === 'result')
        games.push(
          await game([first, second], { winner: first, playedOn }, two % 2 ? {} : { kind: 'backgammon', length: 3 }),
        );
      if (kind === 'correct' && old)
        await attempt(kind, 'PUT', path, {
          winner: old.fixture.players[two % 2],
          reason: 'r',
          ...(two % 5 ? { playedOn } : { forfeit: true }),
        });
      if (kind === 'undo' && old) await attempt(kind, 'POST', `${path}/undo`, { reason: 'r' });
      if (
        kind === 'merge' &&
        members.length > 4 &&
        (await attempt(kind, 'POST', `members/${first}/merge`, { duplicate: second }))
      )
        leave(second);
      if (kind === 'erase' && members.length > 4 && (await attempt(kind, 'DELETE', `members/${first}`))) leave(first);
      if (kind === 'start') await start('chess/standard', first, 1200 + two);
      if (kind === 'system') await attempt(kind, 'PUT', 'ratings/chess', { system: two % 2 ? 'elo' : 'glicko2' });
      if (kind === 'read') await ratingsOf(first);
    }

    const store = new EventStore(test.club.database);
    const projections = FEATURES.projections(store);
    await test.settled();
    const tables = projections.flatMap((projection) => projection.tables);
    const live = [await test.dump(tables), await test.root.get<ClubTable>('table')];
    await rebuildProjections(store, projections);
    expect([await test.dump(tables), await test.root.get<ClubTable>('table')]).toEqual(live);
  }
  expect([...done].sort()).toEqual(['correct', 'erase', 'merge', 'system', 'undo']);
});
