import type { Colour, Diagram } from '../diagram';
import { forward, shifted, SQUARES } from '../squares';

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

/** The other king is taken to stand out of the way, which can only add to what this one reaches. */
function kingReachesPawn(diagram: Diagram, colour: Colour): boolean {
  const reached = new Set([diagram.king(colour)]);
  for (const square of reached) {
    if (hasPawn(diagram, square, enemyOf(colour))) return true;
    for (const next of [-1, 0, 1].flatMap((files) => [-1, 0, 1].map((ranks) => shifted(square, files, ranks))))
      if (next && !hasPawn(diagram, next, colour) && !facesEnemyPawn(diagram, next, colour)) reached.add(next);
  }
  return false;
}

/** True when there are only kings and pawns, and no pawn can ever move or be taken: nobody can give check again. */
export function isLocked(diagram: Diagram): boolean {
  const allStuck = SQUARES.every((square) => {
    const [colour = '', piece = 'k'] = diagram.at(square);
    return piece === 'k' || (piece === 'p' && isStuck(diagram, square, colour));
  });
  const noEnPassant = allStuck && diagram.fields.endsWith('-');
  return noEnPassant && !kingReachesPawn(diagram, 'w') && !kingReachesPawn(diagram, 'b');
}
