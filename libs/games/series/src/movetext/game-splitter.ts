import type { Params } from '@scorebook/games-core';
import type { Lexicon } from './dialect';
import { quoted, report, type FindingCode } from './findings';
import { MoveTree } from './move-tree';
import type { TokenListener } from './scanner';
import type { TagPair } from './tag-pairs';
import { tagOf, type WrittenGame } from './written';

interface OpenGame {
  readonly game: WrittenGame;
  readonly tree: MoveTree;
  lastTagLine: number;
  hasMovetext: boolean;
}

const MOST_TAGS = 200;
/** A move in a notation that is not known, such as `Кf3` or `д4-г5`. Skipping it would leave a wrong game. */
const LIKE_A_MOVE = /^\p{L}[\p{L}:×-]{0,3}\d(?:[-:×]?\p{L}\d)*[+#!?]*$/u;

/** Decides where the games of a file begin and end, and hands each on as it is written. */
export class GameSplitter implements TokenListener {
  private open: OpenGame | undefined;
  /** The move number, while it is the latest token. */
  private numbered: string | undefined;
  /** Between games: the latest line that has prose, and a comment that may lead into a game with no tags. */
  private proseLine = 0;
  private leadingComment = '';

  constructor(
    private readonly lexicon: Lexicon,
    private readonly onGame: (game: WrittenGame) => void,
  ) {}

  /** Whether nothing that has been read bears on what follows, from the next line on. */
  get isBetweenGames(): boolean {
    return !this.open && this.numbered === undefined && this.leadingComment === '';
  }

  tag({ name, value, isWhole }: TagPair, line: number): void {
    if (this.open && this.startsNextGame(this.open, name, line)) this.finish(false);
    const open = this.open ?? this.begin(line);
    open.lastTagLine = line;
    if (open.game.tags.size >= MOST_TAGS) return this.report('too-many-tags', line, { limit: MOST_TAGS });
    open.game.tags.set(name, value);
    if (!isWhole) this.report('broken-tag', line, { name, value: quoted(value) });
  }

  move(text: string, line: number, endsFile: boolean): void {
    if (!this.open) {
      const inProse = line === this.proseLine && !/^0?1\./.test(this.numbered ?? '');
      if (inProse || !this.lexicon.startsGame(text)) return this.stray(text, line);
      const { leadingComment } = this;
      this.begin(line).tree.comment(leadingComment, line);
    }
    this.movetext()?.add({ text, line, isSetUp: false, endsFile });
  }

  setUp(text: string, line: number): void {
    if (!this.open) this.begin(line);
    this.movetext()?.add({ text, line, isSetUp: true });
  }

  number(text: string, line: number): void {
    // Some notations write a move in digits alone.
    if (this.awaitsMove && /^\d+$/.test(text) && (text.length > 3 || this.open?.game.moves.length === 0))
      return this.move(text, line, false);
    this.numbered = text;
  }

  glyph(glyph: number): void {
    this.numbered = undefined;
    this.open?.tree.glyph(glyph);
  }

  comment(text: string, line: number): void {
    this.numbered = undefined;
    if (this.open) this.open.tree.comment(text, line);
    else this.leadingComment = text;
  }

  openVariation(line: number): void {
    this.movetext()?.open(line);
  }

  closeVariation(line: number): void {
    if (this.open?.tree.variationLine === undefined) this.report('stray-text', line, { text: ')' });
    else this.open.tree.close();
  }

  result(text: string): void {
    if (!this.open || this.open.tree.variationLine !== undefined) return;
    this.open.game.closing = text;
    this.finish(false);
  }

  endsWithSigns(text: string): boolean {
    const game = this.open?.game;
    return game !== undefined && (game.moves.length === 0 || tagOf(game, 'Result') === text);
  }

  stray(text: string, line: number): void {
    if (this.open && this.isMeantAsMove(this.open.game, text)) return this.move(text, line, false);
    this.numbered = undefined;
    if (this.open) this.report('stray-text', line, { text: quoted(text) });
    else this.proseLine = line;
  }

  brokenOff(inside: 'tag' | 'word' | 'comment', line: number, endsFile: boolean): void {
    if (inside === 'tag' && this.open?.hasMovetext) this.finish(false);
    if (inside === 'tag' && !this.open) this.begin(line);
    this.report(endsFile ? 'truncated' : 'unclosed-comment', line);
    this.finish(false);
  }

  finish(endsFile: boolean): void {
    if (!this.open) return;
    const { game, tree } = this.open;
    const { variationLine } = tree;
    const last = game.moves.at(-1);
    if (variationLine === undefined) {
      if (endsFile && last) this.report('no-closing-result', last.line);
    } else if (!game.findings.some(({ code }) => code === 'truncated' || code === 'unclosed-comment'))
      this.report(endsFile ? 'truncated' : 'unclosed-variation', variationLine);
    tree.finish();
    this.open = undefined;
    this.numbered = undefined;
    this.onGame(game);
  }

  private get awaitsMove(): boolean {
    return this.open !== undefined && this.numbered?.endsWith('.') === true;
  }

  private isMeantAsMove({ moves }: WrittenGame, word: string): boolean {
    if (LIKE_A_MOVE.test(word)) return true;
    if (!this.awaitsMove) return false;
    return this.lexicon.numberPromisesMove || /\d/.test(word) || (moves.length === 0 && /\p{L}/u.test(word));
  }

  private startsNextGame({ game, hasMovetext, lastTagLine }: OpenGame, name: string, line: number): boolean {
    const { tags, findings } = game;
    if (hasMovetext) return true;
    if (!tags.has(name)) return name === 'Event' && findings.some(({ code }) => code === 'broken-tag');
    return this.lexicon.tagsAreUnique || line > lastTagLine + 1 || name === tags.keys().next().value;
  }

  private begin(line: number): OpenGame {
    const game: WrittenGame = { line, tags: new Map(), moves: [], findings: [] };
    this.leadingComment = '';
    this.open = { game, tree: new MoveTree(game), lastTagLine: line, hasMovetext: false };
    return this.open;
  }

  private movetext(): MoveTree | undefined {
    this.numbered = undefined;
    if (this.open) this.open.hasMovetext = true;
    return this.open?.tree;
  }

  private report(code: FindingCode, line: number, params?: Params): void {
    if (this.open) report(this.open.game.findings, code, { line }, params);
  }
}
