import type { BySeat, Result } from '@scorebook/games-core';
import type { Message } from '@scorebook/messages';
import type { TurnRules } from '../turn-rules';
import type { WrittenGame } from './written';

/** How a format's words are told apart. The patterns are sticky, and match a bounded length. */
export interface Lexicon {
  /** A move, or a word that is clearly meant as one. */
  readonly move: RegExp;
  readonly result: RegExp;
  /** Whether a move's capital letters name pieces, and not files. */
  readonly hasPieceLetters: boolean;
  /** Starts a comment that runs to the end of the line. */
  readonly lineComment: string;
  /** Whether a `*` attached to a move can mark it as forced. */
  readonly starMarksForced: boolean;
  /** Whether any word after a move number is taken for a move, rather than skipped. */
  readonly numberPromisesMove: boolean;
  /**
   * True if a repeated tag always starts the next game. Otherwise only a repeat of the game's first tag, or one after a
   * gap, does.
   */
  readonly tagsAreUnique: boolean;
  /** Whether a word is a move beyond doubt, so that it can start a game that has no tags. */
  startsGame(word: string): boolean;
}

export interface Played<Play> {
  /** As it is recorded. */
  readonly move: string;
  readonly play: Play;
  /** The text is this move's only spelling, so other moves that it fits are no cause for doubt. */
  readonly exact?: boolean;
}

export interface PlayedLine<Play> {
  /** As they are recorded. The sides take turns. */
  readonly moves: readonly string[];
  readonly play: Play;
}

/** One way to read a game: as a variant, in a notation. */
export interface Interpretation<Play> {
  readonly variant: string;
  /** True where the file does not say so. */
  readonly inferred: boolean;
  /** That of the piece letters, where it is not English. */
  readonly language?: Message;
  /** Null is the ordinary start. */
  setUp(position: string | null): Result<Play>;
  /** Every move that the text can mean, and at least one. */
  move(play: Play, text: string): Result<readonly Played<Play>[]>;
  /** A faster way through the first of these moves, with the same outcome as `move`. Undefined where it finds none. */
  readonly line?: (play: Play, texts: readonly string[]) => PlayedLine<Play> | undefined;
}

export interface ReadingDialect<Play> {
  readonly rules: TurnRules<Play>;
  readonly lexicon: Lexicon;
  /** The likeliest first. The name of a variant that is not played, where the game is of one. */
  interpret(game: WrittenGame): readonly [Interpretation<Play>, ...Interpretation<Play>[]] | string;
  /** Side 0's first. */
  names(game: WrittenGame, variant: string): BySeat<string | undefined>;
  /** Undoes a format's habits before the moves are played. */
  tidy?(game: WrittenGame): void;
  /** Called with the variant of each game that proves legal. */
  settled?(variant: string): void;
}

export type Tag = readonly [name: string, value: string];

export interface WritingDialect<Play> {
  readonly rules: TurnRules<Play>;
  /** The value of a roster tag that has none; undefined to leave the tag out. */
  readonly unknown: string | undefined;
  /** The tags that name side 0 and side 1. */
  sideTags(variant: string): BySeat<'White' | 'Black'>;
  /** A win for side 0, a draw, and a win for side 1. */
  results(variant: string): readonly [string, string, string];
  /** A loss for both. */
  readonly bothLose: string;
  /** What ends the moves of a game with this result. */
  closing(result: string): string;
  /** Those that say what is played, and from where. `start` is the position at the start. */
  setUpTags(variant: string, start: string, isOrdinary: boolean): readonly Tag[];
  spell(play: Play, move: string, variant: string): string;
  /** Whether the format can go on from another position in the middle of a game. */
  readonly setsUp: boolean;
}
