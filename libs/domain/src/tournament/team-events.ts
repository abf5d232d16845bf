import type { Penalty } from '@scorebook/formats-core';
import type { BySeat } from '@scorebook/games-core';
import type { DomainEvent } from '../aggregate';
import type { FixtureResult, Noted } from './events';

export interface Squad {
  readonly captain: string | null;
  /** In board order, with the reserves last. */
  readonly players: readonly string[];
}

/** By board. Null leaves one empty. */
export type LineUp = readonly (string | null)[];

export interface Boards {
  readonly lineUps: BySeat<LineUp>;
  /** The first team's colour on each board. */
  readonly colours: string;
  /** The id of each board's fixture. */
  readonly fixtures: readonly string[];
  /** They came from a file that does not show their order. */
  readonly unnumbered?: boolean;
}

/** It counts for the match in place of what was played, which stays on record and stays rated. */
export interface Award extends Noted {
  /** From 1. Null for the whole match. */
  readonly board: number | null;
  /** The teams that score a loss. None makes a board a draw. */
  readonly losers: readonly string[];
  /** It follows from a team's leaving. */
  readonly withdrawal?: boolean;
}

type OfMatch<Data> = Data & { readonly fixture: string };
type OfTeam<Data> = Data & { readonly player: string };

export type TeamMatchEvent =
  | DomainEvent<'tournament.team-match-opened', OfMatch<{ readonly players: BySeat<string> }>>
  /** The hash of a line-up, which stays out of the log until both are in. Null when that line-up has been lost. */
  | DomainEvent<'tournament.line-up-sealed', OfMatch<OfTeam<{ readonly commitment: string | null }>>>
  | DomainEvent<'tournament.boards-set', OfMatch<Boards & Noted & { readonly salts?: BySeat<string> }>>
  | DomainEvent<'tournament.award-given', OfMatch<Award>>
  | DomainEvent<'tournament.award-undone', OfMatch<Noted>>
  | DomainEvent<
      'tournament.team-match-scored',
      OfMatch<{ readonly result: FixtureResult | null; readonly kept: boolean }>
    >;

export type TeamEvent =
  | TeamMatchEvent
  | DomainEvent<
      'tournament.squad-set',
      OfTeam<{ readonly squad: Squad; readonly ratings: Readonly<Record<string, number>> }>
    >
  | DomainEvent<'tournament.penalty-given', OfTeam<Penalty & Noted>>
  | DomainEvent<'tournament.penalty-undone', OfTeam<Noted & { readonly number: number }>>;
