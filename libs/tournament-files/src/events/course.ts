import type { MatchState, TournamentState } from '@scorebook/domain';

/** Equal for two states of a tournament that go on alike. A board that was opened again is as it was. */
export function courseOf({ format, status, rules, players, entries, fixtures, published }: TournamentState): string {
  return JSON.stringify([
    [format, status, published, rules.rounds, rules.tiebreaks, rules.tieRule, rules.scoringTenths.win],
    players.map((player) => [
      player,
      entries[player]?.status,
      entries[player]?.byes,
      entries[player]?.penalties?.filter((each) => !each.withdrawn).length ?? 0,
    ]),
    fixtures.map(({ round, seated, adjourned, results, team }) => [
      [round, seated, adjourned !== null, team?.awards.length],
      results.map(({ type, winner, losers, score }) => [type, winner, losers, score]),
    ]),
  ]);
}

/** Equal for two states of a match that hold the same. */
export function contentOf({ players, result, begun, games, notes, playedOn, imported }: MatchState): string {
  return JSON.stringify([players, result, begun, games, games > 0 && notes, result && playedOn, imported?.id]);
}
