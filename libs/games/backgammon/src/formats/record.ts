import {
  LIMITS,
  type Annotation,
  type BySeat,
  type Params,
  type Seat,
  type StoredReview,
  type Tags,
} from '@scorebook/games-core';
import type { WrittenMove } from '../checkers/notation';
import type { Board, Cube, Dice, WinLevel } from '../model';
import type { FindingCode } from './findings';

export interface Place {
  readonly line: number;
  readonly row: number;
  readonly seat: Seat | null;
  /** The file ends here with no line break, so a fault in this entry means that its end is missing. */
  readonly cut?: boolean;
}

interface Action extends Place {
  readonly seat: Seat;
}

export interface RollEntry extends Action {
  readonly type: 'roll';
  readonly dice: Dice;
  /** Null for a roll that is marked as not played. */
  readonly moves: readonly WrittenMove[] | null;
  /** The position after the play, where the record gives that in place of moves. */
  readonly board?: Board;
  /** The record itself says that the play was illegal, and stood. */
  readonly condoned?: boolean;
}

export interface DoubleEntry extends Action {
  readonly type: 'double';
  readonly value: number | null;
  /** MAT writes no take after a beaver. */
  readonly impliesTake: boolean;
}

export interface AnswerEntry extends Action {
  readonly type: 'take' | 'drop';
}

export interface SetUpEntry extends Place {
  readonly type: 'set-up';
  readonly edit: (board: Board, cube: Cube) => { readonly board: Board; readonly cube: Cube };
}

/** Something wrong with the text itself. Replay stops at it, unless it is only a warning. */
export interface ProblemEntry extends Place {
  readonly type: 'problem';
  readonly code: FindingCode;
  readonly params: Params;
}

export type Entry = RollEntry | DoubleEntry | AnswerEntry | SetUpEntry | ProblemEntry;

export interface StatedResult extends Action {
  /** Null where the record names only the winner. */
  readonly points: number | null;
  readonly andTheMatch: boolean;
  /** Where the record says how the game ended: the level won, the whole match given up, or agreed points. */
  readonly ending?: WinLevel | 'conceded' | 'settled';
}

export type Remarks = Pick<Annotation, 'comment' | 'glyphs'>;

export interface EntryNotes {
  /** On a roll that was set before it was played. */
  roll?: Remarks;
  move?: Remarks;
  /** Played instead of the entry. */
  readonly variations: GameRecord[];
}

/** Rolls, doubles and answers take at most this many entries a ply. */
const ENTRIES_A_PLY = 3;
const QUOTED_CHARACTERS = 60;

export function problem(place: Place, code: FindingCode, params: Params = {}): ProblemEntry {
  return { ...place, type: 'problem', code, params };
}

export function quote(text: string): Params {
  return { text: text.trim().slice(0, QUOTED_CHARACTERS).replace(/\s+/g, ' ') };
}

/** A game as a file tells it, in terms common to all formats and not yet judged. */
export class GameRecord {
  readonly entries: Entry[] = [];
  names: BySeat<string> | null = null;
  score: { readonly points: BySeat<number>; readonly line: number } | null = null;
  result: StatedResult | null = null;
  startingCube = 1;
  /** Whether the file marks this as the Crawford game; null where it cannot say. */
  crawford: boolean | null = null;
  review: StoredReview | null = null;
  comment: string | null = null;
  /** By the index of the entry. */
  readonly notes = new Map<number, EntryNotes>();
  private rolls = 0;
  private full = false;

  constructor(readonly line: number) {}

  get isFull(): boolean {
    return this.full;
  }

  notesAt(index: number): EntryNotes {
    const notes = this.notes.get(index) ?? { variations: [] };
    this.notes.set(index, notes);
    return notes;
  }

  /** Takes back the latest entry, which is a roll. */
  retractRoll(): void {
    this.entries.pop();
    this.rolls--;
  }

  add(entry: Entry): void {
    if (entry.type === 'roll') this.rolls++;
    const hasRoom = this.rolls <= LIMITS.pliesPerGame && this.entries.length < LIMITS.pliesPerGame * ENTRIES_A_PLY;
    if (hasRoom && !this.full) this.entries.push(entry);
    else this.stopAtLimit(entry);
  }

  stopAtLimit({ line, row }: Place): void {
    if (this.full) return;
    this.entries.push(problem({ line, row, seat: null }, 'too-many-plies', { limit: LIMITS.pliesPerGame }));
    this.full = true;
  }
}

/** A longer session is read as several matches, each going on from the last score, so that memory stays flat. */
export const MOST_GAMES_A_MATCH = 1000;

export interface MatchRecord {
  readonly length: number;
  readonly tags: Tags;
  readonly crawfordRule: boolean;
  /** Null where the file does not say. */
  readonly jacoby: boolean | null;
  readonly games: GameRecord[];
}
