import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { ResultReport, TournamentEvent } from './events';
import { formatOf } from './stages';
import { countedResult, type SeatedFixture, type TournamentState } from './state';

type Claim = Pick<ResultReport, 'winner' | 'score'>;

/** A score that only one side gives contradicts nothing. */
function agree(first: Claim, second: Claim): boolean {
  return (
    first.winner === second.winner && (!first.score || !second.score || String(first.score) === String(second.score))
  );
}

export interface Reported {
  readonly events: TournamentEvent[];
  /** Set when this report confirms the opponent's, and the result is therefore to be recorded. */
  readonly agreed: Omit<ResultReport, 'player'> | null;
}

const NOTHING_NEW: Reported = { events: [], agreed: null };

/** A player may change their report until the opponent has made theirs. Two that differ are left for the arbiter. */
export function reportResult(fixture: SeatedFixture, report: ResultReport): Result<Reported> {
  if (!fixture.seated.includes(report.player)) return refuse('not-your-game');
  const recorded = countedResult(fixture);
  if (recorded)
    return recorded.type === 'played' && !recorded.losers && agree(recorded, report)
      ? ok(NOTHING_NEW)
      : refuse('result-stands');

  const own = fixture.reports.find(({ player }) => player === report.player);
  const other = fixture.reports.find(({ player }) => player !== report.player);
  const text = ({ winner, score, playedOn }: ResultReport): string => String([winner, score, playedOn]);
  if (own && text(own) === text(report)) return ok(NOTHING_NEW);
  if (own && other) return refuse('result-disputed');
  return ok({
    events: [{ type: 'tournament.result-reported', data: { fixture: fixture.id, ...report } }],
    agreed:
      other && agree(other, report)
        ? { winner: other.winner, score: other.score ?? report.score, playedOn: other.playedOn ?? report.playedOn }
        : null,
  });
}

/** Where games follow each other at once, two players could otherwise report results that were never played. */
export function checkTakesReports(state: TournamentState): Result<null> {
  return formatOf(state).matchTerms?.(state.rules).backToBack ? refuse('online-only') : ok(null);
}
