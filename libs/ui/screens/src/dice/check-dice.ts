import type { MatchDice } from '@scorebook/contracts';
import { commitTo, deriveDice } from '@scorebook/ledger';

export interface CheckedRoll extends Readonly<MatchDice['rolls'][number]> {
  readonly derived: readonly [number, number];
  readonly agrees: boolean;
}

export interface DiceCheck {
  /** For each of the server's seeds, whether it is the one that was committed to. */
  readonly seeds: readonly boolean[];
  readonly rolls: readonly CheckedRoll[];
}

/** Null while a seed is still secret. */
export function checkDice({ seeds, playerSeeds, rolls }: MatchDice): DiceCheck | null {
  if (seeds.some(({ seed }) => seed === null)) return null;
  const players = [playerSeeds[0] ?? '', playerSeeds[1] ?? ''] as const;
  return {
    seeds: seeds.map(({ seed, commitment }) => commitTo(seed ?? '') === commitment),
    // Going by its place and not by its own number, so that a roll that was passed over shows.
    rolls: rolls.map((roll, n) => {
      const derived = deriveDice({ server: seeds[roll.seed]?.seed ?? '', players }, n);
      return { ...roll, derived, agrees: roll.n === n && derived.every((die, at) => die === roll.dice[at]) };
    }),
  };
}
