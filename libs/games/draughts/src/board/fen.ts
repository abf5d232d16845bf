import { ok, type Result } from '@scorebook/games-core';
import { quoted, refuse } from '../refusals';
import type { Geometry, Square } from './geometry';
import { BLACK, KING, letterOf, PARACHUTIST, pieceOf, WHITE, type Colour } from './pieces';
import { positionOf, type Position } from './position';
import { isCrownedOn, nameOf, readSquare } from './squares';

const LONGEST_FEN = 2_000;
const ENTRY = /^([KP]?)([a-j]?\d+)(?:-K?(\d+))?(?:\(([wb]+)\))?$/i;

type Placed = Record<string, string>;

function readRange(geometry: Geometry, first: string, last: string | undefined): Result<Square[]> {
  const from = readSquare(geometry, first);
  if (!from.ok) return from;
  if (last === undefined) return ok([from.value]);
  const to = readSquare(geometry, last);
  if (!to.ok) return to;
  // Counted by number, since a board with letters keeps its squares in another order.
  const length = Number(last) - Number(first) + 1;
  if (!(length > 0)) return refuse('bad-fen-entry', { entry: quoted(`${first}-${last}`) });
  return ok(Array.from({ length }, (_, index) => geometry.squareByName.get(String(Number(first) + index)) ?? to.value));
}

function placeEntry(geometry: Geometry, colour: Colour, entry: string, placed: Placed): Result<null> {
  const [, prefix = '', first, last, beneath = ''] = ENTRY.exec(entry) ?? [];
  if (first === undefined) return refuse('bad-fen-entry', { entry: quoted(entry) });
  const squares = readRange(geometry, first, last);
  if (!squares.ok) return squares;
  if (beneath && !geometry.variant.columns) return refuse('no-columns');
  const piece = colour | ({ K: KING, P: PARACHUTIST }[prefix.toUpperCase()] ?? 0);
  const column = letterOf(piece) + beneath;
  for (const square of squares.value) {
    const name = nameOf(geometry, square);
    if (piece & PARACHUTIST && !(geometry.variant.parachutists && isCrownedOn(geometry, piece, square)))
      return refuse('misplaced-parachutist', { square: name });
    if ((placed[name] ?? column) !== column) return refuse('square-used-twice', { square: name });
    placed[name] = column;
  }
  return ok(null);
}

/** Refuses more pieces than the game starts with. That also bounds the time that a search for captures takes. */
function checkNumbers({ layout }: Geometry, placed: Placed): Result<null> {
  const most = Object.keys(layout.start).length / 2;
  const pieces = Array.from(Object.values(placed).join(''), pieceOf);
  const white = pieces.filter((piece) => piece & WHITE).length;
  return Math.max(white, pieces.length - white) > most ? refuse('too-many-pieces', { most }) : ok(null);
}

function colourOf(letter: string): Colour | undefined {
  return ({ W: WHITE, B: BLACK } as const)[letter.charAt(0).toUpperCase()];
}

export function readFen(geometry: Geometry, text: string): Result<Position> {
  if (text.length > LONGEST_FEN) return refuse('bad-fen');
  const [side = '', ...lists] = text.replace(/\s+/g, '').replace(/\.$/, '').split(':');
  if (!/^[WB?]$/i.test(side) || lists.length !== 2) return refuse('bad-fen');
  const placed: Placed = {};
  const filled = lists.filter((list) => list !== '');
  for (const list of filled) {
    const colour = colourOf(list);
    if (!colour || filled.filter((other) => colourOf(other) === colour).length > 1) return refuse('bad-fen');
    for (const entry of list.slice(1).split(',').filter(Boolean)) {
      const done = placeEntry(geometry, colour, entry, placed);
      if (!done.ok) return done;
    }
  }
  const counted = checkNumbers(geometry, placed);
  return counted.ok ? ok(positionOf(geometry, colourOf(side) ?? geometry.firstColour, placed)) : counted;
}

function writeList({ geometry, tops, under }: Position, colour: Colour): string {
  const entries: string[] = [];
  tops.forEach((piece, square) => {
    if (!(piece & colour)) return;
    const prefix = piece & KING ? 'K' : piece & PARACHUTIST ? 'P' : '';
    entries.push(prefix + nameOf(geometry, square) + (under[square] ? `(${under[square]})` : ''));
  });
  return entries.join(',');
}

export function writeFen(position: Position): string {
  return `${position.turn === WHITE ? 'W' : 'B'}:W${writeList(position, WHITE)}:B${writeList(position, BLACK)}`;
}
