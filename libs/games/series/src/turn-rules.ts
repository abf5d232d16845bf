import type { MovesRequest, PerftRequest, ReachedPosition, Result } from '@scorebook/games-core';
import type { SeriesSettings } from './model';

/** 0 is the side that starts the ordinary game: White, but Black in English draughts. */
export type Side = 0 | 1;

export type VariantOptions = Readonly<Record<string, number | boolean>>;

export interface Ending {
  readonly winner: Side | null;
  readonly reason: string;
  /** After a repetition: the plies after which the position stood, 0 being the start. */
  readonly repeated?: readonly number[];
}

/** One of the openings that a lot can give. */
export interface Opening {
  /** As the opening is commonly numbered. */
  readonly number: number;
  readonly position: string | null;
  readonly moves: readonly string[];
}

/** Each opening that is drawn is played twice, once with each colour. */
export interface OpeningDeck {
  readonly size: number;
  at(index: number): Opening;
}

export interface LegalMove {
  /** The one spelling that is recorded, listed and shown. */
  readonly move: string;
}

/** The rules of the series that differ between games, and between their versions. */
export interface SeriesRules {
  /** Resigning is a draw when the opponent cannot win. */
  readonly drawnResignation?: true;
  /** A draw is offered only once each player has moved. */
  readonly movesBeforeDraw?: true;
  /** A match is rated only once each player has moved in one of its games. */
  readonly movesBeforeRating?: true;
  /** Conceding the match resigns the game in play, which so counts in the score. */
  readonly scoredConcession?: true;
}

/**
 * One game between two sides that move in turn. `Play` is an immutable position together with as much of its past as
 * the draw rules need. Colours, offers, resigning and the score belong to the series.
 */
export interface TurnRules<Play = unknown, Board = unknown, Move extends LegalMove = LegalMove> {
  readonly kind: string;
  readonly rulesVersion: number;
  readonly seriesRules: SeriesRules;
  /** The first is the default. */
  readonly variants: readonly [string, ...string[]];

  /** Checks a request's options, and gives them with the variant's defaults filled in. */
  options(variant: string, given: Readonly<Record<string, unknown>>, hasPosition: boolean): Result<VariantOptions>;
  /** Null where the games start from the ordinary or a set-up position. */
  deck(settings: SeriesSettings): OpeningDeck | null;
  /** Refuses a position that cannot be read or played from. Null is the variant's ordinary start. */
  begin(variant: string, position: string | null, options: VariantOptions): Result<Play>;

  sideToMove(play: Play): Side;
  /** The number that a score sheet gives the next move. */
  moveNumber(play: Play): number;
  /** With what a board needs in order to enter each, and to show it before the server has answered. */
  legalMoves(play: Play): readonly Move[];
  /** Reads a move in any usual spelling and gives the recorded one, or says why it cannot be played. */
  judge(play: Play, text: string): Result<string>;
  /** Makes a recorded move. It goes on past any draw rule, as imported games do. */
  apply(play: Play, move: string): Play;

  /** What ends the game with nobody asking. */
  ending(play: Play): Ending | null;
  /** The draw that the side to move may claim. */
  claim(play: Play): Ending | null;
  /** False when no series of legal moves lets this side win, which makes the opponent's fallen flag a draw. */
  canWin(play: Play, side: Side): boolean;

  position(play: Play): string;
  board(play: Play): Board;

  moves(request: MovesRequest): Result<readonly ReachedPosition[]>;
  perft(request: PerftRequest): Result<number>;
}
