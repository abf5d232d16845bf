import type { Colour, Diagram } from '../diagram';
import { forward, shifted, SQUARES } from '../squares';

type Steps = readonly (readonly [files: number, ranks: number])[];

/** A step and its three quarter turns. */
function turned(files: number, ranks: number): Steps {
  return [
    [files, ranks],
    [-ranks, files],
    [-files, -ranks],
    [ranks, -files],
  ];
}

const ALL_WAYS = [...turned(1, 0), ...turned(1, 1)];
const STEPS: Readonly<Record<string, Steps>> = {
  k: ALL_WAYS,
  q: ALL_WAYS,
  r: turned(1, 0),
  b: turned(1, 1),
  n: [...turned(1, 2), ...turned(2, 1)],
};

function enemyOf(colour: string): Colour {
  return colour === 'w' ? 'b' : 'w';
}

function hasPawn(diagram: Diagram, square: string | undefined, colour: string): boolean {
  return square !== undefined && diagram.at(square) === `${colour}p`;
}

function facesEnemyPawn(diagram: Diagram, square: string, colour: string): boolean {
  return [-1, 1].some((side) => hasPawn(diagram, shifted(square, side, forward(colour)), enemyOf(colour)));
}

function isStuck(diagram: Diagram, pawn: string, colour: string): boolean {
  const ahead = shifted(pawn, 0, forward(colour));
  return ahead !== undefined && diagram.at(ahead)[1] === 'p' && !facesEnemyPawn(diagram, pawn, colour);
}

/**
 * Every square that a piece could ever move to or attack while the pawns stand. Other pieces are taken to be out of the
 * way, which can only add to it.
 */
function rangeOf(diagram: Diagram, from: string): Set<string> {
  const [colour = '', piece = ''] = diagram.at(from);
  const reached = new Set([from]);
  for (const square of reached)
    for (const [files, ranks] of STEPS[piece] ?? []) {
      const next = shifted(square, files, ranks);
      if (next && !hasPawn(diagram, next, colour) && !(piece === 'k' && facesEnemyPawn(diagram, next, colour)))
        reached.add(next);
    }
  return reached;
}

/** Whether no piece of this colour can ever take a pawn, be taken by one, or give check. */
function isShutIn(diagram: Diagram, colour: Colour): boolean {
  const enemy = enemyOf(colour);
  const enemyKingsRange = rangeOf(diagram, diagram.king(enemy));
  return SQUARES.every((from) => {
    const [own, piece] = diagram.at(from);
    if (own !== colour || piece === 'p') return true;
    const matters = (square: string): boolean =>
      hasPawn(diagram, square, enemy) ||
      (piece !== 'k' && (facesEnemyPawn(diagram, square, colour) || enemyKingsRange.has(square)));
    return ![...rangeOf(diagram, from)].some(matters);
  });
}

export function hasOnlyPawns(diagram: Diagram): boolean {
  return SQUARES.every((square) => !/^.[qrbn]/.test(diagram.at(square)));
}

/** True only when no pawn can ever move or be taken, and nobody can give check again. */
export function isLocked(diagram: Diagram): boolean {
  const allStuck = SQUARES.every((square) => {
    const [colour = '', piece] = diagram.at(square);
    return piece !== 'p' || isStuck(diagram, square, colour);
  });
  const noEnPassant = allStuck && diagram.fields.endsWith('-');
  return noEnPassant && isShutIn(diagram, 'w') && isShutIn(diagram, 'b');
}
