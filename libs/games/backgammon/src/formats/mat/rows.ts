import type { Seat } from '@scorebook/games-core';
import { parseDice } from '../../checkers/dice';
import { parseMoves } from '../../checkers/notation';
import { problem, quote, type Entry, type GameRecord, type Place } from '../record';
import { readSnowieBoard } from './positions';

const LONGEST_ROW = 1000;
const LAST_LEFT_COLUMN = 20;
/** Wide enough that two tabs reach the right column and one does not. */
const TAB = '          ';

const ROW_NUMBER = /^ *(\d{1,6})[).]/;
const CELL_START =
  /\b\d\d:(?: *illegal play *\(.*?; *\)| ?concedes| {0,3}\?+)?|(^|\s)\?\?(?::? ?\?+)+(?!\S)|\b(?:doubles?|beavers?|raccoons?|takes?|accepts?|drops?|pass(?:es)?|rejects?|wins?|loss?es|concedes|resigns?)\b/gi;
const ILLEGAL_PLAY = /^illegal play *\((.*; *)\)$/i;
const NOT_PLAYED = /^(?:\?+|concedes|unplayed)$/i;
/** A turn with neither dice nor play, at which its player gave up. */
const NO_ROLL = /^\?[?: ]+$/;
const NO_PLAY = /^(?:can(?:not|'t) move|no moves?|no play|-+)$/i;
const DOUBLE = /^(double|beaver|raccoon)s?(?: *(?:=>|to) *(\d{1,13}))?$/i;
const TAKE = /^(?:take|accept)s?$/i;
const DROP = /^(?:drops?|pass(?:es)?|rejects?)$/i;
const WIN = /^wins? +(\d{1,15}) +(?:points?|pts?)\b(.*)$/i;
/** These repeat what the `Wins` cell says, and not reliably in the loser's column. */
const REMARK = /^(?:loss?es|concedes|resign|00:)/i;

const PLAIN_ROLL = String.raw`([1-6])([1-6]):(?: (\d\d?/\d\d?\*?(?: \d\d?/\d\d?\*?){0,3}))?`;
const PLAIN_ROW = new RegExp(String.raw`^ {0,5}(\d{1,6})\) {1,3}${PLAIN_ROLL} {1,40}${PLAIN_ROLL} {0,40}$`);

/** Adds a row of two rolls with plain moves, which nearly every row is, faster than `readRow`. False for any other. */
export function readPlainRow(game: GameRecord, text: string, line: number): boolean {
  const parts = PLAIN_ROW.exec(text);
  if (!parts) return false;
  const left = parseMoves(parts[4] ?? '');
  const right = parseMoves(parts[7] ?? '');
  if (!left || !right) return false;
  const row = Number(parts[1]);
  game.add({ type: 'roll', line, row, seat: 0, cut: false, dice: [Number(parts[2]), Number(parts[3])], moves: left });
  game.add({ type: 'roll', line, row, seat: 1, cut: false, dice: [Number(parts[5]), Number(parts[6])], moves: right });
  return true;
}

/** Adds a row's cells to the game; false when the line is not a row. */
export function readRow(game: GameRecord, raw: string, line: number, cut: boolean): boolean {
  const text = raw.replaceAll('\t', TAB).replaceAll('\u00a0', ' ').trimEnd();
  const numbered = ROW_NUMBER.exec(text);
  const row = Number(numbered?.[1] ?? 0);
  const starts = text.length > LONGEST_ROW ? [] : cellStarts(text);
  const before = text.slice(numbered?.[0].length ?? 0, starts[0]).trim();
  if (before !== '') {
    const isDamagedRow = numbered !== null || /\b[1-6]{2}: +\w+\/\w/.test(text);
    if (isDamagedRow) game.add(problem({ line, row, seat: null, cut }, 'unreadable-text', quote(before)));
    return isDamagedRow;
  }
  let taken = 0;
  for (let index = 0; index < starts.length; index++) {
    const start = starts[index] ?? 0;
    const cell = text.slice(start, starts[index + 1]).trimEnd();
    if (REMARK.test(cell)) continue;
    const seat = taken++ > 0 || start > LAST_LEFT_COLUMN ? 1 : 0;
    readCell(game, cell, { line, row, seat, cut: cut && index === starts.length - 1 });
  }
  return true;
}

function cellStarts(text: string): number[] {
  const starts: number[] = [];
  for (let found = CELL_START.exec(text); found; found = CELL_START.exec(text))
    starts.push(found.index + (found[1]?.length ?? 0));
  return starts;
}

type Cell = Place & { readonly seat: Seat };

function isNoRoll(entry: Entry | undefined): boolean {
  return entry?.type === 'problem' && NO_ROLL.test(String(entry.params['text']));
}

function readCell(game: GameRecord, text: string, cell: Cell): void {
  if (game.result && NO_ROLL.test(text)) return;
  const isRoll = text.charAt(2) === ':';
  const win = isRoll ? null : WIN.exec(text);
  if (win && !game.result) {
    // Just before a win, a turn with no roll marks the resignation. Anywhere else it is a missing turn, and a fault.
    while (isNoRoll(game.entries.at(-1))) game.entries.pop();
    game.result = { ...cell, row: 0, points: Number(win[1]), andTheMatch: /match/i.test(win[2] ?? '') };
    return;
  }
  const entry = isRoll ? readRoll(text, cell) : readCubeAction(text, cell);
  if (entry && game.result) game.add(problem(cell, 'play-after-end'));
  else game.add(entry ?? problem(cell, 'unreadable-text', quote(text)));
}

function readRoll(text: string, { line, row, seat, cut }: Cell): Entry | undefined {
  const dice = parseDice(text.slice(0, 2));
  if (!dice) return undefined;
  const play = text.slice(3).trim();
  const moves = parseMoves(play) ?? (NO_PLAY.test(play) ? [] : undefined);
  if (moves || NOT_PLAYED.test(play)) return { type: 'roll', line, row, seat, cut, dice, moves: moves ?? null };
  const board = readSnowieBoard(ILLEGAL_PLAY.exec(play)?.[1] ?? '', seat);
  return board && { type: 'roll', line, row, seat, dice, moves: [], board };
}

function readCubeAction(text: string, cell: Cell): Entry | undefined {
  if (TAKE.test(text)) return { ...cell, type: 'take' };
  if (DROP.test(text)) return { ...cell, type: 'drop' };
  const [, word, value] = DOUBLE.exec(text) ?? [];
  if (word === undefined) return undefined;
  return { ...cell, type: 'double', value: value ? Number(value) : null, impliesTake: word.toLowerCase() !== 'double' };
}
