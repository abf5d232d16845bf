import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Board, CheckerStep } from '../model';
import { BAR, OFF, opposing } from './board';

/** A checker's way from one written point to the next, which may take several dice. */
export interface WrittenMove {
  readonly from: number;
  readonly to: number;
  readonly starred: boolean;
}

/**
 * A legal play has at most four. More are read, so that an overlong play is reported as illegal and not as unreadable.
 */
export const MOST_WRITTEN_MOVES = 15;
const LONGEST_PLAY_TEXT = 200;
const WRITTEN_PATH = /^((?:\d\d?|bar|b)(?:[/-](?:\d\d?|off|o)\*?)+)(?:\(([1-4])\))?(\*?)$/;

export function pointName(point: number): string {
  if (point === BAR) return 'bar';
  return point === OFF ? 'off' : String(point);
}

function pointNumber(name: string): number {
  if (name.startsWith('b')) return BAR;
  return name.startsWith('o') ? OFF : parseInt(name, 10);
}

const SPACE = 0x20;
const STAR = 0x2a;
const SLASH = 0x2f;
const ZERO = 0x30;

/** Reads moves such as `13/7* 8/7`, which are nearly all of a file, faster than the patterns do. */
function parsePlainMoves(text: string): WrittenMove[] | undefined {
  const moves: WrittenMove[] = [];
  let at = 0;
  function skip(code: number): boolean {
    const isThere = at < text.length && text.charCodeAt(at) === code;
    if (isThere) at++;
    return isThere;
  }
  /** -1 where there is no digit. */
  function readPoint(): number {
    let point = -1;
    for (const end = Math.min(at + 2, text.length); at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      point = point < 0 ? digit : 10 * point + digit;
    }
    return point;
  }
  while (at < text.length) {
    if (at > 0 && !skip(SPACE)) return undefined;
    const from = readPoint();
    const to = skip(SLASH) ? readPoint() : -1;
    if (from <= OFF || from > BAR || to < OFF || to >= BAR) return undefined;
    moves.push({ from, to, starred: skip(STAR) });
  }
  return moves;
}

/** Reads any usual spelling of a play without looking at a board; undefined when it is not one. */
export function parseMoves(text: string): WrittenMove[] | undefined {
  if (text.length > LONGEST_PLAY_TEXT) return undefined;
  const moves = parsePlainMoves(text) ?? parsePaths(text);
  return moves && moves.length <= MOST_WRITTEN_MOVES ? moves : undefined;
}

function parsePaths(text: string): WrittenMove[] | undefined {
  const moves: WrittenMove[] = [];
  for (const word of text.toLowerCase().split(/[\s,]+(?![\s,(])/)) {
    if (word === '') continue;
    const parts = WRITTEN_PATH.exec(word.replace(/\s/g, ''));
    if (!parts) return undefined;
    const [start = '', ...stops] = `${parts[1]}${parts[3]}`.split(/[/-]/);
    for (let copies = Number(parts[2] ?? 1); copies > 0; copies--) {
      let from = pointNumber(start);
      for (const stop of stops) {
        const to = pointNumber(stop);
        if (from === OFF || from > BAR || to >= BAR) return undefined;
        moves.push({ from, to, starred: stop.endsWith('*') });
        from = to;
      }
    }
  }
  return moves;
}

/** The steps, each starred if it hits. */
export function starHits(board: Board, seat: Seat, steps: readonly CheckerStep[]): WrittenMove[] {
  const theirs = board[otherSeat(seat)];
  return steps.map(([from, to], index) => ({
    from,
    to,
    starred: opposing(theirs, to) === 1 && steps.findIndex((step) => step[1] === to) === index,
  }));
}

interface Path {
  readonly from: number;
  /** The points on the way at which the checker hit. */
  readonly via: readonly number[];
  readonly to: number;
  readonly starred: boolean;
}

function joinPaths(moves: readonly WrittenMove[]): Path[] {
  const paths: Path[] = [];
  for (const move of moves) {
    const index = paths.findLastIndex((path) => path.to === move.from);
    const before = paths[index];
    if (!before) paths.push({ ...move, via: [] });
    else paths[index] = { ...move, from: before.from, via: before.starred ? [...before.via, before.to] : before.via };
  }
  return paths.sort((a, b) => b.from - a.from || b.to - a.to);
}

/** The usual notation, such as `bar/22 13/7* 6/off(2)`. A stop-over is written only where it hits. */
export function formatPlay(board: Board, seat: Seat, steps: readonly CheckerStep[]): string {
  const groups = new Map<string, { count: number; starred: boolean }>();
  for (const { from, via, to, starred } of joinPaths(starHits(board, seat, steps))) {
    const route = [pointName(from), ...via.map((point) => `${point}*`), pointName(to)].join('/');
    const group = groups.get(route);
    groups.set(route, { count: (group?.count ?? 0) + 1, starred: starred || group?.starred === true });
  }
  return [...groups]
    .map(([route, { count, starred }]) => `${route}${starred ? '*' : ''}${count > 1 ? `(${count})` : ''}`)
    .join(' ');
}
