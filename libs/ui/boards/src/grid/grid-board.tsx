import { useEffect, useRef, type ReactNode } from 'react';
import boardStyles from '../shared/board/board.module.css';
import { useDrag } from '../shared/board/use-drag';
import { Drawing } from './drawing';
import styles from './drawing.module.css';
import { centreOf, keyOf, squareAt, translation, type Pieces } from './grid';
import type { Input } from './input';
import type { Look } from './look';
import type { Marks } from './marks';
import type { Motion } from './motion';
import { SquareButtons, type SquareState } from './square-buttons';
import { useMotion } from './use-motion';

/** A held piece grows, to show from under a finger. */
const HELD_SCALE = 1.35;

interface GridBoardProps {
  readonly label: string;
  readonly look: Look;
  readonly pieces: Pieces;
  /** What led to these pieces. */
  readonly motion: Motion;
  /** The selection and its targets are marked without being listed. */
  readonly marks: Marks;
  readonly input: Input | null;
  readonly playing: boolean;
  describe(square: string, state: SquareState): string;
  /** Hears every tap, also when nothing can be moved. */
  onTap?(square: string): void;
}

function inputMarks(input: Input | null, pieces: Pieces, marks: Marks, hovered: string | undefined): Marks {
  if (!input?.selected) return marks;
  const targets = [...input.targets].filter((name) => !marks.finish?.includes(name));
  return {
    ...marks,
    selected: [input.selected],
    hovered: hovered !== undefined && input.targets.has(hovered) ? [hovered] : [],
    target: targets.filter((name) => !pieces[name]),
    occupiedTarget: targets.filter((name) => pieces[name]),
  };
}

/** A board of squares or hexagons that is played by tapping, dragging or the keyboard. */
export function GridBoard({
  label,
  look,
  pieces,
  motion,
  marks,
  input,
  playing,
  describe,
  onTap,
}: GridBoardProps): ReactNode {
  const { grid, Piece } = look;
  const dropped = useRef<string | null>(null);
  const drawing = useMotion(grid, keyOf(pieces), motion, dropped);
  useEffect(() => {
    dropped.current = null;
  });

  const { heldAt, handlers } = useDrag<string>(
    grid.width,
    input && {
      placeAt: (position) => squareAt(grid, position),
      canLift: (square) => input.movable.has(square),
      lift: input.lift,
      drop: (square) => {
        if (square === undefined || !input.targets.has(square)) return input.miss(square);
        dropped.current = square;
        input.tap(square);
      },
    },
  );
  const lifted = heldAt && input?.selected;
  const held = lifted && pieces[lifted];
  const tap = (square: string): void => {
    onTap?.(square);
    input?.tap(square);
  };

  return (
    <div
      className={boardStyles.board}
      role="group"
      aria-label={label}
      data-repeatable
      data-dragging={heldAt !== null}
      data-premove={input?.premove}
      {...handlers}
    >
      <Drawing
        ref={drawing}
        look={look}
        pieces={pieces}
        marks={inputMarks(input, pieces, marks, heldAt ? squareAt(grid, heldAt) : undefined)}
        lifted={lifted}
      >
        {motion.leavers.map(({ piece, square }, index) => (
          <g
            key={index}
            className={styles.passing}
            data-leaver={index}
            style={{ transform: translation(centreOf(grid, square)) }}
          >
            <Piece piece={piece} />
          </g>
        ))}
        {motion.travellers.map(({ piece }, index) => (
          <g key={index} className={styles.passing} data-traveller={index}>
            <Piece piece={piece} />
          </g>
        ))}
        {held && (
          <g style={{ transform: `${translation(heldAt)} scale(${HELD_SCALE})` }}>
            <Piece piece={held} />
          </g>
        )}
      </Drawing>
      <SquareButtons grid={grid} input={input} playing={playing} describe={describe} onTap={tap} />
    </div>
  );
}
