import { commentPiece } from './comment-end';
import type { Lexicon } from './dialect';
import { FORFEIT_SIGNS } from './forfeits';
import { FORCED_MOVE, GLYPH, glyphOf } from './glyphs';
import { withLatinLetters } from './look-alikes';
import { tagPairAt, type TagPair } from './tag-pairs';

export interface TokenListener {
  tag(pair: TagPair, line: number): void;
  move(text: string, line: number, endsFile: boolean): void;
  setUp(position: string, line: number): void;
  number(text: string, line: number): void;
  glyph(glyph: number): void;
  comment(text: string, line: number): void;
  openVariation(line: number): void;
  closeVariation(line: number): void;
  result(text: string): void;
  /** Whether signs such as `+/-` at the end of the game are its result. */
  endsWithSigns(text: string): boolean;
  stray(text: string, line: number): void;
  /** The text breaks off inside an entry: at the end of the file, or for a comment where the next game starts. */
  brokenOff(inside: 'tag' | 'word' | 'comment', line: number, endsFile: boolean): void;
}

/** No token is decided by text further ahead than this, so the pieces of a file may be cut anywhere. */
export const LOOKAHEAD = 16_000;
export const MOST_NOTE_CHARACTERS = 1_000_000;

const NUMBER = /\d{1,9}(?: ?[.…]{1,9})?|[.…]{1,9}/y;
const SET_UP = /\/\s{0,9}FEN\s{0,9}"([^"]{0,2000})"\s{0,9}\//y;
const REST_OF_LINE = /[^\n]{0,8000}/y;
const STRAY = /\[[^[\]{}\n"]{0,80}\]|[^][^\s{}()[\]]{0,200}/uy;
/** Control characters mean nothing in a game file, and a database cannot store all of them. */
const CONTROL = /[^\P{Cc}\n]/gu;
/** Text that has been through JSON may keep its line ends spelled out. */
const BLANK = /\s|\\[rn]/y;
const AFTER_GAME = /\s{0,200}(?:$|\[|1\.)/y;
const CUT_TAG = /^\[(?:\w+\s*(?:"[^\n]*\s*)?)?$/;
const CUT_WORD = /^(?:\d+|[\dKQRBNOa-i$/-][\w/:=-]{0,6})$/;

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** Cuts the text of a PGN or PDN file into tokens, holding only a window of it. */
export class Scanner {
  private text = '';
  /** The same text, in which moves are looked for. */
  private latin = '';
  private at = 0;
  private ended = false;
  private afterMove = -1;
  private comment: { text: string; readonly line: number } | undefined;
  private inLineComment = false;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly listener: TokenListener,
    private line = 1,
  ) {}

  push(text: string): void {
    this.text += text.replace(CONTROL, ' ');
    if (this.text.length < 2 * LOOKAHEAD) return;
    this.scan(this.text.length - LOOKAHEAD);
    // One character stays, to show whether a line has just begun.
    const dropped = this.at - 1;
    this.text = this.text.slice(dropped);
    this.at -= dropped;
    this.afterMove -= dropped;
  }

  end(): void {
    this.ended = true;
    this.scan(this.text.length);
    if (this.comment) this.closeComment(this.comment, true);
  }

  /** Scans `text` and none of what is ahead of it. False if a token or a comment runs on past it. */
  scanSection(text: string, ahead: string): boolean {
    this.text = (text + ahead).replace(CONTROL, ' ');
    this.scan(text.length);
    return this.at === text.length && !this.comment && !this.inLineComment;
  }

  private scan(limit: number): void {
    this.latin = withLatinLetters(this.text, !this.lexicon.hasPieceLetters);
    while (this.at < limit) {
      if (this.comment) this.readComment(this.comment);
      else if (this.inLineComment) this.skipLine();
      else if (this.text.charCodeAt(this.at) === 0x20) this.at++;
      else this.readToken(this.text.charAt(this.at));
    }
  }

  private readToken(first: string): void {
    const { listener, line } = this;
    if (first === this.lexicon.lineComment) {
      const comment = this.skipLine().slice(1);
      return first === '%' ? undefined : listener.comment(comment, line);
    }
    switch (first) {
      case '\n':
        return this.advance(1);
      case '{':
        this.comment = { text: '', line };
        return this.advance(1);
      case '(':
        if (this.readGlyph()) return;
        this.advance(1);
        return listener.openVariation(line);
      case ')':
        this.advance(1);
        return listener.closeVariation(line);
      case '[':
        return this.readTag();
      case '*':
        return this.readStar();
      case '%':
        return this.at === 0 || this.text[this.at - 1] === '\n' ? void this.skipLine() : this.readStray();
      default:
        return this.readWord(first);
    }
  }

  private readWord(first: string): void {
    const { listener, lexicon, line } = this;
    if (first <= '9' && this.readPlainNumber()) return;
    const result = first <= '9' || first === '½' ? this.take(lexicon.result) : undefined;
    if (result) return listener.result(result);
    if ((first === '+' || first === '-') && this.readForfeit()) return;
    const move = this.take(lexicon.move, this.latin);
    if (move) {
      this.afterMove = this.at;
      return listener.move(move, line, this.atEnd);
    }
    if (this.endsWith(CUT_WORD, 10) && first !== '-' && !this.readGlyph()) return this.breakOff('word');
    const number = this.take(NUMBER);
    if (number) return listener.number(number, line);
    if (this.atEnd || this.readGlyph() || this.take(BLANK)) return;
    const setUp = this.take(SET_UP);
    return setUp ? listener.setUp(setUp.split('"')[1] ?? '', line) : this.readStray();
  }

  /** Reads a number such as `12. ` faster than the patterns do. No format has a move or a result that starts so. */
  private readPlainNumber(): boolean {
    const { text, at } = this;
    let end = at;
    while (end < at + 3 && isDigit(text.charCodeAt(end))) end++;
    if (end === at || text[end] !== '.' || (text[end + 1] !== ' ' && text[end + 1] !== '\n')) return false;
    this.at = end + 1;
    this.listener.number(text.slice(at, this.at), this.line);
    return true;
  }

  private readForfeit(): boolean {
    FORFEIT_SIGNS.lastIndex = this.at;
    const [signs] = FORFEIT_SIGNS.exec(this.text) ?? [];
    if (!signs || !this.listener.endsWithSigns(signs)) return false;
    this.advance(signs.length);
    this.listener.result(signs);
    return true;
  }

  private readGlyph(): boolean {
    const text = this.take(GLYPH);
    const glyph = text && glyphOf(text);
    if (glyph) this.listener.glyph(glyph);
    return text !== undefined;
  }

  private readStray(): void {
    const { line } = this;
    this.listener.stray(this.take(STRAY) ?? '', line);
  }

  private readStar(): void {
    const attached = this.lexicon.starMarksForced && this.afterMove === this.at;
    this.advance(1);
    AFTER_GAME.lastIndex = this.at;
    if (attached && !AFTER_GAME.test(this.text)) this.listener.glyph(FORCED_MOVE);
    else this.listener.result('*');
  }

  private readTag(): void {
    const { line } = this;
    const pair = tagPairAt(this.text, this.at);
    if (!pair?.isWhole && this.endsWith(CUT_TAG, LOOKAHEAD / 2)) return this.breakOff('tag');
    if (!pair) return this.readStray();
    this.advance(pair.length);
    this.listener.tag(pair, line);
  }

  private readComment(comment: { text: string; readonly line: number }): void {
    const { end, state } = commentPiece(this.text, this.at);
    if (comment.text.length <= MOST_NOTE_CHARACTERS) comment.text += this.text.slice(this.at, end);
    this.advance(end - this.at + (state === 'closed' ? 1 : 0));
    if (state !== 'open') this.closeComment(comment, state === 'abandoned');
  }

  private closeComment({ text, line }: { text: string; readonly line: number }, unclosed: boolean): void {
    this.comment = undefined;
    this.listener.comment(text, line);
    if (unclosed) this.listener.brokenOff('comment', line, this.atEnd);
  }

  private skipLine(): string {
    const skipped = this.take(REST_OF_LINE) ?? '';
    this.inLineComment = this.text[this.at] !== '\n';
    return skipped;
  }

  private get atEnd(): boolean {
    return this.ended && this.at === this.text.length;
  }

  /** Whether all that is left of the file is short and matches. */
  private endsWith(pattern: RegExp, longest: number): boolean {
    return this.ended && this.text.length - this.at <= longest && pattern.test(this.text.slice(this.at));
  }

  private breakOff(inside: 'tag' | 'word'): void {
    this.at = this.text.length;
    this.listener.brokenOff(inside, this.line, true);
  }

  private take(pattern: RegExp, text = this.text): string | undefined {
    const { at } = this;
    pattern.lastIndex = at;
    if (!pattern.test(text)) return undefined;
    this.advance(pattern.lastIndex - at);
    return text.slice(at, this.at);
  }

  private advance(length: number): void {
    const end = this.at + length;
    for (let index = this.at; index < end; index++) if (this.text.charCodeAt(index) === 0x0a) this.line++;
    this.at = end;
  }
}
