import { memo, type ReactNode } from 'react';
import styles from './column.module.css';
import { colourOf, rankOf } from './pieces';

const RADIUS = 39;
const THICKNESS = 14;
const TALLEST = 94;
/** Low pieces sit a little below the middle, clear of the square's name. */
const LOW_BASE = 42;
/** Half the depth of the top face, by the column's height: taller ones are seen more from the side. */
const FACES = [27, 24, 21, 18, 16, 15];
const FLATTEST_FACE = 13;
const FULL_FACE = 27;
/** From this height on, layers are not counted at a glance. */
const COUNTED_FROM = 4;
const SEAL = 15;

const CROWN = 'M-19 13-24-11-11-1 0-18 11-1 24-11 19 13z';
const CANOPY = 'M-25-1a25 20 0 0 1 50 0q-8-6-16 0-9-6-18 0-8-6-16 0z';
const CORDS = 'M-25-1 0 20 25-1M-9-1 0 20 9-1';

/** The side of a piece whose top face is centred at height `y`, between `-half` and `half`. */
function rim(y: number, face: number, thickness: number, half: number): string {
  const edge = y + face * Math.sqrt(1 - (half / RADIUS) ** 2);
  const arc = `A${RADIUS} ${face} 0 0`;
  return `M${-half} ${edge}${arc} 0 ${half} ${edge}v${thickness}${arc} 1 ${-half} ${edge + thickness}z`;
}

function Emblem({ piece }: { readonly piece: string }): ReactNode {
  switch (rankOf(piece)) {
    case 'king':
      return <path className={styles.crown} d={CROWN} />;
    case 'parachutist':
      return (
        <>
          <path className={styles.cords} d={CORDS} />
          <path className={styles.canopy} d={CANOPY} />
        </>
      );
    case 'man':
      return <ellipse className={styles.groove} rx={RADIUS * 0.6} ry={FULL_FACE * 0.58} />;
  }
}

/** One piece or a stack of them, with every layer's side in view. A king's side has a gold seal, buried or not. */
export const Column = memo(function Column({ piece: column }: { readonly piece: string }): ReactNode {
  const face = FACES[column.length - 1] ?? FLATTEST_FACE;
  const thickness = Math.min(THICKNESS, (TALLEST - 2 * face) / column.length);
  const height = 2 * face + thickness * column.length;
  const top = Math.max(LOW_BASE, height / 2) - height + face;

  return (
    <g>
      <ellipse className={styles.shadow} cy={top + thickness * column.length + 3} rx={RADIUS + 1} ry={face} />
      {[...column].map((piece, layer) => (
        <g key={layer} className={styles[colourOf(piece)]}>
          <path className={styles.rim} d={rim(top + layer * thickness, face, thickness, RADIUS)} />
          {rankOf(piece) === 'king' && (
            <path className={styles.seal} d={rim(top + layer * thickness, face, thickness, SEAL)} />
          )}
        </g>
      ))}
      <g className={styles[colourOf(column)]} transform={`translate(0 ${top})`}>
        <ellipse className={styles.face} rx={RADIUS} ry={face} />
        <g transform={`scale(1 ${face / FULL_FACE})`}>
          <Emblem piece={column} />
        </g>
      </g>
      {column.length >= COUNTED_FROM && (
        <g className={styles.count} transform="translate(35 -34)">
          <circle r={15} />
          <text>{column.length}</text>
        </g>
      )}
    </g>
  );
});
