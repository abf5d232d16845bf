import { attackersOf, DIRECTIONS, neighbour, slides, strikesTowards } from './attacks';
import { castlingPly } from './castling';
import {
  belongsTo,
  BISHOP,
  EMPTY,
  KNIGHT,
  NOWHERE,
  PAWN,
  pawnStep,
  pieceAt,
  pieceOf,
  QUEEN,
  ROOK,
  typeOf,
} from './cells';
import { Ply } from './ply';
import { isSafe, positionAfter, type Position } from './position';

const PROMOTIONS = [QUEEN, ROOK, BISHOP, KNIGHT];

/** The move of a piece that has a clear way to the target, if it is legal. A pawn on its last rank is promoted. */
export function plyBetween(position: Position, origin: number, target: number, promotedType = QUEEN): Ply | undefined {
  const { cells, side, passed } = position;
  const type = typeOf(pieceAt(cells, origin));
  const standing = pieceAt(cells, target);
  if (belongsTo(standing, side)) return undefined;
  let victimSquare = standing === EMPTY ? NOWHERE : target;
  if (type === PAWN) {
    const isPush = (origin & 7) === (target & 7);
    if (target === passed && !isPush) victimSquare = target - pawnStep(side);
    if (isPush !== (victimSquare === NOWHERE)) return undefined;
  }
  const promotes = type === PAWN && (target < 8 || target >= 56);
  const ply = new Ply(type, origin, target, victimSquare, promotes ? promotedType : EMPTY);
  return isSafe(position, ply) ? ply : undefined;
}

/** Where the mover's pieces of a type stand that have a clear way to a square, whatever becomes of their king. */
export function originsOf({ cells, side }: Position, type: number, target: number, pawnCaptures: boolean): number[] {
  const piece = pieceOf(type, side);
  if (type !== PAWN || pawnCaptures) return attackersOf(cells, target, piece);
  const behind = target - pawnStep(side);
  if (behind < 0 || behind > 63) return [];
  const origin = cells[behind] === EMPTY && target >> 3 === 3 + side ? behind - pawnStep(side) : behind;
  return cells[origin] === piece ? [origin] : [];
}

function addPlies(plies: Ply[], position: Position, origin: number, target: number): void {
  const ply = plyBetween(position, origin, target);
  if (!ply) return;
  if (ply.promotedType === EMPTY) plies.push(ply);
  else for (const type of PROMOTIONS) plies.push(new Ply(PAWN, origin, target, ply.victimSquare, type));
}

function addPliesFrom(plies: Ply[], position: Position, origin: number): void {
  const { cells, side } = position;
  const piece = pieceAt(cells, origin);
  if (!belongsTo(piece, side)) return;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (!strikesTowards(piece, direction)) continue;
    for (let target = neighbour(origin, direction); target !== NOWHERE; target = neighbour(target, direction)) {
      addPlies(plies, position, origin, target);
      if (!slides(piece) || cells[target] !== EMPTY) break;
    }
  }
  const ahead = origin + pawnStep(side);
  if (typeOf(piece) !== PAWN || cells[ahead] !== EMPTY) return;
  addPlies(plies, position, origin, ahead);
  if (origin >> 3 === (side === 0 ? 1 : 6)) addPlies(plies, position, origin, ahead + pawnStep(side));
}

function castlingPlies(position: Position): Ply[] {
  return [false, true].flatMap((kingside) => castlingPly(position, kingside) ?? []);
}

export function legalPlies(position: Position): Ply[] {
  const plies = position.castlers.length > 0 ? castlingPlies(position) : [];
  for (let origin = 0; origin < 64; origin++) addPliesFrom(plies, position, origin);
  return plies;
}

export function hasLegalPly(position: Position): boolean {
  const plies: Ply[] = [];
  // The king first: this is mostly asked in check, where the king is the likeliest to have a move.
  addPliesFrom(plies, position, position.king);
  for (let origin = 0; origin < 64 && plies.length === 0; origin++) addPliesFrom(plies, position, origin);
  return plies.length > 0 || castlingPlies(position).length > 0;
}

export function countLeaves(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const plies = legalPlies(position);
  if (depth === 1) return plies.length;
  let leaves = 0;
  for (const ply of plies) leaves += countLeaves(positionAfter(position, ply), depth - 1);
  return leaves;
}
