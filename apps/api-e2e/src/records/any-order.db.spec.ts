import type { Match, Member } from '@scorebook/contracts';
import fc from 'fast-check';
import { Desk } from '../testing/desk';
import { pgn, ratingOf, sendFile } from '../testing/imports';
import { useClub } from '../testing/test-club';

const test = useClub();

const OPENINGS = ['e4 e5 Nf3 Nc6', 'd4 d5 c4 e6', 'c4 c5 g3 g6', 'e4 c6 d4 d5', 'Nf3 d5 g3 c5', 'b3 e5 Bb2 d6'];
const RESULTS = ['1-0', '0-1', '1/2-1/2'] as const;

interface Game {
  players: string[];
  day: string;
  result: number;
  moves: string[];
  round?: number;
  fixture?: { desk: Desk; id: string; match: string };
}

type Step = () => Promise<unknown>;

/** Two boards of a round, and four friendlies on two days, among four new members. */
async function evening(results: number[]) {
  const members = [];
  for (let count = 0; count < 4; count++) members.push(await test.member());
  const desk = await Desk.start(test, members, { name: 'Autumn Cup', format: 'round-robin' });
  const boards = desk.round(1).map(({ id, matchId, players }) => ({
    players: players as string[],
    day: '2025-10-02',
    round: 1,
    fixture: { desk, id, match: matchId! },
  }));
  const [a, b, c, d] = members as [string, string, string, string];
  const friendlies = [
    { players: [a, b], day: '2025-10-01' },
    { players: [b, c], day: '2025-10-01' },
    { players: [c, a], day: '2025-10-01' },
    { players: [d, a], day: '2025-10-03' },
  ];
  const games = [...boards, ...friendlies].map((game, at): Game => ({
    ...game,
    result: results[at]!,
    moves: OPENINGS[at]!.split(' '),
  }));
  return { members, games };
}

async function fileOf(games: Game[], plies?: number) {
  let file = '';
  for (const { players, day, result, moves, round } of games) {
    const [White, Black] = await Promise.all(
      players.map(async (id) => (await test.root.get<Member>(`members/${id}`)).name),
    );
    const tags = {
      Event: round ? 'Autumn Cup' : '?',
      Date: day.replaceAll('-', '.'),
      Round: String(round ?? '?'),
      White,
      Black,
    };
    file += pgn({ ...tags, Result: RESULTS[result] }, moves.slice(0, plies).join(' '));
  }
  return file;
}

/** Every way in which one game can reach the club. */
function waysOf(game: Game): Step[] {
  const { players, day: playedOn, result, moves, fixture } = game;
  const winner = players[result] ?? null;
  const enter = async () =>
    fixture
      ? fixture.desk.result(fixture, { winner, playedOn }).then(() => fixture.match)
      : (await test.root.call<Match>('POST', 'results', { kind: 'chess', players, winner, playedOn })).id;
  const entries = moves.map((text) => ({ type: 'move', text }));
  const sheet = { games: [{ entries, result: { winner: result === 2 ? null : result } }] };
  return [
    enter,
    // A match that has its moves refuses a sheet, which is as good as taking it.
    async () => test.root.send('PUT', `matches/${await enter()}/sheet`, { sheet, playedOn }),
    async () => sendFile(test.root, await fileOf([game])),
    async () => sendFile(test.root, await fileOf([game], 2)),
  ];
}

const ratingsOf = (members: string[]) => Promise.all(members.map((member) => ratingOf(test.root, member)));

it('gives the same ratings for any order and repetition of results, sheets and files', () => {
  const arrival = fc.tuple(fc.nat(5), fc.nat(3));
  const results = fc.array(fc.nat(2), { minLength: 6, maxLength: 6 });
  const firstWays = fc.array(fc.nat(3), { minLength: 6, maxLength: 6 });
  const arrivals = fc
    .tuple(firstWays, fc.array(arrival, { minLength: 6, maxLength: 10 }))
    .map(([ways, more]) => [...ways.map((way, game): [number, number] => [game, way]), ...more])
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  return fc.assert(
    fc.asyncProperty(results, arrivals, fc.nat(12), async (outcomes, steps, roundFileAt) => {
      const plain = await evening(outcomes);
      for (const game of plain.games) await waysOf(game)[0]!();
      const shuffled = await evening(outcomes);
      for (const [at, [game, way]] of steps.entries()) {
        if (at === roundFileAt) await sendFile(test.root, await fileOf(shuffled.games.slice(0, 2)));
        await waysOf(shuffled.games[game]!)[way]!();
      }
      const expected = await ratingsOf(plain.members);
      expect(expected.map(({ games }) => games)).toEqual([4, 3, 3, 2]);
      expect(await ratingsOf(shuffled.members)).toEqual(expected);
    }),
    { seed: 14, numRuns: 6, endOnFailure: true },
  );
});
