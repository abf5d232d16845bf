import { feederOf, type Source } from '@scorebook/competition';
import type { Fixture } from '@scorebook/contracts';
import {
  annulledPlayers,
  canUndo,
  countedResult,
  dependentsFinder,
  dueDayOf,
  fixtureWinner,
  hasBegun,
  inPoints,
  keptFinder,
  lengthOf,
  playersOf,
  recordedGame,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';
import { shownDate } from '@scorebook/server-play';
import { teamMatchView } from './team-views';
import type { InPlay } from './tournament-views';

function feedOf(source: Source): Fixture['feeds'][0] {
  const fixture = feederOf(source);
  return source && fixture ? { fixture, takes: 'winnerOf' in source ? 'winner' : 'loser' } : null;
}

function placesOf(sources: readonly Source[]): Fixture['places'] {
  const [first = null, second = null] = sources.map((source) =>
    source && 'place' in source ? { group: source.group, place: source.place } : null,
  );
  return first || second ? [first, second] : undefined;
}

/** The reset of a final is left out once it is not needed. */
export function isShown({ passed }: FixtureState): boolean {
  return passed !== 'skipped';
}

/** Everything that the views of fixtures are made from. */
export interface FixtureInputs {
  readonly state: TournamentState;
  readonly inPlay: InPlay;
  readonly today: string;
}

/** A view's fields come in one order, however its events were spelt, since its tag is a hash of its JSON. */
export function fixtureViewer({ state, inPlay, today }: FixtureInputs): (fixture: FixtureState) => Fixture {
  const [game, dependentsOf, begun] = [recordedGame(state.kind), dependentsFinder(state), new Set(inPlay.keys())];
  const annulled: ReadonlySet<string | null> = annulledPlayers(state);
  const isKept = keptFinder(state);
  return (fixture) => {
    const { id, section, round, board, table, sources, status, match, passed, results, adjourned, revision } = fixture;
    const [result, latest] = [countedResult(fixture), results.at(-1)];
    const recordedScore = (result ?? adjourned)?.score;
    const deadline = dueDayOf(state, fixture);
    const calledOff = state.cancellation !== null && status !== 'done';
    const playing = status === 'open' ? inPlay.get(match ?? '') : undefined;
    return {
      id,
      section,
      stage: fixture.stage || undefined,
      group: fixture.group,
      within: fixture.within,
      teamMatch: teamMatchView(state, fixture),
      round,
      board,
      table,
      feeds: [feedOf(sources[0]), feedOf(sources[1])],
      places: placesOf(sources),
      ifNeeded: fixture.resets !== undefined,
      players: [...playersOf(state, fixture)],
      status: calledOff ? 'done' : status,
      bye: passed === 'bye',
      cancelled: calledOff || passed === 'cancelled',
      winner: fixtureWinner(fixture),
      result: result
        ? {
            type: result.type,
            drawn: result.type === 'played' && result.winner === null && !result.losers,
            ...(result.losers && { losers: [...result.losers] }),
            reversed: result.reversed ?? false,
          }
        : null,
      ratedAs: latest?.ratingOnly ? { type: latest.type, winner: latest.winner, losers: latest.losers?.slice() } : null,
      matchId: match,
      length: lengthOf(state, fixture),
      score: recordedScore ? inPoints(game, recordedScore) : (playing ?? null),
      live: playing !== undefined,
      adjourned: adjourned !== null,
      deadline,
      overdue: status === 'open' && deadline !== null && deadline < today,
      appointment: status === 'open' ? fixture.appointment : null,
      reports: fixture.reports.map(({ player, winner, score, playedOn }) => ({
        player,
        winner,
        score: score && inPoints(game, score),
        playedOn,
      })),
      source: latest?.source ?? null,
      playedOn: shownDate(latest?.playedOn),
      ownResult: latest?.ownResult ?? false,
      corrected: results.slice(1).some(({ note }) => note !== null),
      kept: isKept(fixture),
      annulled: section === 'main' && playersOf(state, fixture).some((player) => annulled.has(player)),
      canUndo: !state.cancellation && canUndo(state, fixture),
      changed: fixture.since > 1 && fixture.since === state.rounds[round]?.revision,
      revision,
      drawn: fixture.drawn.map((each) => each.match),
      dependents: dependentsOf(fixture)
        .filter((later) => hasBegun(later, begun))
        .map((later) => later.id),
    };
  };
}
