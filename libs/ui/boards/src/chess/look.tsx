import { memo, type ReactNode } from 'react';
import { defaultPieces } from 'react-chessboard';
import { CELL, gridOf } from '../grid/grid';
import type { Look } from '../grid/look';
import { CHESS_PLAN, colourOf } from './placement';

/** Fills the element around it. The drawings are Colin M. L. Burnett's, as the rules page says. */
export function Figurine({ piece }: { readonly piece: string }): ReactNode {
  return defaultPieces[`${colourOf(piece) === 'white' ? 'w' : 'b'}${piece.toUpperCase()}`]?.();
}

const Piece = memo(function Piece({ piece }: { readonly piece: string }): ReactNode {
  return (
    <svg x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL}>
      <Figurine piece={piece} />
    </svg>
  );
});

export function chessLook(flipped: boolean): Look {
  return { grid: gridOf(CHESS_PLAN, flipped), coordinates: 'edges', Piece };
}
