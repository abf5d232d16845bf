import type { RatingLists, RatingPool, Speed } from '@scorebook/contracts';
import { withQuery } from '@scorebook/ui-page';
import { localDay } from '@scorebook/ui-text';
import { useSearchParams } from 'next/navigation';
import { ALL_POOLS, SPEEDS } from '../rating/pool-field';
import type { LeaderboardFilter } from './api';

export const PERIODS = ['30', '90', 'year', '365'] as const;
export const LEAST_GAMES = ['1', '5', '10', '20'] as const;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What the tables show. It lives in the address, so that it can be shared and printed. */
export type TableView = {
  readonly show?: 'results';
  readonly kind?: string;
  readonly variant?: string;
  readonly speed?: Speed;
  readonly period?: (typeof PERIODS)[number];
  readonly on?: string;
  readonly minGames?: (typeof LEAST_GAMES)[number];
};

export function useTableView(): [TableView, (view: TableView) => void] {
  const search = useSearchParams();
  const oneOf = <Value extends string>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => value === search.get(name));
  const on = search.get('on') ?? '';
  const view = {
    show: oneOf('show', ['results']),
    kind: oneOf(
      'kind',
      ALL_POOLS.map(({ kind }) => kind),
    ),
    variant: oneOf(
      'variant',
      ALL_POOLS.map(({ variant }) => variant),
    ),
    speed: oneOf('speed', SPEEDS),
    period: oneOf('period', PERIODS),
    on: /^[12]\d{3}-/.test(on) && new Date(on).toJSON()?.slice(0, 10) === on ? on : undefined,
    minGames: oneOf('minGames', LEAST_GAMES),
  };
  return [view, (next) => history.replaceState(null, '', withQuery(location.pathname, next))];
}

export function keepsSpeedsApart({ systems }: RatingLists, kind: string): boolean {
  return systems.some((each) => each.kind === kind && each.speedsApart);
}

/** The pool that the address names, or else the busiest. */
export function poolIn(view: TableView, lists: RatingLists): RatingPool {
  const { kind = '', variant = '' } =
    [...lists.items, ...ALL_POOLS].find(
      (pool) => pool.kind === (view.kind ?? pool.kind) && pool.variant === (view.variant ?? pool.variant),
    ) ??
    ALL_POOLS[0] ??
    {};
  return { kind, variant, speed: keepsSpeedsApart(lists, kind) ? view.speed : undefined };
}

export function filterOf({ period, on, minGames: least }: TableView): LeaderboardFilter {
  const minGames = least && Number(least);
  if (!period) return { on, minGames };
  const last = on ?? localDay();
  const from =
    period === 'year'
      ? `${last.slice(0, 4)}-01-01`
      : new Date(Date.parse(last) - (Number(period) - 1) * DAY_MS).toISOString().slice(0, 10);
  return { from, on, minGames };
}
