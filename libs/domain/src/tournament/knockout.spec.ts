import { knockoutBracket } from '@scorebook/competition';
import type { Result } from '@scorebook/games-core';
import { drawLot } from '@scorebook/ledger';
import fc from 'fast-check';
import {
  championOf,
  playersOf,
  recordResult,
  setUpTournament,
  standingsOf,
  startTournament,
  tournament,
  type FixtureState,
  type TournamentEvent,
  type TournamentState,
} from '../index';

const stamp = { stream: 'tournament:t', version: 1, at: '2026-01-01T00:00:00.000Z', actor: 'a' };
const field = (size: number) => Array.from({ length: size }, (_, index) => `p${index + 1}`);
const apply = (state: TournamentState | null, events: readonly TournamentEvent[]) =>
  events.reduce((each, event) => tournament.evolve(each, event, stamp), state)!;

function valueOf<Value>(result: Result<Value>) {
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
}

function started(size: number, draw: 'seeded' | 'lot' = 'seeded') {
  const draft = apply(
    null,
    valueOf(setUpTournament(null, { kind: 'backgammon', format: 'knockout', players: field(size), draw })),
  );
  return apply(draft, valueOf(startTournament(draft, 'seed')));
}

function win(state: TournamentState, fixture: FixtureState, winner: string, policy: 'keep' | 'void' = 'keep') {
  const result = { fixture: fixture.id, winner, score: null, source: 'table', note: null, ownResult: false } as const;
  return apply(state, recordResult(state, result, { policy, begun: new Set() }));
}

const openFixtures = (state: TournamentState) => state.fixtures.filter(({ status }) => status === 'open');

it('places seeds so that the best meet last', () => {
  const firstRound = knockoutBracket(field(8)).filter(({ round }) => round === 1);
  expect(firstRound.flatMap(({ sources }) => sources)).toEqual(
    ['p1', 'p8', 'p4', 'p5', 'p2', 'p7', 'p3', 'p6'].map((player) => ({ player })),
  );
});

it('draws by a lot that can be drawn again from its seed', () => {
  expect(started(13, 'lot').players).toEqual(drawLot('seed', field(13)));
  expect(started(13, 'lot').players).not.toEqual(field(13));
});

it.each([2, 3, 13, 64, 2000])(
  'takes %i players to a champion in one match fewer, the best seed if seeds hold',
  (size) => {
    let state = started(size);
    let matches = 0;
    for (let fixture; (fixture = state.fixtures.find(({ status }) => status === 'open')); matches++) {
      state = win(state, fixture, [...fixture.seated!].sort((a, b) => Number(a.slice(1)) - Number(b.slice(1)))[0]!);
    }
    expect([matches, championOf(state)]).toEqual([size - 1, 'p1']);
    expect(
      standingsOf(state)
        .slice(0, 5)
        .map(({ rank }) => rank),
    ).toEqual([1, 2, 3, 3, 5].slice(0, size));
  },
);

it('never has anyone in two open matches, and always ends, whatever is corrected', () => {
  const step = fc.record({
    pick: fc.nat(),
    side: fc.constantFrom(0, 1),
    correct: fc.boolean(),
    policy: fc.constantFrom('keep', 'void'),
  });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.array(step, { maxLength: 80, size: 'max' }), (size, steps) => {
      let state = started(size);
      for (const { pick, side, correct, policy } of steps) {
        const candidates = correct ? state.fixtures.filter(({ result }) => result) : openFixtures(state);
        const fixture = candidates[pick % candidates.length];
        if (fixture) state = win(state, fixture, fixture.seated![side], policy);
        const playing = openFixtures(state).flatMap((each) => playersOf(state, each));
        expect(new Set(playing).size).toBe(playing.length);
        expect(state.status === 'finished').toBe(playing.length === 0);
      }
      for (let fixture; (fixture = openFixtures(state)[0]);) state = win(state, fixture, fixture.seated![0]);
      expect(
        standingsOf(state)
          .filter(({ rank }) => rank === 1)
          .map(({ player }) => player),
      ).toEqual([championOf(state)]);
    }),
    { seed: 2, numRuns: 150 },
  );
});

it.each([
  [{ players: ['a'] }, 'too-few-players'],
  [{ players: ['a', 'a'] }, 'same-player-twice'],
  [{ format: 'ladder' }, 'unknown-format'],
  [{ lengths: [3, 5] }, 'too-many-lengths'],
])('refuses the set-up %j', (change, code) => {
  expect(
    setUpTournament(null, { kind: 'backgammon', format: 'knockout', players: ['a', 'b'], ...change }),
  ).toMatchObject({ refusal: { code } });
});
