import { memo, type ReactNode } from 'react';
import styles from './drawing.module.css';
import { CELL, HEX_SIDE, translation, type Cell, type Grid } from './grid';

/** Letters and numbers along two edges, or every square's name within it. */
export type Coordinates = 'edges' | 'names';

const HALF = CELL / 2;
const SQUARE = `M${-HALF} ${-HALF}h${CELL}v${CELL}h${-CELL}z`;
const HEXAGON = `M${-HEX_SIDE} 0l${HEX_SIDE / 2} ${-HALF}h${HEX_SIDE}L${HEX_SIDE} 0l${-HEX_SIDE / 2} ${HALF}h${-HEX_SIDE}z`;
const HEX_SHADES = ['light', 'middle', 'dark'] as const;

/** One cell's outline, around the origin. */
export function outlineOf({ plan }: Grid): string {
  return plan.shape === 'hexagons' ? HEXAGON : SQUARE;
}

function shadeOf({ plan }: Grid, x: number, y: number): string | undefined {
  if (plan.shape === 'hexagons') return HEX_SHADES[(x + y) % 3];
  return (x + y) % 2 === 0 ? 'dark' : 'light';
}

export const Squares = memo(function Squares({ grid }: { readonly grid: Grid }): ReactNode {
  const { shape } = grid.plan;
  return (
    <g className={styles[shape]}>
      <rect className={styles.ground} width={grid.width} height={grid.height} />
      {[...grid.cells].map(([name, cell]) => (
        <path
          key={name}
          className={styles.cell}
          d={outlineOf(grid)}
          style={{ transform: translation(cell) }}
          data-shade={shadeOf(grid, cell.square.x, cell.square.y)}
        />
      ))}
    </g>
  );
});

function EdgeLabels({ grid }: { readonly grid: Grid }): ReactNode {
  const { size } = grid.plan;
  const nearest = grid.flipped ? size : 1;
  return Array.from({ length: size }, (_, index) => {
    const line = grid.flipped ? size - index : index + 1;
    return (
      <g key={line} className={styles.label} data-shade={shadeOf(grid, line, nearest)}>
        <text x={(index + 1) * CELL - 3} y={grid.height - 5} textAnchor="end">
          {String.fromCharCode('a'.charCodeAt(0) + line - 1)}
        </text>
        <text x={3} y={grid.height - (index + 1) * CELL + 21}>
          {line}
        </text>
      </g>
    );
  });
}

function NameLabel({ grid, cell }: { readonly grid: Grid; readonly cell: Cell }): ReactNode {
  const { x, y, square } = cell;
  const place =
    grid.plan.shape === 'hexagons' ? { x, y: y - 30, textAnchor: 'middle' as const } : { x: x - 47, y: y - 28 };
  return (
    <text className={styles.label} data-shade={shadeOf(grid, square.x, square.y)} {...place}>
      {square.name}
    </text>
  );
}

interface LabelsProps {
  readonly grid: Grid;
  readonly coordinates: Coordinates;
}

export const Labels = memo(function Labels({ grid, coordinates }: LabelsProps): ReactNode {
  return (
    <g className={styles[grid.plan.shape]}>
      {coordinates === 'edges' ? (
        <EdgeLabels grid={grid} />
      ) : (
        [...grid.cells].map(([name, cell]) => <NameLabel key={name} grid={grid} cell={cell} />)
      )}
    </g>
  );
});
