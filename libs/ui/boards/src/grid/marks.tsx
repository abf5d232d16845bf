import type { ReactNode } from 'react';
import styles from './drawing.module.css';
import { centreOf, translation, type Grid } from './grid';
import { outlineOf } from './squares';

/** Colours for a whole square, beneath its piece. */
const TINTS = ['played', 'taken', 'selected', 'premove', 'forced', 'check', 'hovered'] as const;
/** Drawn above the pieces. `finish` is the far end of a capture of several jumps. */
const SIGNS = ['target', 'occupiedTarget', 'finish', 'jumped'] as const;

export type Marks = Partial<Record<(typeof TINTS)[number] | (typeof SIGNS)[number], readonly string[]>>;

const CROSS = 'M-20-20 20 20M20-20-20 20';
const SIGN_SHAPES: Record<(typeof SIGNS)[number], ReactNode> = {
  target: <circle r={15} />,
  occupiedTarget: <circle r={45} />,
  finish: <circle r={14} />,
  jumped: (
    <>
      <path d={CROSS} />
      <path d={CROSS} />
    </>
  ),
};

interface MarksProps {
  readonly grid: Grid;
  readonly marks: Marks;
}

function placed({ grid, marks }: MarksProps, kind: keyof Marks, shape: ReactNode): ReactNode {
  return [...new Set(marks[kind])].map((name) => (
    <g key={`${kind}-${name}`} className={styles[kind]} style={{ transform: translation(centreOf(grid, name)) }}>
      {shape}
    </g>
  ));
}

export function Tints(props: MarksProps): ReactNode {
  const outline = <path d={outlineOf(props.grid)} />;
  return TINTS.map((kind) => placed(props, kind, kind === 'check' ? <circle r={44} /> : outline));
}

export function Signs(props: MarksProps): ReactNode {
  return SIGNS.map((kind) => placed(props, kind, SIGN_SHAPES[kind]));
}
