import type { ReactNode } from 'react';
import { Drawing } from './drawing';
import styles from './drawing.module.css';
import { centreOf, type Grid, type Pieces } from './grid';
import type { Look } from './look';
import type { Marks } from './marks';

/** Keeps the start of an arrow off the piece that makes the move. */
const CLEARANCE = 34;
const BARB = 28;
const BARB_ANGLE = 0.55;

function arrowAlong(grid: Grid, path: readonly string[]): string {
  const points = path.map((name) => centreOf(grid, name));
  const [start, second] = points;
  const [beforeEnd, end] = points.slice(-2);
  if (!start || !second || !beforeEnd || !end) return '';
  const towards = (from: typeof start, to: typeof start, length: number, turn = 0): string => {
    const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
    return `${from.x + length * Math.cos(angle)} ${from.y + length * Math.sin(angle)}`;
  };
  const shaft = points.slice(1).map(({ x, y }) => `L${x} ${y}`);
  const head = `M${towards(end, beforeEnd, BARB, BARB_ANGLE)}L${end.x} ${end.y}L${towards(end, beforeEnd, BARB, -BARB_ANGLE)}`;
  return `M${towards(start, second, CLEARANCE)}${shaft.join('')}${head}`;
}

interface DiagramProps {
  readonly look: Look;
  readonly pieces: Pieces;
  readonly marks?: Marks;
  /** The squares of a move, shown as an arrow. */
  readonly path?: readonly string[];
}

export function Diagram({ look, pieces, marks = {}, path = [] }: DiagramProps): ReactNode {
  return (
    <Drawing look={look} pieces={pieces} marks={marks}>
      <path className={styles.arrow} d={arrowAlong(look.grid, path)} />
    </Drawing>
  );
}
