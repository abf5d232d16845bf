import type { MatchDice } from '@scorebook/contracts';
import { follows, linksOf } from '@scorebook/dice';
import { SEATS } from '@scorebook/games-core';
import { commitTo, deriveDice, LOST_SEED } from '@scorebook/ledger';

export type Roll = MatchDice['rolls'][number];

export interface CheckedRoll extends Readonly<Roll> {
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

/** Links that a new seed discarded are in no roll, so a chain may have gaps. None is this long. */
const LONGEST_GAP = 512;

/** The first roll with a link that is not of its player's chain. This needs no seed, so it holds during play. */
export function rollWithFalseLink({ rolls, chains }: MatchDice): Roll | undefined {
  const reached = new Map(
    chains.map(({ seat, commitment }) => [`${seat}:${commitment}`, { link: commitment, index: 0 }]),
  );
  let from = -1;
  return rolls.find(({ made }) => {
    if (!made || made.from <= from) return false;
    from = made.from;
    return SEATS.some((seat) => {
      const part = made.parts[seat];
      if (!part) return false;
      const last = reached.get(`${seat}:${part.chain}`);
      if (!last || part.index <= last.index || part.index > last.index + LONGEST_GAP) return true;
      let { link } = part;
      for (let index = part.index; index > last.index + 1; index--) link = commitTo(link);
      reached.set(`${seat}:${part.chain}`, part);
      return !follows(link, last.link);
    });
  });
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
      const derived = deriveDice({ server: seeds[roll.seed]?.seed ?? '', players, links: linksOf(roll.made) }, n);
      return { ...roll, derived, agrees: roll.n === n && derived.every((die, at) => die === roll.dice[at]) };
    }),
  };
}
