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
  type TournamentState,
} from '@scorebook/domain';
import { shownDate, type BareSummary } from '@scorebook/server-play';

function feedOf(source: Source): Fixture['feeds'][0] {
  const fixture = feederOf(source);
  return source && fixture ? { fixture, takes: 'winnerOf' in source ? 'winner' : 'loser' } : null;
}

function placesOf(sources: readonly Source[]): Fixture['places'] {
  const [first = null, second = null] = sources.map((source) => (source && 'place' in source ? source : null));
  return first || second ? [first, second] : undefined;
}

/** `inPlay` has the matches that are being played online, by id. */
export function fixtureViews(
  state: TournamentState,
  inPlay: ReadonlyMap<string, BareSummary>,
  today: string,
): Fixture[] {
  const [game, dependentsOf, begun] = [recordedGame(state.kind), dependentsFinder(state), new Set(inPlay.keys())];
  const annulled: ReadonlySet<string | null> = annulledPlayers(state);
  const isKept = keptFinder(state);
  return state.fixtures
    .filter(({ passed }) => passed !== 'skipped')
    .map((fixture) => {
      const { id, section, round, board, table, sources, status, match, passed, results, adjourned, revision } =
        fixture;
      const [result, latest] = [countedResult(fixture), results.at(-1)];
      const recordedScore = (result ?? adjourned)?.score;
      const deadline = dueDayOf(state, fixture);
      const playing = status === 'open' ? inPlay.get(match ?? '') : undefined;
      return {
        id,
        section,
        stage: fixture.stage || undefined,
        group: fixture.group,
        round,
        board,
        table,
        feeds: [feedOf(sources[0]), feedOf(sources[1])],
        places: placesOf(sources),
        ifNeeded: fixture.resets !== undefined,
        players: [...playersOf(state, fixture)],
        status,
        bye: passed === 'bye',
        cancelled: passed === 'cancelled',
        winner: fixtureWinner(fixture),
        result: result
          ? {
              type: result.type,
              drawn: result.type === 'played' && result.winner === null && !result.losers,
              ...(result.losers && { losers: [...result.losers] }),
              reversed: result.reversed ?? false,
            }
          : null,
        ratedAs: latest?.ratingOnly
          ? { type: latest.type, winner: latest.winner, losers: latest.losers?.slice() }
          : null,
        matchId: match,
        length: lengthOf(state, fixture),
        score: recordedScore ? inPoints(game, recordedScore) : (playing?.score ?? null),
        live: playing !== undefined,
        adjourned: adjourned !== null,
        deadline,
        overdue: status === 'open' && deadline !== null && deadline < today,
        appointment: status === 'open' ? fixture.appointment : null,
        reports: fixture.reports.map((report) => ({ ...report, score: report.score && inPoints(game, report.score) })),
        source: latest?.source ?? null,
        playedOn: shownDate(latest?.playedOn),
        ownResult: latest?.ownResult ?? false,
        corrected: results.slice(1).some(({ note }) => note !== null),
        kept: isKept(fixture),
        annulled: section === 'main' && playersOf(state, fixture).some((player) => annulled.has(player)),
        canUndo: canUndo(state, fixture),
        changed: fixture.since > 1 && fixture.since === state.rounds[round]?.revision,
        revision,
        drawn: fixture.drawn.map((each) => each.match),
        dependents: dependentsOf(fixture)
          .filter((later) => hasBegun(later, begun))
          .map((later) => later.id),
      };
    });
}
