import type { PlannedFixture } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import type { DomainEvent } from '../aggregate';
import type { TimeControlRequest } from '../match/clock';
import type { Score } from '../match/events';

export const FORMATS = ['knockout'] as const;

export interface TournamentSetup {
  readonly kind: string;
  readonly variant: string;
  readonly format: (typeof FORMATS)[number];
  /** In seeding order. */
  readonly players: readonly string[];
  /** By round. */
  readonly lengths: readonly number[];
  readonly draw: 'seeded' | 'lot';
  readonly options?: Readonly<Record<string, string | number | boolean>>;
  /** As it was asked for, since a usual reserve depends on each round's length. */
  readonly clock?: TimeControlRequest | null;
}

export interface Drawn {
  readonly rulesVersion: number;
  /** The seed from which `order` can be drawn again. */
  readonly lot: string | null;
  readonly order: readonly string[];
  readonly fixtures: readonly PlannedFixture[];
}

export interface FixtureResult {
  readonly fixture: string;
  readonly winner: string;
  /** In the order of the fixture's players. */
  readonly score: Score | null;
  readonly source: 'online' | 'table' | 'file';
  /** The key of the arbiter's reason, which is erasable. */
  readonly note: string | null;
  readonly ownResult: boolean;
}

export type TournamentEvent =
  | DomainEvent<'tournament.created' | 'tournament.changed', TournamentSetup>
  | DomainEvent<'tournament.drawn', Drawn>
  | DomainEvent<'tournament.bye-given', { readonly fixture: string; readonly player: string }>
  | DomainEvent<
      'tournament.fixture-opened',
      { readonly fixture: string; readonly players: BySeat<string>; readonly match: string }
    >
  | DomainEvent<'tournament.result-recorded', FixtureResult>
  | DomainEvent<
      'tournament.fixture-cleared' | 'tournament.match-drawn',
      { readonly fixture: string; readonly match: string }
    >
  | DomainEvent<'tournament.discarded' | 'tournament.finished' | 'tournament.reopened', Record<string, never>>;
