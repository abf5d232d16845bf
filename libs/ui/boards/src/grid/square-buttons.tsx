import { useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from '../shared/board/board.module.css';
import { percentages } from '../shared/board/measures';
import { neighbourOf } from './arrow-keys';
import type { Grid } from './grid';
import type { Input } from './input';

export type SquareState = 'movable' | 'target' | 'idle';

interface SquareButtonsProps {
  readonly grid: Grid;
  readonly input: Input | null;
  /** Whether the viewer is playing. For anyone else the arrow keys are the replay's. */
  readonly playing: boolean;
  describe(square: string, state: SquareState): string;
  onTap(square: string): void;
}

/** Invisible buttons over the drawing. The board is one stop for Tab, and the arrow keys move within it. */
export function SquareButtons({ grid, input, playing, describe, onTap }: SquareButtonsProps): ReactNode {
  const [visited, setVisited] = useState<string | null>(null);
  const names = [...grid.cells.keys()];
  const stop = visited ?? names.find((name) => input?.movable.has(name)) ?? names.at(-1);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>, name: string): void => {
    if (event.key === 'Escape') input?.cancel();
    const neighbour = neighbourOf(grid, name, event.key);
    if (neighbour === undefined || !playing) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-square="${neighbour}"]`)?.focus();
  };

  return [...grid.cells].map(([name, { zone }]) => {
    const liftable = input?.movable.has(name) ?? false;
    const movable = liftable && !input?.premove;
    const target = input?.targets.has(name) ?? false;
    return (
      <button
        key={name}
        type="button"
        className={styles.place}
        style={percentages(grid, zone)}
        tabIndex={playing && name === stop ? 0 : -1}
        aria-label={describe(name, target ? 'target' : movable ? 'movable' : 'idle')}
        aria-pressed={liftable ? name === input?.selected : undefined}
        data-square={name}
        data-movable={movable || undefined}
        data-premovable={(liftable && !movable) || undefined}
        data-target={target || undefined}
        onClick={() => onTap(name)}
        onFocus={() => setVisited(name)}
        onKeyDown={(event) => onKeyDown(event, name)}
      />
    );
  });
}
