import { begunState, idOf, type Aggregate } from '../aggregate';
import type { TournamentEvent } from './events';
import { findFixture, type FixtureState, type TournamentState } from './state';

const WAITING = {
  status: 'waiting',
  seated: null,
  match: null,
  winner: null,
  result: null,
  corrected: false,
  drawn: [],
} as const;

function withFixture(
  state: TournamentState,
  id: string,
  change: (fixture: FixtureState) => Partial<FixtureState>,
): TournamentState {
  const fixture = findFixture(state, id);
  if (!fixture) throw new Error(`Tournament ${state.id} has no fixture ${id}`);
  return { ...state, fixtures: state.fixtures.with(state.indexById[id] ?? -1, { ...fixture, ...change(fixture) }) };
}

export function evolveTournament(state: TournamentState, { type, data }: TournamentEvent): TournamentState {
  switch (type) {
    case 'tournament.created':
    case 'tournament.changed':
      return { ...state, ...data };
    case 'tournament.drawn':
      return {
        ...state,
        status: 'running',
        players: data.order,
        fixtures: data.fixtures.map((planned) => ({ ...planned, ...WAITING, openings: 0 })),
        indexById: Object.fromEntries(data.fixtures.map(({ id }, index) => [id, index])),
      };
    case 'tournament.bye-given':
      return withFixture(state, data.fixture, () => ({ status: 'done', winner: data.player }));
    case 'tournament.fixture-opened':
      return withFixture(state, data.fixture, ({ openings }) => ({
        status: 'open',
        seated: data.players,
        match: data.match,
        openings: openings + 1,
      }));
    case 'tournament.result-recorded':
      return withFixture(state, data.fixture, ({ result, corrected }) => ({
        status: 'done',
        winner: data.winner,
        result: data,
        corrected: corrected || (result !== null && data.note !== null),
      }));
    case 'tournament.fixture-cleared':
      return withFixture(state, data.fixture, () => WAITING);
    case 'tournament.match-drawn':
      return withFixture(state, data.fixture, ({ drawn }) => ({ drawn: [...drawn, data.match] }));
    case 'tournament.discarded':
      return { ...state, status: 'discarded' };
    case 'tournament.finished':
      return { ...state, status: 'finished' };
    case 'tournament.reopened':
      return { ...state, status: 'running' };
  }
}

export const tournament: Aggregate<TournamentState, TournamentEvent> = {
  category: 'tournament',
  evolve(state, event, stamp) {
    if (event.type !== 'tournament.created') return evolveTournament(begunState(state, stamp), event);
    return { ...event.data, id: idOf(stamp.stream), status: 'draft', fixtures: [], indexById: {}, createdAt: stamp.at };
  },
};
