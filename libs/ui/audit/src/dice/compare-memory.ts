import { differencesIn, type Difference } from '@scorebook/dice/browser';
import type { Seat } from '@scorebook/games-core';
import { read } from '@scorebook/ui-api';
import type { KeptDice } from './kept-dice';

export interface Comparison {
  /** How many rolls this browser saw. */
  readonly seen: number;
  readonly differences: readonly Difference[];
  /** When chains were committed for the player that this browser did not make, after its own first. */
  readonly otherChains: readonly string[];
}

/** Holds the record against what this browser released and saw. Null if it took no part in the match. */
export async function compareMemory(id: string, seat: Seat, kept: KeptDice): Promise<Comparison | null> {
  const { memory } = kept;
  if (memory.inherited === undefined) return null;
  const { seeds, rolls, chains } = await read('GET /matches/{id}/dice', { path: { id } });
  if (seeds.length === 0) return null;
  const recorded = rolls.map(({ n, dice, seed, made }) => ({
    n,
    made,
    dice: dice.join('-'),
    seed: seeds[seed]?.commitment ?? '',
  }));
  const own = chains.filter((chain) => chain.seat === seat);
  const since = own.findIndex(({ commitment }) => commitment === memory.inherited) + 1;
  return {
    seen: Object.keys(memory.seen).length,
    differences: differencesIn(memory, seat, recorded),
    otherChains: own.slice(since).flatMap(({ commitment, committedAt }) => (kept.owns(commitment) ? [] : committedAt)),
  };
}
