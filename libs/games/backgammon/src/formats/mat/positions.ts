import { otherSeat, type Seat } from '@scorebook/games-core';
import { BAR, boardOf, countAt, facing, opposing, sideWith } from '../../checkers/board';
import { decodeXgBoard, encodeXgBoard } from '../../ids/xgid';
import type { BackgammonState, Board, Cube, Dice } from '../../model';
import type { SetUpEntry } from '../record';

const SNOWIE_FIELDS_AFTER_BOARD = 2;
const SET_POSITION = /^;\s*Set Pos=([a-o-][a-oA-O-]{24}[A-O-])\/(-?\d\d?)$/;

/** Reads the board from the fields of Snowie's `Illegal play (...)`. It is told from the side of the next to roll. */
export function readSnowieBoard(text: string, offender: Seat): Board | undefined {
  // Counted from the end, because a name may hold the separator.
  const fields = text.split(';').slice(0, -1);
  const points = fields.slice(-(BAR + 1) - SNOWIE_FIELDS_AFTER_BOARD, -SNOWIE_FIELDS_AFTER_BOARD);
  if (fields.length < 40 || !points.every((field) => /^ *-?\d\d?$/.test(field))) return undefined;
  const counts = points.map(Number);
  const held = (index: number, sign: number): number =>
    index === 0 || index === BAR ? Math.abs(countAt(counts, index)) : Math.max(0, sign * countAt(counts, index));
  return boardOf(
    offender,
    sideWith((point) => held(facing(point), -1)),
    sideWith((point) => held(point, 1)),
  );
}

export function writeSnowieFields(after: BackgammonState, offender: Seat, nextDice: Dice | null): string {
  const { board, settings, score, cube } = after;
  const next = otherSeat(offender);
  const points = Array.from(
    { length: BAR },
    (_, at) => countAt(board[next], at + 1) - opposing(board[offender], at + 1),
  );
  const owner = cube.owner === null ? 0 : Number(cube.owner === next) * 2 - 1;
  const rules = [settings.length, Number(settings.jacoby), 1, 0, offender];
  const players = [
    `Player ${next + 1}`,
    `Player ${offender + 1}`,
    Number(after.crawford),
    score[next],
    score[offender],
  ];
  const checkers = [-countAt(board[offender], BAR), ...points];
  return `${[...rules, ...players, cube.value, owner, ...checkers, ...(nextDice ?? [0, 0])].join(';')};`;
}

/** Reads eXtreme Gammon's `; Set Pos=` line: a board with the left column in capitals, and the cube's exponent. */
export function readSetPosition(line: string): SetUpEntry['edit'] | undefined {
  const [, points, field] = SET_POSITION.exec(line) ?? [];
  if (points === undefined) return undefined;
  const exponent = Number(field);
  const [right, left] = decodeXgBoard(points);
  const owned: Cube = { value: 2 ** Math.abs(exponent), owner: exponent < 0 ? 0 : 1 };
  return (_, cube) => {
    const centred = cube.owner === null ? cube : { value: 1, owner: null };
    return { board: [left, right], cube: exponent === 0 ? centred : owned };
  };
}

export function writeSetPosition([left, right]: Board, { value, owner }: Cube): string {
  const exponent = owner === null ? 0 : Math.log2(value);
  return `; Set Pos=${encodeXgBoard([right, left])}/${owner === 0 ? -exponent : exponent}`;
}
