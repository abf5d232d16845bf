import type { ReactNode, Ref } from 'react';
import { centreOf, translation, type Pieces } from './grid';
import type { Look } from './look';
import { Signs, Tints, type Marks } from './marks';
import { Labels, Squares } from './squares';

interface DrawingProps {
  readonly look: Look;
  readonly pieces: Pieces;
  readonly marks: Marks;
  /** The square whose piece is in the player's hand, and shows faintly. */
  readonly lifted?: string | null;
  readonly ref?: Ref<SVGSVGElement>;
  /** Drawn above everything else. */
  readonly children?: ReactNode;
}

export function Drawing({ look, pieces, marks, lifted, ref, children }: DrawingProps): ReactNode {
  const { grid, coordinates, Piece } = look;
  return (
    <svg ref={ref} viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden>
      <Squares grid={grid} />
      <Tints grid={grid} marks={marks} />
      <Labels grid={grid} coordinates={coordinates} />
      {[...grid.cells.keys()].map((name) => {
        const piece = pieces[name];
        return (
          piece && (
            <g
              key={name}
              data-piece={name}
              opacity={name === lifted ? 0.3 : undefined}
              style={{ transform: translation(centreOf(grid, name)) }}
            >
              <Piece piece={piece} />
            </g>
          )
        );
      })}
      <Signs grid={grid} marks={marks} />
      {children}
    </svg>
  );
}
