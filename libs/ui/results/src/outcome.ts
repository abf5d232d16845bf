import type { Fixture, ResultType, Tournament } from '@scorebook/contracts';
import { findGameUi } from '@scorebook/ui-boards';
import { useEntrants } from '@scorebook/ui-fixtures';
import { useText } from './messages';

/** Without a winner it is a draw or, as a forfeit, a double forfeit. */
export interface Outcome {
  readonly winner: string | null;
  readonly forfeit: boolean;
  /** Who scores a loss although nobody won, as in 0–0 or ½–0. */
  readonly losers?: string[];
}

function outcomeFrom({ type, losers }: { type: ResultType; losers?: string[] }, winner: string | null): Outcome {
  return { winner, forfeit: type !== 'played', losers };
}

/** The result that counts in the standings. */
export function countedOutcome({ result, winner }: Fixture): Outcome | null {
  return result && outcomeFrom(result, result.drawn ? null : winner);
}

/** The result last entered, which may be for the rating report alone. */
export function latestOutcome(fixture: Fixture): Outcome | null {
  const { ratedAs } = fixture;
  return ratedAs ? outcomeFrom(ratedAs, ratedAs.winner) : countedOutcome(fixture);
}

export function sameOutcome(first: Outcome | null, second: Outcome | null): boolean {
  return (
    first?.winner === second?.winner &&
    first?.forfeit === second?.forfeit &&
    String(first?.losers) === String(second?.losers)
  );
}

export function hasDraws({ kind }: Pick<Tournament, 'kind'>): boolean {
  return !findGameUi(kind)?.drawless;
}

/** An outcome in words, such as "Anna won by forfeit". */
export function useOutcomeText(tournament: Tournament): (outcome: Outcome | null) => string {
  const t = useText('result');
  const entrants = useEntrants(tournament);
  return (outcome) => {
    if (!outcome) return t('outcome.none');
    const { winner, forfeit, losers: [loser, other] = [] } = outcome;
    if (loser) return other ? t('outcome.bothLost') : t('outcome.oneLost', { name: entrants.name(loser) });
    if (winner === null) return t(forfeit ? 'outcome.doubleForfeit' : 'outcome.draw');
    return t(forfeit ? 'outcome.forfeit' : 'outcome.won', { name: entrants.name(winner) });
  };
}
