import { LIMITS } from '@scorebook/games-core';
import { report } from './findings';
import { MOST_NOTE_CHARACTERS } from './scanner';
import { joined, spellOut, type WrittenGame, type WrittenMove } from './written';

interface OpenLine {
  readonly moves: WrittenMove[];
  readonly line: number;
  /** Comments that wait for the first move. */
  preface?: string;
}

/** What a move or a glyph counts for among the characters of the notes. */
const ENTRY_SIZE = 8;

/** Gathers the moves, notes and variations of one game, within the limits. */
export class MoveTree {
  private current: OpenLine;
  private readonly outer: OpenLine[] = [];
  /** Open variations that are being left out. */
  private skipped = 0;
  private noteSize = 0;
  private overlong = false;

  constructor(private readonly game: WrittenGame) {
    this.current = { moves: game.moves, line: game.line };
  }

  /** The line on which the outermost open variation starts. */
  get variationLine(): number | undefined {
    if (this.outer.length > 0) return (this.outer[1] ?? this.current).line;
    return this.skipped > 0 ? this.game.line : undefined;
  }

  add(move: WrittenMove): void {
    const { current } = this;
    if (this.skipped > 0 || this.overlong) return;
    if (this.outer.length > 0) {
      if (!this.hasRoom(move.text.length + ENTRY_SIZE, move.line)) return;
      if (current.moves.length === 0) move.preface = current.preface;
    } else if (current.moves.length >= LIMITS.pliesPerGame) {
      this.overlong = true;
      return report(this.game.findings, 'too-many-plies', { line: move.line }, { limit: LIMITS.pliesPerGame });
    }
    current.moves.push(move);
  }

  glyph(glyph: number): void {
    const last = this.current.moves.at(-1);
    if (last && this.hasRoom(ENTRY_SIZE, last.line)) (last.glyphs ??= []).push(glyph);
  }

  comment(text: string, line: number): void {
    if (this.hasRoom(text.length + 1, line)) this.attach(text.replace(/\s+/g, ' ').trim());
  }

  open(line: number): void {
    if (this.outer.length >= LIMITS.variationDepth && this.skipped === 0)
      report(this.game.findings, 'nested-too-deep', { line }, { limit: LIMITS.variationDepth });
    if (this.outer.length >= LIMITS.variationDepth || !this.hasRoom(ENTRY_SIZE, line)) {
      this.skipped++;
      return;
    }
    this.outer.push(this.current);
    this.current = { moves: [], line };
  }

  close(): void {
    if (this.skipped > 0) {
      this.skipped--;
      return;
    }
    const { moves, preface = '' } = this.current;
    this.current = this.outer.pop() ?? this.current;
    const replaced = this.current.moves.at(-1);
    if (replaced && moves.length > 0) (replaced.variations ??= []).push(moves);
    else this.attach(moves.length > 0 ? `(${spellOut(moves)})` : preface);
  }

  finish(): void {
    this.skipped = 0;
    while (this.outer.length > 0) this.close();
    this.game.comment = this.current.preface;
  }

  private attach(comment: string): void {
    if (comment === '') return;
    const last = this.current.moves.at(-1);
    if (last) last.comment = joined(last.comment, comment);
    else this.current.preface = joined(this.current.preface, comment);
  }

  private hasRoom(size: number, line: number): boolean {
    if (this.skipped > 0 || this.overlong || this.noteSize > MOST_NOTE_CHARACTERS) return false;
    this.noteSize += size;
    if (this.noteSize <= MOST_NOTE_CHARACTERS) return true;
    report(this.game.findings, 'too-many-notes', { line }, { limit: MOST_NOTE_CHARACTERS });
    return false;
  }
}
