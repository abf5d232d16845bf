import type { MatchDice } from '@scorebook/contracts';
import { commitTo, deriveDice, LOST_SEED } from '@scorebook/ledger';

export interface CheckedRoll extends Readonly<MatchDice['rolls'][number]> {
  readonly derived: readonly [number, number];
  readonly agrees: boolean;
}

export interface DiceCheck {
  /** For each of the server's seeds, whether it is the one that was committed to; null if a restore lost it. */
  readonly seeds: readonly (boolean | null)[];
  /** Those whose seed is known. */
  readonly rolls: readonly CheckedRoll[];
  readonly lostRolls: number;
}

/** Null while a seed is still secret. */
export function checkDice({ seeds, playerSeeds, rolls }: MatchDice): DiceCheck | null {
  if (seeds.some(({ seed }) => seed === null)) return null;
  const players = [playerSeeds[0] ?? '', playerSeeds[1] ?? ''] as const;
  const isLost = (index: number): boolean => seeds[index]?.seed === LOST_SEED && index < seeds.length - 1;
  return {
    seeds: seeds.map(({ seed, commitment }, index) => (isLost(index) ? null : commitTo(seed ?? '') === commitment)),
    lostRolls: rolls.filter(({ seed }) => isLost(seed)).length,
    // Uses the roll's index in the list and not its stated number, so that a skipped roll is detected.
    rolls: rolls.flatMap((roll, n) => {
      if (isLost(roll.seed)) return [];
      const derived = deriveDice({ server: seeds[roll.seed]?.seed ?? '', players }, n);
      return { ...roll, derived, agrees: roll.n === n && derived.every((die, at) => die === roll.dice[at]) };
    }),
  };
}
