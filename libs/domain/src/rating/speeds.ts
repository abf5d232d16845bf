import type { Aggregate, DomainEvent } from '../aggregate';
import type { TimeControl } from '@scorebook/clocks';

export const SPEEDS = ['blitz', 'rapid', 'classical'] as const;
export type Speed = (typeof SPEEDS)[number];

/** FIDE's Laws, A.1 and B.1, which go by one player's time for a game of 60 moves. */
const MOVES = 60;
const LONGEST_BLITZ_SECONDS = 10 * 60;
const SHORTEST_CLASSICAL_SECONDS = 60 * 60;

/** Null without a clock, and in correspondence. `games` is the length of the match, over which a reserve is spread. */
export function speedOf(control: TimeControl | null | undefined, games: number): Speed | null {
  if (!control || control.type === 'days') return null;
  const seconds =
    control.type === 'increment'
      ? control.seconds + MOVES * control.increment
      : control.seconds / Math.max(games, 1) + MOVES * control.delay;
  if (seconds <= LONGEST_BLITZ_SECONDS) return 'blitz';
  return seconds < SHORTEST_CLASSICAL_SECONDS ? 'rapid' : 'classical';
}

export type SpeedEvent =
  | DomainEvent<'ratings.speeds-chosen', { readonly kind: string; readonly apart: boolean }>
  /** For those of a tournament's matches that have no time control on record. */
  | DomainEvent<'ratings.speed-stated', { readonly tournament: string; readonly speed: Speed | null }>;

export interface SpeedRules {
  /** By game. */
  readonly apart: Readonly<Record<string, boolean>>;
  /** By tournament. */
  readonly stated: Readonly<Record<string, Speed | null>>;
}

export const SPEED_RULES_ID = 'speeds';

export const speedRules: Aggregate<SpeedRules, SpeedEvent> = {
  category: 'ratings',
  evolve(state, { type, data }) {
    const { apart = {}, stated = {} } = state ?? {};
    return type === 'ratings.speeds-chosen'
      ? { stated, apart: { ...apart, [data.kind]: data.apart } }
      : { apart, stated: { ...stated, [data.tournament]: data.speed } };
  },
};

export function chooseSpeeds(state: SpeedRules | null, kind: string, apart: boolean): SpeedEvent[] {
  return apart === (state?.apart[kind] ?? false) ? [] : [{ type: 'ratings.speeds-chosen', data: { kind, apart } }];
}

export function stateSpeed(state: SpeedRules | null, tournament: string, speed: Speed | null): SpeedEvent[] {
  return speed === (state?.stated[tournament] ?? null)
    ? []
    : [{ type: 'ratings.speed-stated', data: { tournament, speed } }];
}
