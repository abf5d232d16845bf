import type { PrizeRule, Sharing } from '@scorebook/competition';
import {
  streamOf,
  type Aggregate,
  type DomainEvent,
  type Noted,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';

export interface PoolTerms {
  /** It stays with the pool, and is never given to another. */
  readonly number: number;
  readonly stakeCents: number;
  /** Percentages by place. */
  readonly shares: readonly number[];
}

export interface PoolState extends PoolTerms {
  /** Entrants, in the order that they paid. */
  readonly paid: readonly string[];
}

export interface PrizeMoney {
  readonly currency: string;
  readonly sharing: Sharing;
  /** Shares are rounded to whole amounts. */
  readonly whole: boolean;
  /** Each prize's amount, and 0 for one in kind. */
  readonly cents: readonly number[];
}

export interface PrizeListState {
  /** How often the prizes have been saved. */
  readonly revision: number;
  readonly rules: readonly PrizeRule[];
  /** Where any prize has an amount. */
  readonly money?: PrizeMoney;
  readonly poolsRevision: number;
  readonly pools: readonly PoolState[];
  readonly poolsMade: number;
}

export interface PrizeWording {
  readonly label: string;
  readonly value: string | null;
}

/** By class of prize, the entrants who compete for it. */
export type Qualified = Readonly<Record<string, readonly string[]>>;

export type PrizeEvent =
  | DomainEvent<'prizes.listed', Pick<PrizeListState, 'rules' | 'money'>>
  | DomainEvent<'prizes.pools-listed', Noted & { readonly pools: readonly PoolTerms[] }>
  /** `player` is the entrant's first person. */
  | DomainEvent<
      'prizes.payment-set',
      Noted & { readonly pool: number; readonly entrant: string; readonly player: string; readonly paid: boolean }
    >;

export const NO_PRIZES: PrizeListState = { revision: 0, rules: [], poolsRevision: 0, pools: [], poolsMade: 0 };

function changesOf(state: PrizeListState, { type, data }: PrizeEvent): Partial<PrizeListState> {
  switch (type) {
    case 'prizes.listed':
      return { revision: state.revision + 1, rules: data.rules, money: data.money };
    case 'prizes.pools-listed':
      return {
        poolsRevision: state.poolsRevision + 1,
        pools: data.pools.map((pool) => ({
          ...pool,
          paid: state.pools.find(({ number }) => number === pool.number)?.paid ?? [],
        })),
        poolsMade: Math.max(state.poolsMade, ...data.pools.map(({ number }) => number)),
      };
    case 'prizes.payment-set': {
      const payers = ({ paid }: PoolState): string[] =>
        data.paid ? [...paid, data.entrant] : paid.filter((each) => each !== data.entrant);
      return { pools: state.pools.map((pool) => (pool.number === data.pool ? { ...pool, paid: payers(pool) } : pool)) };
    }
  }
}

/**
 * It has its tournament's id but a stream of its own, so that editing prizes never conflicts with entering a result.
 */
export const prizeList: Aggregate<PrizeListState, PrizeEvent> = {
  category: 'prizes',
  evolve: (state, event) => ({ ...(state ?? NO_PRIZES), ...changesOf(state ?? NO_PRIZES, event) }),
};

export function wordingKey(tournamentId: string, index: number): string {
  return `${streamOf(prizeList, tournamentId)}:${index}`;
}

export function poolLabelKey(tournamentId: string, number: number): string {
  return `${streamOf(prizeList, tournamentId)}:pool:${number}`;
}

export function qualifiedKey(tournamentId: string): string {
  return `${streamOf(prizeList, tournamentId)}:qualified`;
}

/** Before the first result all are level, and in a cancelled tournament nothing is won. */
export function hasPlaces({ cancellation }: TournamentState, standings: readonly Standing[]): boolean {
  return !cancellation && standings.some(({ won, drawn, lost }) => won + drawn + lost > 0);
}
