import type { Side } from '@scorebook/series';
import type { Diagram, Ply } from './diagram';

export const NULL_MOVE = '--';

export interface ChessPlay {
  readonly diagram: Diagram;
  /** Plies since the last capture or pawn move. */
  readonly quietPlies: number;
  readonly moveNumber: number;
  /** Plies since the game began. */
  readonly plies: number;
  /** Null where no earlier position can come back. */
  readonly previous: ChessPlay | null;
  readonly last: { readonly ply: Ply; readonly move: string } | null;
}

export function sideToMove({ diagram }: ChessPlay): Side {
  return diagram.turn === 'w' ? 0 : 1;
}

export function firstPlay(diagram: Diagram, quietPlies = 0, moveNumber = 1): ChessPlay {
  return { diagram, quietPlies, moveNumber, plies: 0, previous: null, last: null };
}

/** `diagram` is the one after the move; `last` is null for a null move. */
export function nextPlay(play: ChessPlay, diagram: Diagram, last: ChessPlay['last']): ChessPlay {
  const irreversible = last !== null && (last.ply.captures || last.ply.piece === 'p');
  return {
    diagram,
    quietPlies: irreversible ? 0 : play.quietPlies + 1,
    moveNumber: play.moveNumber + sideToMove(play),
    plies: play.plies + 1,
    previous: irreversible ? null : play,
    last,
  };
}
