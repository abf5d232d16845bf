import type { Message } from '@scorebook/messages';
import type { GameFact, GameSettings, Outcome } from './game';
import type { Result } from './refusal';
import type { BySeat } from './seat';

export interface Finding extends Message {
  /** An error breaks a rule or cannot be read; a warning is a known habit of the program that wrote the file. */
  readonly severity: 'error' | 'warning';
  /** From 1. */
  readonly line: number;
  /** The printed row or move number; 0 for a line that has none. */
  readonly row?: number;
  readonly player?: 1 | 2;
  /** Index into the game's facts of the one that is flagged, where there is one. */
  readonly fact?: number;
}

/** What a file says about a move. It is free text, so it is kept outside the log. */
export interface Annotation<Fact extends GameFact = GameFact> {
  /** A comment that stands before the move, at the start of a variation. */
  readonly preface?: string;
  readonly comment?: string;
  /** Numeric annotation glyphs: 1 is !, 2 is ?, and so on. */
  readonly glyphs?: readonly number[];
  /** The mover's time left after the move. */
  readonly clockMs?: number;
  /** Lines played instead of this move, from the position before it. */
  readonly variations?: readonly (readonly VariationMove<Fact>[])[];
}

export interface VariationMove<Fact extends GameFact = GameFact> extends Annotation<Fact> {
  readonly fact: Fact;
}

/** What a program made of a game, where its file holds that. The game's own library knows the form of an opinion. */
export interface StoredReview<Opinion = unknown> {
  readonly program: string;
  /** How deep it looked, in the program's words. */
  readonly level?: string;
  readonly opinions: readonly Opinion[];
}

export interface GameNotes<Fact extends GameFact = GameFact> {
  /** By index into the game's facts. A comment on the whole game belongs to `game-started`. */
  readonly annotations?: Readonly<Record<number, Annotation<Fact>>>;
  /** The moves as written, from the first that could not be played. */
  readonly unplayed?: string;
  readonly review?: StoredReview;
}

export interface ReadGame<Fact extends GameFact = GameFact> extends GameNotes<Fact> {
  /** From 1, in file order, across all the matches of a file. */
  readonly number: number;
  readonly line: number;
  /** Starts with `game-started`. Folding these through `evolve` replays the game as far as it could be read. */
  readonly facts: readonly Fact[];
  readonly plies: number;
  readonly findings: readonly Finding[];
  /** The game's own fields of an `audit --json` line. */
  readonly summary: Readonly<Record<string, unknown>>;
}

export type Tags = Readonly<Record<string, string>>;

export interface ReadMatch<Settings extends GameSettings = GameSettings, Fact extends GameFact = GameFact> {
  readonly settings: Settings;
  /** As written; empty where the file names nobody. */
  readonly names: BySeat<string>;
  /** Other spellings of each seat's name, such as a real name in a tag beside a nickname in the column. */
  readonly aliases: BySeat<readonly string[]>;
  readonly tags: Tags;
  /** `2003-03-24`, `2003-03` or `2003`: what this match's own tags make certain. */
  readonly playedOn: string | null;
  readonly games: readonly ReadGame<Fact>[];
  /** Null when the record breaks off before the match is decided. */
  readonly outcome: Outcome | null;
}

/** Takes a file's text in pieces cut anywhere, and hands back each match as soon as it is whole. Never throws. */
export interface MatchReader<Settings extends GameSettings = GameSettings, Fact extends GameFact = GameFact> {
  push(text: string): readonly ReadMatch<Settings, Fact>[];
  end(): readonly ReadMatch<Settings, Fact>[];
}

export interface MatchToWrite<Settings extends GameSettings = GameSettings, Fact extends GameFact = GameFact> {
  readonly settings: Settings;
  /** Users' text, like the tags: a writer keeps it from breaking or forging the file's structure. */
  readonly names: BySeat<string>;
  /** `Event`, `Site`, `Round` and `ScorebookId` survive writing and reading in every format. */
  readonly tags: Tags;
  readonly playedOn: string | null;
  readonly games: readonly (readonly Fact[])[];
  /** For each game, where the format can hold them. */
  readonly notes?: readonly GameNotes<Fact>[];
  /** Null while in play. The reason `conceded` or `ruling` may leave the last game without an end. */
  readonly outcome: Outcome | null;
}

export interface ReadOptions {
  /** For games that name no variant. */
  readonly variant?: string;
  /** Where the text starts in its file, after the sections that were read apart. */
  readonly firstLine?: number;
}

/** A part of a file that starts between two games. */
export interface Section {
  readonly text: string;
  readonly firstLine: number;
  /** The `lookahead` characters that follow it. */
  readonly ahead: string;
}

/** For a format whose games do not depend on earlier ones, so that several threads can share a file. */
export interface SectionReading<Settings extends GameSettings = GameSettings, Fact extends GameFact = GameFact> {
  readonly lookahead: number;
  /**
   * The first place after `from` that looks like the start of a game, or -1. It can be wrong, which `read` then
   * detects.
   */
  nextCut(text: string, from: number): number;
  /**
   * Numbers the games from 1. Returns false if the section ends inside a game, and its matches must then be discarded.
   */
  read(section: Section, options: ReadOptions, onMatch: (match: ReadMatch<Settings, Fact>) => void): boolean;
}

export interface FileFormat<Settings extends GameSettings = GameSettings, Fact extends GameFact = GameFact> {
  /** Also the file extension. */
  readonly id: string;
  /** Whether other programs read several matches that follow each other in one file. */
  readonly holdsMany?: boolean;
  /** Whether it has comments and variations. */
  readonly holdsNotes?: boolean;
  /** Judges by the opening text of a file, up to 64,000 characters. */
  recognises(head: string): boolean;
  reader(options: ReadOptions): MatchReader<Settings, Fact>;
  readonly sections?: SectionReading<Settings, Fact>;
  write(match: MatchToWrite<Settings, Fact>): string;
}

/** A format that is not text. It is read whole, and never written. */
export interface BinaryFormat<Settings extends GameSettings = GameSettings, Fact extends GameFact = GameFact> {
  readonly id: string;
  /** What its files start with, a character for each byte. */
  readonly signature: string;
  /** Never throws. */
  read(bytes: Uint8Array, options: ReadOptions): Result<readonly ReadMatch<Settings, Fact>[]>;
}
