import { summed, sumOf, withoutHighest, withoutLowest, type Calculation } from './arithmetic';
import type { Term } from './model';
import { remembered, termOf, type Scorecard } from './scorecards';

/** Unlike Buchholz, Solkoff takes real scores, and a bye as an opponent with no points. */
function opponentScores({ results }: Scorecard): Term[] {
  return results.map((result) => termOf(result, result.opponent?.points ?? 0));
}

export function solkoff(card: Scorecard): Calculation & { value: number } {
  return summed(opponentScores(card));
}

export function solkoffMedian(card: Scorecard): Calculation {
  return summed(withoutHighest(withoutLowest(opponentScores(card))));
}

export function solkoffShort(card: Scorecard): Calculation {
  return summed(withoutLowest(opponentScores(card)));
}

/** The sum without the worst, then without the two worst, and so on down to the best alone. */
export function solkoffFull(card: Scorecard): Calculation {
  const { value, terms } = summed(withoutLowest(opponentScores(card)));
  const ascending = terms.map((term) => term.value).sort((first, second) => first - second);
  const sequence = [value];
  for (const worst of ascending.slice(1, -1)) sequence.push(sumOf([sequence.at(-1) ?? 0, -worst]));
  return { value, method: 'sequence', terms, sequence };
}

const solkoffOf = remembered<Scorecard, number>();

export function solkoffPlus({ results }: Scorecard): Calculation {
  const valueOf = (opponent: Scorecard): number => solkoffOf(opponent, () => solkoff(opponent).value);
  return summed(results.map((result) => termOf(result, result.opponent ? valueOf(result.opponent) : 0)));
}
