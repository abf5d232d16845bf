import type { RollCount } from '@scorebook/contracts';

const FACES = [1, 2, 3, 4, 5, 6];
/** 19 counts in 20 lie within so many standard deviations of what is expected. */
const USUAL_DEVIATIONS = 1.96;
/** The test wants five of the rarest roll to be expected, and each double comes once in 36. */
export const LEAST_ROLLS = 180;

export interface Tally {
  readonly count: number;
  readonly expected: number;
  /** What fair dice give about 19 times in 20. */
  readonly usual: readonly [number, number];
}

export function totalOf(rolls: readonly RollCount[]): number {
  return rolls.reduce((sum, { count }) => sum + count, 0);
}

function isDouble({ dice }: RollCount): boolean {
  return dice[0] === dice[1];
}

function tally(count: number, trials: number, chance: number): Tally {
  const expected = trials * chance;
  const margin = USUAL_DEVIATIONS * Math.sqrt(expected * (1 - chance));
  return { count, expected, usual: [Math.max(0, Math.round(expected - margin)), Math.round(expected + margin)] };
}

/** From 1 to 6, over both dice. */
export function byFace(rolls: readonly RollCount[]): Tally[] {
  return FACES.map((face) => {
    const shown = rolls.reduce((sum, { dice, count }) => sum + count * dice.filter((die) => die === face).length, 0);
    return tally(shown, 2 * totalOf(rolls), 1 / 6);
  });
}

export function byRoll(rolls: readonly RollCount[]): Tally[] {
  return rolls.map((roll) => tally(roll.count, totalOf(rolls), (isDouble(roll) ? 1 : 2) / 36));
}

export function doubles(rolls: readonly RollCount[]): Tally {
  return tally(totalOf(rolls.filter(isDouble)), totalOf(rolls), 1 / 6);
}

/** How often fair dice stray at least this far, by Pearson's chi-squared test on the 21 rolls. Null for too few. */
export function chanceOfScatter(rolls: readonly RollCount[]): number | null {
  if (totalOf(rolls) < LEAST_ROLLS) return null;
  const half = byRoll(rolls).reduce((sum, { count, expected }) => sum + (count - expected) ** 2 / expected, 0) / 2;
  // With an even number of degrees of freedom, here 20, the tail is a finite sum.
  let [term, tail] = [Math.exp(-half), 0];
  for (let k = 1; k <= 10; k++) [tail, term] = [tail + term, (term * half) / k];
  return tail;
}
