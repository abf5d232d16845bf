import type { BySeat } from '@scorebook/games-core';
import type { Line, Spot } from './lines';

/** What every part of a move list needs. It stays the same while the viewer steps through a game. */
export interface Sheet {
  readonly kind: string;
  readonly names: BySeat<string>;
  readonly lines: readonly Line[];
  readonly onSelect?: (spot: Spot) => void;
}
