import type { Side } from '@scorebook/series';
import { attackersOf, isAttacked, isAttackedThrough } from './attacks';
import { EMPTY, KING, NOWHERE, otherSide, PAWN, pawnStep, pieceAt, pieceOf, ROOK, type Cells } from './cells';
import { Ply } from './ply';

export interface Position {
  /** Changed only for a moment, to try a move. */
  readonly cells: Cells;
  readonly side: Side;
  /** The kings of the side to move and of the other. */
  readonly king: number;
  readonly enemyKing: number;
  readonly inCheck: boolean;
  /** The squares of the rooks that may still castle. */
  readonly castlers: readonly number[];
  /** Where a pawn can legally take en passant. */
  readonly passed: number;
}

/** Whether the mover's king is safe after a move other than castling. */
export function isSafe({ cells, side, king, inCheck }: Position, { type, origin, target, victimSquare }: Ply): boolean {
  const taken = victimSquare === NOWHERE ? target : victimSquare;
  const mover = pieceAt(cells, origin);
  const victim = pieceAt(cells, taken);
  cells[origin] = cells[taken] = EMPTY;
  cells[target] = mover;
  const attacked =
    inCheck || type === KING || taken !== target
      ? isAttacked(cells, type === KING ? target : king, otherSide(side))
      : isAttackedThrough(cells, king, origin, otherSide(side));
  cells[target] = EMPTY;
  cells[taken] = victim;
  cells[origin] = mover;
  return !attacked;
}

/** The position with the right to take en passant on this square, if a pawn can use it. */
export function withEnPassant(position: Position, passed: number): Position {
  const { cells, side, king, enemyKing, inCheck, castlers } = position;
  const victim = passed - pawnStep(side);
  const isUsable = attackersOf(cells, passed, pieceOf(PAWN, side)).some((origin) =>
    isSafe(position, new Ply(PAWN, origin, passed, victim)),
  );
  return isUsable ? { cells, side, king, enemyKing, inCheck, castlers, passed } : position;
}

/** Where the rook lands, from where its king does. */
export function rookTarget(kingTarget: number): number {
  return (kingTarget & 7) === 6 ? kingTarget - 1 : kingTarget + 1;
}

export function sideOfCastler(rook: number): Side {
  return rook < 8 ? 0 : 1;
}

function castlersAfter(castlers: readonly number[], { type, origin, target }: Ply, side: Side): readonly number[] {
  if (castlers.length === 0 || (type !== KING && type !== ROOK && target >= 8 && target < 56)) return castlers;
  const stays = (rook: number): boolean =>
    rook !== origin && rook !== target && !(type === KING && sideOfCastler(rook) === side);
  return castlers.filter(stays);
}

export function withCells({ side, king, enemyKing, inCheck, castlers, passed }: Position, cells: Cells): Position {
  return { cells, side, king, enemyKing, inCheck, castlers, passed };
}

/** The move is made on `cells`. Passing the position's own saves a copy, and spoils that position. */
export function positionAfter(position: Position, ply: Ply, cells = position.cells.slice()): Position {
  const { side, enemyKing } = position;
  const { type, origin, target, victimSquare, promotedType, rookOrigin } = ply;
  cells[origin] = EMPTY;
  if (victimSquare !== NOWHERE) cells[victimSquare] = EMPTY;
  if (rookOrigin !== NOWHERE) {
    cells[rookOrigin] = EMPTY;
    cells[rookTarget(target)] = pieceOf(ROOK, side);
  }
  cells[target] = pieceOf(promotedType === EMPTY ? type : promotedType, side);
  const isPlain = rookOrigin === NOWHERE && (victimSquare === NOWHERE || victimSquare === target);
  const next: Position = {
    cells,
    side: otherSide(side),
    king: enemyKing,
    enemyKing: type === KING ? target : position.king,
    inCheck: isPlain
      ? isAttackedThrough(cells, enemyKing, target, side) || isAttackedThrough(cells, enemyKing, origin, side)
      : isAttacked(cells, enemyKing, side),
    castlers: castlersAfter(position.castlers, ply, side),
    passed: NOWHERE,
  };
  return type === PAWN && Math.abs(target - origin) === 16 ? withEnPassant(next, (origin + target) >> 1) : next;
}

export function positionAfterPass({ cells, side, king, enemyKing, castlers }: Position): Position {
  return { cells, side: otherSide(side), king: enemyKing, enemyKing: king, inCheck: false, castlers, passed: NOWHERE };
}

export function isSamePosition(a: Position, b: Position): boolean {
  const isSame = (first: readonly number[], second: readonly number[]): boolean =>
    first.length === second.length && first.every((value, index) => value === second[index]);
  return a.side === b.side && a.passed === b.passed && isSame(a.cells, b.cells) && isSame(a.castlers, b.castlers);
}
