import type { Diagram, PieceType } from '../diagram';
import { forward, rankOf, shifted } from '../squares';

function pushOrigin(diagram: Diagram, to: string): string[] {
  const { turn } = diagram;
  const behind = shifted(to, 0, -forward(turn));
  if (!behind) return [];
  const standing = diagram.at(behind);
  if (standing !== '-') return standing === `${turn}p` ? [behind] : [];
  const home = rankOf(to) === (turn === 'w' ? 3 : 4) && shifted(behind, 0, -forward(turn));
  return home && diagram.at(home) === `${turn}p` ? [home] : [];
}

/** Where the mover's pieces of a type stand that have a clear way to a square, whatever becomes of their king. */
export function originsOf(diagram: Diagram, piece: PieceType, to: string, pawnCaptures: boolean): string[] {
  if (piece === 'p' && !pawnCaptures) return pushOrigin(diagram, to);
  return diagram.attackers(to, diagram.turn).filter((square) => diagram.at(square)[1] === piece);
}

/** A pawn captures when it is said to come from another file. */
export function changesFile(from: string, to: string): boolean {
  return from >= 'a' && from[0] !== to[0];
}
