import { sharePool, type Payout } from '@scorebook/competition';
import {
  bestEntries,
  entryOf,
  mainDrawPlaces,
  personsOf,
  type Noted,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';
import { ok, type Result } from '@scorebook/games-core';
import {
  hasPlaces,
  type PoolState,
  type PoolTerms,
  type PrizeEvent,
  type PrizeListState,
} from '../prize-list/prize-list';
import { refusePrizes } from './refusals';

/** Gives each new pool its number. */
export function numberPools(
  { pools, poolsMade }: PrizeListState,
  asked: readonly (Omit<PoolTerms, 'number'> & Partial<PoolTerms>)[],
): Result<PoolTerms[]> {
  const unclaimed = new Set(pools.map(({ number }) => number));
  if (asked.some(({ number }) => number !== undefined && !unclaimed.delete(number)))
    return refusePrizes('pool-not-found');
  const total = (shares: readonly number[]): number => shares.reduce((sum, share) => sum + share, 0);
  for (const [index, { shares }] of asked.entries()) {
    if (total(shares) !== 100) return refusePrizes('shares-not-whole', { number: index + 1, total: total(shares) });
    if (shares.some((share, place) => share > (shares[place - 1] ?? 100)))
      return refusePrizes('shares-out-of-order', { number: index + 1 });
  }
  let made = poolsMade;
  return ok(asked.map(({ number = ++made, stakeCents, shares }) => ({ number, stakeCents, shares })));
}

export function listPools(
  { status }: TournamentState,
  list: PrizeListState,
  pools: readonly PoolTerms[],
  { note }: Noted,
): Result<PrizeEvent[]> {
  const terms = (all: readonly PoolTerms[]): string =>
    all
      .map(({ number, stakeCents, shares }) => [number, stakeCents, shares].join())
      .sort()
      .join(' ');
  if (status !== 'draft' && note === null && terms(pools) !== terms(list.pools)) return refusePrizes('pool-closed');
  return ok([{ type: 'prizes.pools-listed', data: { pools, note } }]);
}

/** Those who came in after the draw and have no result yet, for whom the pools are still open. */
export function latePayers(state: TournamentState): string[] {
  const played = new Set(state.fixtures.flatMap(({ results, seated }) => (results.length > 0 && seated) || []));
  return state.status === 'running'
    ? state.players.filter((player) => entryOf(state, player)?.late && !played.has(player))
    : [];
}

export function setPayment(
  state: TournamentState,
  { pools }: PrizeListState,
  { pool, entrant, paid, note }: Noted & { readonly pool: number; readonly entrant: string; readonly paid: boolean },
): Result<PrizeEvent[]> {
  const payers = pools.find(({ number }) => number === pool)?.paid;
  if (!payers) return refusePrizes('pool-not-found');
  if (payers.includes(entrant) === paid) return ok([]);
  if (paid && !entryOf(state, entrant)) return refusePrizes('payer-not-entered');
  if (state.status !== 'draft' && note === null && !latePayers(state).includes(entrant))
    return refusePrizes('pool-closed');
  const [player] = personsOf(state, entrant);
  return ok([{ type: 'prizes.payment-set', data: { pool, entrant, player, paid, note } }]);
}

/** Whoever paid and was then left out of the draw is not in the pool, unless they come in late. */
export function payersOf(state: TournamentState, { paid }: PoolState): string[] {
  return paid.filter((entrant) => entryOf(state, entrant));
}

/** By the main draw, among those who paid. Of a person's entries that paid, the best counts. */
export function payoutsOf(state: TournamentState, standings: readonly Standing[], pool: PoolState): Payout[] {
  if (!hasPlaces(state, standings)) return [];
  const payers = new Set(payersOf(state, pool));
  const places = mainDrawPlaces(state, standings).filter(({ player }) => payers.has(player));
  return sharePool(pool.stakeCents * payers.size, pool.shares, bestEntries(state, places));
}
