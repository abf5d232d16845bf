import { newEntry } from './evolve-field';
import { sentBy } from './evolve-fixture';
import type { ListedGame, ResultsListed } from './events';
import { FixtureList } from './fixture-list';
import { findFixture, type FixtureState, type StateFields, type TournamentState } from './state';

/** Without spreads, which cost seconds when every projection folds ten years of games. */
function listedFixture({ fixture: id, round, board, players, match, length, result }: ListedGame): FixtureState {
  const results = [Object.assign({ fixture: id, source: 'file', note: null, ownResult: false } as const, result)];
  const sources = [{ player: players[0] }, { player: players[1] }] as const;
  return {
    id,
    section: 'main',
    round,
    board,
    sources,
    status: 'done',
    seated: players,
    match,
    length,
    passed: null,
    results,
    reports: [],
    sent: sentBy({ results, passed: null, seated: players }),
    shelved: [],
    drawn: [],
    adjourned: null,
    table: null,
    displaced: false,
    deadline: null,
    appointment: null,
    since: 1,
    revision: 0,
  };
}

export function withListedResults(state: TournamentState, { entered, games }: ResultsListed): Partial<StateFields> {
  const published = games.reduce((last, { round }) => Math.max(last, round), state.published);
  return {
    status: state.status === 'draft' ? 'running' : state.status,
    players: [...state.players, ...entered],
    entries: { ...state.entries, ...Object.fromEntries(entered.map((player) => [player, newEntry(player)])) },
    fixtureList: FixtureList.of([...state.fixtures, ...games.map(listedFixture)]),
    openings: state.openings + games.length,
    published,
    rules: { ...state.rules, rounds: published },
  };
}

export function withKeptFixtures(state: TournamentState, ids: readonly string[]): Partial<StateFields> {
  const kept = new Set(ids);
  const fixtures = state.fixtures.map((fixture) => {
    const earlier = kept.has(fixture.id) && state.earlier && findFixture(state.earlier, fixture.id);
    return earlier ? { ...earlier, board: fixture.board, sources: fixture.sources } : fixture;
  });
  return { fixtureList: FixtureList.of(fixtures) };
}
