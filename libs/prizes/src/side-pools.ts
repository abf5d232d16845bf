import { sharePool, type Payout } from '@scorebook/competition';
import { bestEntries, entryOf, mainDrawPlaces, type Standing, type TournamentState } from '@scorebook/domain';
import { hasPlaces, type PoolState } from './prize-list';

/** Those who came in after the draw and have no result yet, for whom the pools are still open. */
export function latePayers(state: TournamentState): string[] {
  const played = new Set(state.fixtures.flatMap(({ results, seated }) => (results.length > 0 && seated) || []));
  return state.status === 'running'
    ? state.players.filter((player) => entryOf(state, player)?.late && !played.has(player))
    : [];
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
