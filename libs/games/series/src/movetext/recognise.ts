import { withLatinLetters } from './look-alikes';

const TAG = /^[ \t]{0,9}\[ ?\w{1,40}[^\S\n]{0,40}["“„][^\n]{0,2000}?["”“] ?\]/m;
const NOT_MOVES = /\[[^[\]\n]{0,2000}\]|\{[^{}]{0,8000}\}/g;

const DRAUGHTS_TAG =
  /\[(?:GameType +"(?!0["',])\d|FEN +" ?[WB?] ?:|Variant +"[^"]{0,20}(?:draughts|checkers|english|international|russian|brazilian|czech|turkish|parachute|bashni|lasca|hexdame))/i;
const CHESS_TAG = /\[FEN +"(?:\w{1,8}\/){7}/;

const SAN = String.raw`(?:[KQRBNDTLSVFHPCA][a-h]?[1-8]?[-x]?|[a-h]x)?[a-h][1-8](?![-x:\w])|O-O`;
const NUMERIC = String.raw`(?!1-1(?!\d))0?[1-9]\d?[-–x:] ?0?[1-9]\d?(?![\d/])`;
const COORDINATES = String.raw`[a-i][1-9][-–x:]?[a-i][1-9]`;
/** Russian draughts leaves out the rank that a piece comes from: `cd4`. */
const SHORT = String.raw`[a-h][-:]?(?:[aceg][1357]|[bdfh][2468])(?!\w)`;
const FIRST_MOVE = new RegExp(
  String.raw`(?:^\s{0,99}|(?:^|\s)0?1\.{1,3}\s{0,9})(?:${SAN}|${NUMERIC}|${COORDINATES}|${SHORT})`,
);

function words(text: string, pattern: string): string[] {
  return Array.from(text.matchAll(new RegExp(String.raw`(?:^|[^\w:/-])(${pattern})`, 'g')), ([, word = '']) => word);
}

/** Draughts is played on dark squares, and in its Turkish form the first move is from the third rank. */
function draughtsLead(moves: string): number {
  const coordinates = words(moves, COORDINATES);
  const isDark = (square: string): boolean => (square.charCodeAt(0) + square.charCodeAt(1)) % 2 === 0;
  const onDark = coordinates.filter((move) => isDark(move) && isDark(move.slice(-2))).length;
  const forDraughts = coordinates[0]?.[1] === '3' ? coordinates.length : onDark;
  const opensLikeChess = /^.[12]/.test(coordinates[0] ?? '') && coordinates.length < 4 ? coordinates.length : 0;
  const forChess = words(moves, SAN).length + 2 * (coordinates.length - forDraughts) + opensLikeChess;
  return words(moves, `${NUMERIC}|${SHORT}`).length + forDraughts - forChess;
}

/** PGN and PDN have one syntax, so only the tags and the moves can tell which game a file holds. */
export function gameOfMovetext(head: string): 'chess' | 'draughts' | undefined {
  const moves = withLatinLetters(head.replace(NOT_MOVES, ' '), false);
  if (!TAG.test(head) && !FIRST_MOVE.test(moves)) return undefined;
  const [draughts, chess] = [DRAUGHTS_TAG.test(head), CHESS_TAG.test(head)];
  const lead = draughtsLead(moves);
  // A chess file with one stray game of draughts is still a chess file.
  if (draughts && !chess && words(moves, SAN).length <= words(moves, `${NUMERIC}|${COORDINATES}|${SHORT}`).length)
    return 'draughts';
  if (chess && !draughts) return 'chess';
  return lead > 0 || (lead === 0 && /\[Result +"(?:2-0|1-1|0-2)"/.test(head)) ? 'draughts' : 'chess';
}
