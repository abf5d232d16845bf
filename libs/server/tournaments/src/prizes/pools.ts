import { entryOf, personsOf, type Noted, type TournamentState } from '@scorebook/domain';
import { ok, type Result } from '@scorebook/games-core';
import { latePayers, type PoolTerms, type PrizeEvent, type PrizeListState } from '@scorebook/prizes';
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
