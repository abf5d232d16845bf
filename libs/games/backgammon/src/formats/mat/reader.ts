import type { MatchReader } from '@scorebook/games-core';
import type { BackgammonFact, BackgammonSettings } from '../../model';
import { MatchQueue } from '../match-queue';
import { GameRecord, problem, quote, type Place } from '../record';
import type { ReadBackgammon } from '../replay/match';
import { collectTag, switchTag } from '../tags';
import { LineSplitter } from './line-splitter';
import { readSetPosition } from './positions';
import { readPlainRow, readRow } from './rows';

export const MATCH_LINE = /^(\d{1,4})[\s-]*point\s+match\b/i;
const GAME_LINE = /^game\s+(\d{1,9})$/i;
const SCORE_LINE = /^(.{0,250}?) ?: ?(\d{1,14}) (.{0,250}?) ?: ?(\d{1,14})$/;
const RATING_AFTER_NAME = /,\d{3,4}(?:\.\d+)?$/;
const START_OF_GAME_LINE = /^(?:g|ga|gam|game)$/i;
const START_OF_HEADING = /^(?:;\s*\[.*|\d+(?:\s+p[a-z ]{0,9})?)$/i;

export class MatReader implements MatchReader<BackgammonSettings, BackgammonFact> {
  private readonly lines = new LineSplitter();
  private readonly matches = new MatchQueue();
  private line = 0;
  private nextTags = new Map<string, string>();
  /** Set between a match's heading and its first game. */
  private nextLength: number | null = null;
  private game: GameRecord | null = null;
  private awaitsScore = false;

  push(text: string): readonly ReadBackgammon[] {
    for (const line of this.lines.push(text)) this.readLine(line, false);
    return this.matches.take();
  }

  end(): readonly ReadBackgammon[] {
    this.readLine(this.lines.end(), true);
    if (this.nextLength !== null && this.matches.current) this.beginGame(1);
    if (this.awaitsScore) this.game?.add(problem(this.place(), 'truncated'));
    this.matches.close();
    return this.matches.take();
  }

  private place(): Place {
    return { line: this.line, row: 0, seat: null };
  }

  /** `cut` marks a last line that has no line end. */
  private readLine(raw: string, cut: boolean): void {
    this.line++;
    if (
      this.game &&
      !this.game.result &&
      !this.game.isFull &&
      !this.awaitsScore &&
      !cut &&
      readPlainRow(this.game, raw, this.line)
    )
      return;
    const text = raw.trim();
    if (text === '' || (this.awaitsScore && (this.readScore(text) || cut))) return;
    if (cut && this.readCutHeading(text)) return;
    if (text.startsWith(';') || text.startsWith('#')) return this.readComment(text);
    if (this.awaitsScore) this.game?.add(problem(this.place(), 'missing-score'));
    this.awaitsScore = false;

    const length = MATCH_LINE.exec(text)?.[1];
    const number = GAME_LINE.exec(text)?.[1];
    if (length !== undefined) {
      this.nextLength = Number(length);
      this.game = null;
    } else if (number !== undefined) {
      this.beginGame(Number(number));
    } else if (this.game && !this.game.isFull && !readRow(this.game, raw, this.line, cut)) {
      this.game.add(problem({ ...this.place(), cut: cut && !this.game.result }, 'ignored-line', quote(text)));
    }
  }

  /**
   * If the file breaks off in a heading, this begins an empty game, so that the fault is not blamed on the game before.
   */
  private readCutHeading(text: string): boolean {
    const startsMatch = this.game?.result && START_OF_HEADING.test(text) && !text.endsWith(']');
    if (!startsMatch && !START_OF_GAME_LINE.test(text)) return false;
    const isDecided = this.game?.result?.andTheMatch || !/^\d+$/.test(text);
    this.beginGame(startsMatch && isDecided ? 1 : 0);
    return true;
  }

  private readComment(text: string): void {
    const edit = readSetPosition(text);
    if (edit) this.game?.add({ ...this.place(), type: 'set-up', edit });
    else collectTag(this.nextTags, text.slice(1));
  }

  private readScore(text: string): boolean {
    const fields = SCORE_LINE.exec(text.replace(/\s+/g, ' '));
    if (!fields || !this.game) return false;
    const [, left = '', leftScore, right = '', rightScore] = fields;
    this.game.names = [left.replace(RATING_AFTER_NAME, ''), right.replace(RATING_AFTER_NAME, '')];
    this.game.score = { points: [Number(leftScore), Number(rightScore)], line: this.line };
    this.awaitsScore = false;
    return true;
  }

  private beginGame(number: number): void {
    const game = new GameRecord(this.line);
    const open = this.matches.current;
    const length = this.nextLength ?? (number === 1 ? open?.length : undefined);
    if (length !== undefined) this.beginMatch(length, game);
    else if (open?.tags['ScoreOnlyGame'] !== String(number)) this.matches.add(game);
    this.nextTags = new Map();
    this.game = game;
    this.awaitsScore = true;

    const { StartingCubes: cubes = '', Variation: variation = 'Backgammon' } = this.matches.current?.tags ?? {};
    const [, cube = 1] = cubes === '' ? [] : (new RegExp(`\\b${number}:(\\d+)`).exec(cubes) ?? []);
    game.startingCube = Number(cube);
    if (!/^(?:backgammon|standard|)$/i.test(variation)) {
      game.add(problem(this.place(), 'unsupported-variation', { variation: variation.slice(0, 40) }));
    }
  }

  private beginMatch(length: number, first: GameRecord): void {
    const tags = Object.fromEntries(this.nextTags);
    const rules = { crawfordRule: switchTag(tags['Crawford']) ?? true, jacoby: switchTag(tags['Jacoby']) };
    this.matches.begin({ length, tags, ...rules }, first);
    this.nextLength = null;
  }
}
