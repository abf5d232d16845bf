import { findGameUi } from '@scorebook/ui-boards';

/** The games whose moves are numbered in pairs are those in which one side always starts. */
export function hasColours(kind: string): boolean {
  return findGameUi(kind)?.moveList === 'numbered';
}
