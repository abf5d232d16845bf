import type { BySeat, GameEnded, GameSettings, GameStarted, Seat } from '@scorebook/games-core';

/** One side's checkers by its own numbering: index 0 is borne off, 1 to 24 the points, 25 the bar. */
export type Checkers = readonly number[];

export type Board = BySeat<Checkers>;

export type Dice = readonly [number, number];

/** One checker moved by one die, in the mover's numbering. */
export type CheckerStep = readonly [from: number, to: number];

/** A single game, a gammon or a backgammon. */
export type WinLevel = 1 | 2 | 3;

export interface BackgammonSettings extends GameSettings {
  /** These four apply to unlimited play only, which has length 0. */
  readonly automaticDoubles: number;
  readonly beavers: boolean;
  readonly jacoby: boolean;
  /** The session ends after this many games; 0 leaves it to the players. */
  readonly gameLimit: number;
}

export interface Cube {
  readonly value: number;
  readonly owner: Seat | null;
}

export interface BackgammonGameStarted extends GameStarted {
  readonly score: BySeat<number>;
  readonly crawford: boolean;
}

export interface BackgammonGameEnded extends GameEnded {
  readonly winner: Seat;
  readonly reason: 'bearoff' | 'drop' | 'resign' | 'ply-limit';
  readonly level: WinLevel;
}

export type BackgammonAction =
  | { readonly type: 'roll' | 'double' | 'take' | 'drop' | 'beaver' }
  /** Steps such as `24/18 13/11`, `bar/22` or `6/off`. */
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'resign' | 'accept-resignation'; readonly level: WinLevel }
  | { readonly type: 'decline-resignation' }
  /** Between the games of unlimited play. */
  | { readonly type: 'ready' | 'stop' };

export interface BackgammonView {
  readonly board: Board;
  readonly pips: BySeat<number>;
  readonly phase: 'opening' | 'to-roll' | 'to-move' | 'doubled' | 'game-over';
  /** The player on roll, who is not always the player to act. */
  readonly turn: Seat | null;
  /** Rolled and not yet played. */
  readonly dice: Dice | null;
  /** This game's opening rolls by seat, the tied ones first. */
  readonly openingRolls: readonly Dice[];
  /** The latest play of this game; it has no steps when the roll could not be played. */
  readonly lastPlay: { readonly seat: Seat; readonly dice: Dice; readonly steps: readonly CheckerStep[] } | null;
  readonly cube: Cube;
  readonly cubeOffer: { readonly by: Seat; readonly value: number; readonly beaver: boolean } | null;
  readonly resignation: { readonly by: Seat; readonly level: WinLevel } | null;
  /** From 1; 0 before the first game. */
  readonly game: number;
  readonly score: BySeat<number>;
  readonly length: number;
  readonly crawford: boolean;
  /** How the most recently finished game ended. */
  readonly lastGame: (Omit<BackgammonGameEnded, 'type'> & { readonly game: number }) | null;
  /** Who has asked for the next game of unlimited play. */
  readonly ready?: BySeat<boolean>;
  readonly ids: { readonly position: string; readonly match: string; readonly xgid: string };
}

/** `n` numbers a draw of chance, from 0 through the whole match. Imported rolls have none. */
interface Draw {
  readonly dice: Dice;
  readonly n?: number;
}

export type BackgammonFact =
  | BackgammonGameStarted
  /** Die 0 is seat 0's. A tie is rolled again. */
  | ({ readonly type: 'opening-rolled' } & Draw)
  /** A tied opening roll that doubled the cube. Files do not say what the tie was. */
  | ({ readonly type: 'doubled-automatically'; readonly value: number } & Partial<Draw>)
  | ({ readonly type: 'rolled'; readonly seat: Seat } & Draw)
  /** `board` is what an illegal play left behind, where the record gives that in place of steps. */
  | { readonly type: 'played'; readonly seat: Seat; readonly steps: readonly CheckerStep[]; readonly board?: Board }
  | { readonly type: 'doubled' | 'beavered' | 'raccooned' | 'taken'; readonly seat: Seat; readonly value: number }
  | { readonly type: 'resignation-offered'; readonly seat: Seat; readonly level: WinLevel }
  | { readonly type: 'dropped' | 'resignation-declined' | 'resignation-accepted'; readonly seat: Seat }
  | { readonly type: 'position-set'; readonly board: Board; readonly cube: Cube; readonly turn: Seat }
  | BackgammonGameEnded
  | { readonly type: 'readied' | 'stopped'; readonly seat: Seat };

export interface BackgammonState extends Omit<BackgammonView, 'pips' | 'length' | 'ids'> {
  readonly settings: BackgammonSettings;
  /** The number of the next draw of chance. */
  readonly draws: number;
  /** The turns of the present game, those with no play included. */
  readonly plies: number;
  /** The score with which the present game began. */
  readonly scoreBefore: BySeat<number>;
  /** The resignations turned down since play last moved on. */
  readonly declined: readonly NonNullable<BackgammonView['resignation']>[];
  readonly ready: BySeat<boolean>;
  readonly stopped: boolean;
}
