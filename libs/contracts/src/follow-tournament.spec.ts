import type { Tournament } from './tournaments';
import { refreshTournament } from './follow-tournament';

/** One fixture in each round, whose revision is also the round's tag. */
function tournamentAt(...revisions: number[]) {
  return {
    entrants: [],
    fixtures: revisions.map((revision, index) => ({ id: `r${index + 1}`, round: index + 1, revision })),
    tags: { entrants: '', rounds: revisions.map((revision, index) => ({ round: index + 1, tag: `${revision}` })) },
  } as unknown as Tournament;
}

/** A server that moves on to its next state after each answer. */
function serverThrough(...states: Tournament[]) {
  const next = async () => (states.length > 1 ? states.shift() : states[0])!;
  return {
    whole: jest.fn(next),
    outline: next,
    entrants: jest.fn(),
    async round(round: number) {
      const { fixtures, tags } = await next();
      return { round, tag: tags.rounds[round - 1]!.tag, fixtures: fixtures.filter((each) => each.round === round) };
    },
  };
}

it('never gives parts of different moments', async () => {
  const server = serverThrough(tournamentAt(0, 1), tournamentAt(1, 2));
  expect(await refreshTournament(tournamentAt(0, 0), server)).toEqual(tournamentAt(1, 2));
  expect(server.whole).not.toHaveBeenCalled();
});

it('reads the whole when the tournament changes between any two reads', async () => {
  const server = serverThrough(...[1, 2, 3, 4, 5, 6, 7].map((revision) => tournamentAt(revision)));
  expect(await refreshTournament(tournamentAt(0), server)).toEqual(tournamentAt(7));
});
