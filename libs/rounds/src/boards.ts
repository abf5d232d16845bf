import type { Pairing } from '@scorebook/competition';

/** White and Black, or the one player who has the bye. */
export type Board = readonly [string, string] | readonly [string];

export function boardsIn({ pairs, bye }: Pairing): Board[] {
  return bye === null ? [...pairs] : [...pairs, [bye]];
}

/** The boards of the first pairing that the second does not have with the same colours. */
export function boardsNotIn(pairing: Pairing, other: Pairing | null): Board[] {
  const others = new Set(other && boardsIn(other).map(String));
  return boardsIn(pairing).filter((board) => !others.has(String(board)));
}
