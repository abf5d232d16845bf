import fc from 'fast-check';
import { findFormat, formatRulesFor, OFFERED_FORMATS } from '@scorebook/formats';
import {
  annulledPlayers,
  championOf,
  formatOf,
  personsOf,
  placingsOf,
  playersOf,
  setUpTournament,
  stageView,
  standingsOf,
  traitsAt,
  traitsOf,
  type FixtureState,
  type Standing,
  type TournamentRequest,
  type TournamentState,
} from '../index';
import { Event } from './testing/event';
import { runsOf } from './testing/runs';
import { take } from './testing/steps';

const FORMATS = OFFERED_FORMATS.map(({ id }) => id);

describe('when the seeds hold', () => {
  it.each<[number, Partial<TournamentRequest>, number, number[]]>([
    [2, {}, 1, [1, 2]],
    [13, {}, 12, [1, 2, 3, 3, 5, 5]],
    [300, {}, 299, [1, 2, 3, 3, 5, 5]],
    [8, { thirdPlace: true }, 8, [1, 2, 3, 4, 5, 5]],
    [2, { format: 'double-elimination' }, 2, [1, 2]],
    [13, { format: 'double-elimination' }, 24, [1, 2, 3, 4, 5, 5]],
    [13, { format: 'consolation' }, 22, [1, 2, 3, 4, 5, 5]],
    [13, { format: 'consolation', lastChance: true }, 30, [1, 2, 3, 4, 5, 6]],
    [7, { format: 'round-robin' }, 21, [1, 2, 3, 4, 5, 6]],
    [9, { format: 'round-robin', cycles: 2, league: true }, 72, [1, 2, 3, 4, 5, 6]],
  ])('%i players in %j play %i games and are placed %j', (size, request, games, places) => {
    const event = new Event(size, request).playOut();
    const standings = standingsOf(event.state);
    expect([event.games.length, championOf(event.state, standings)]).toEqual([games, 'p1']);
    expect(standings.slice(0, 6).map(({ rank }) => rank)).toEqual(places);
  });

  it('lives leave one player, and put everyone else out at exactly that many losses', () => {
    const standings = standingsOf(new Event(11, { format: 'lives', lives: 3 }).playOut().state);
    expect(standings.map(({ lost, out }) => [lost, out])).toEqual([[0, false], ...Array(10).fill([3, true])]);
  });
});

const twice = (items: unknown[]) => items.filter((item, index) => items.indexOf(item) < index);

/** It goes by persons, since a re-entry is another entrant, and a pair is one. */
function expectNobodyInTwoPlaces({ state, open, events }: Event) {
  // A game whose result was undone waits for another, while its players may have gone on to their next.
  const undone = new Set(events.flatMap(({ type, data }) => (type === 'tournament.result-undone' ? data.fixture : [])));
  const { bracket, continuous } = traitsOf(state);
  const pending = state.fixtures.filter(({ status }) => status !== 'done');
  const main = state.fixtures.filter(({ section }) => section === 'main');
  const rounds = () =>
    [...new Set(main.map(({ round }) => round))].map((round) => main.filter((fixture) => fixture.round === round));
  const groups = bracket
    ? [pending.filter((fixture) => traitsAt(state, fixture).bracket)]
    : continuous
      ? [open.filter(({ id }) => !undone.has(id))]
      : rounds();
  const entrantsIn = (group: FixtureState[]) =>
    group.flatMap((fixture) => playersOf(state, fixture).filter((player) => player !== null));
  const personsIn = (group: FixtureState[]) => entrantsIn(group).flatMap((entrant) => personsOf(state, entrant));
  expect(groups.flatMap((group) => twice(entrantsIn(group)))).toEqual([]);
  expect(groups.flatMap((group) => twice(personsIn(group.filter(({ status }) => status === 'open'))))).toEqual([]);
  expect(twice(open.flatMap(({ table }) => table ?? []))).toEqual([]);
}

function expectScoresToAddUp(state: TournamentState, standings: Standing[]) {
  for (const { player, points } of standings.slice(0, 3)) {
    const { terms } = formatOf(state).explainScore!(stageView(state), player)!;
    expect(terms.reduce((sum, term) => sum + term.points, 0)).toBeCloseTo(points, 9);
  }
  expect(twice(standings.flatMap(({ value }) => value ?? []))).toEqual([]);
}

describe.each(FORMATS)('%s, under any run of results, forfeits, corrections and changes of the field', (format) => {
  const played = findFormat(format)!;
  const { rankValues, absences } = played.traits(formatRulesFor(played, {}, 1));
  const { requests, runs } = runsOf(format);

  it('ends or reports a dead end, with nobody in two places', () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(requests, runs, (request, run) => {
        const event = new Event(0, request);
        for (const step of run) {
          take(event, step);
          expectNobodyInTwoPlaces(event);
        }
        const { state, events, open, reloaded } = event.playOut();
        expect(open).toEqual([]);
        const standings = standingsOf(state);
        expect(new Set(standings.map(({ player }) => player)).size).toBe(standings.length);
        const ranks = standings.map(({ rank }) => rank);
        expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
        expect(standings).toHaveLength(state.players.length - annulledPlayers(state).size);
        expect(standingsOf(reloaded)).toEqual(standings);
        expect(twice(placingsOf(state).map(({ player }) => player))).toEqual([]);
        if (rankValues) expectScoresToAddUp(state, standings);
        for (const { type, data } of events) seen.add('follows' in data ? 're-entry' : type.replace('tournament.', ''));
      }),
      { seed: 4, numRuns: played.annulled ? 20 : 50 },
    );
    // The runs would prove little if the steps were all refused.
    const expected = [
      'result-recorded',
      'result-undone',
      ...(absences ? ['absence-set'] : []),
      ...(played.reEntry ? ['re-entry'] : []),
    ];
    expect([...seen]).toEqual(expect.arrayContaining(expected));
  });
});

it.each<[Partial<TournamentRequest>, string]>([
  [{ players: ['a'] }, 'too-few-players'],
  [{ players: ['a', 'a'] }, 'same-player-twice'],
  [{ format: 'pyramid' }, 'unknown-format'],
  [{ lengths: [3, 5] }, 'too-many-lengths'],
  [{ format: 'swiss', rounds: 51 }, 'too-many-rounds'],
  [{ format: 'round-robin', players: Array.from({ length: 101 }, (_, n) => `${n}`) }, 'too-many-players'],
  [{ format: 'round-robin', tiebreaks: ['BH'] }, 'tiebreak-not-for-round-robin'],
  [{ format: 'swiss', tiebreaks: ['alphabet'] }, 'unknown-tiebreak'],
  [{ scoring: { win: 1, draw: 1, loss: 0 } }, 'scoring-out-of-order'],
  [{ format: 'swiss', accelerated: true, scoring: { win: 3, draw: 1, loss: 0 } }, 'acceleration-needs-scoring'],
])('refuses the set-up %j as %s', (change, code) => {
  expect(setUpTournament(null, { kind: 'chess', format: 'knockout', players: ['a', 'b'], ...change })).toMatchObject({
    refusal: { code },
  });
});
