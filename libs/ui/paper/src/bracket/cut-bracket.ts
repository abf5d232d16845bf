import type { Tree } from '@scorebook/ui-formats';

/** As much of a tree as fits one page. */
export type Branch = Tree;

export interface BranchLimits {
  readonly rows: number;
  readonly columns: number;
}

/** Cuts a tree into halves, quarters and so on, so that no line is cut but the one that leaves a page. */
export function cutBracket({ rounds, ...tree }: Tree, limits: BranchLimits): Branch[] {
  const [first] = rounds;
  if (!first) return [];
  let pieces = 1;
  while (first.length / pieces > limits.rows) pieces *= 2;
  const tooFew = rounds.findIndex((slots) => slots.length < pieces);
  const width = Math.min(limits.columns, tooFew === -1 ? rounds.length : tooFew);
  const branches = Array.from({ length: pieces }, (_, piece) => ({
    ...tree,
    rounds: rounds
      .slice(0, width)
      .map((slots) => slots.slice((piece * slots.length) / pieces, ((piece + 1) * slots.length) / pieces)),
  }));
  // A final is not left alone on a page: the round that leads to it is shown again.
  const again = width > 1 && rounds.length - width === 1 ? 1 : 0;
  const rest = width < rounds.length ? rounds.slice(width - again) : [];
  return [...branches, ...cutBracket({ ...tree, rounds: rest }, limits)];
}
