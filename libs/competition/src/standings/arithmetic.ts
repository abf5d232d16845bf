import type { Term, Working } from './model';

export type Calculation = Omit<Working, 'tiebreak'>;

/** Points are tenths and their products hundredths, so rounding to those makes equal sums the very same number. */
export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + Math.round(value * 100), 0) / 100;
}

export function productOf({ value, times = 1 }: Term): number {
  return Math.round(value * times * 100) / 100;
}

/** The mean to so many decimals, rounded half up in whole numbers. */
export function meanOf(values: readonly number[], decimals: 0 | 2): number {
  const scale = 10 ** decimals;
  const [dividend, divisor] = [Math.round(sumOf(values) * 100) * scale, values.length * 100];
  return Math.floor((2 * dividend + divisor) / (2 * divisor)) / scale;
}

function kept(terms: readonly Term[]): Term[] {
  return terms.filter(({ dropped }) => !dropped);
}

export function summed(terms: readonly Term[]): Calculation & { value: number } {
  return { value: sumOf(kept(terms).map(productOf)), method: 'sum', terms };
}

export function averaged(terms: readonly Term[], decimals: 0 | 2): Calculation {
  const values = kept(terms).map(({ value }) => value);
  if (values.length === 0) return { value: null, method: 'mean', terms, missing: 'no-games' };
  return { value: meanOf(values, decimals), method: 'mean', terms };
}

/** The first of the least, among those that are not yet dropped. */
export function least(terms: readonly Term[], measure = (term: Term): number => term.value): Term | undefined {
  return kept(terms).reduce<Term | undefined>(
    (best, term) => (best && measure(best) <= measure(term) ? best : term),
    undefined,
  );
}

export function dropping(terms: readonly Term[], cut: Term | undefined): Term[] {
  return terms.map((term) => (term === cut ? { ...term, dropped: true } : term));
}

export function withoutLowest(terms: readonly Term[]): Term[] {
  return dropping(terms, least(terms));
}

export function withoutHighest(terms: readonly Term[]): Term[] {
  return dropping(
    terms,
    least(terms, ({ value }) => -value),
  );
}
