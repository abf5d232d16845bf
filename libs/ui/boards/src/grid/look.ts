import type { ComponentType } from 'react';
import type { Grid } from './grid';
import type { Coordinates } from './squares';

/** How one game's board is drawn. */
export interface Look {
  readonly grid: Grid;
  readonly coordinates: Coordinates;
  /** Draws around the origin, to fit one cell. */
  readonly Piece: ComponentType<{ readonly piece: string }>;
}
