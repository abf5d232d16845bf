import { completeSubtrees, nodeHash, spanName, type Span } from './merkle';
import type { Receipt } from './record-format';

/** Shows which earlier log a checkpoint continues, and which restores it declares. */
export interface GrowthProof {
  readonly receipt: Receipt;
  /** The hashes of `spansOfGrowth`, cut at the earlier size and at each restore's, by `spanName`. */
  readonly hashes: Readonly<Record<string, string>>;
  /** Signed notes, the oldest first. */
  readonly restores: readonly string[];
}

/** Null for a complete subtree that no cut divides. */
function halvesOf({ start, end }: Span, cuts: readonly number[]): [Span, Span] | null {
  const middle = (start + end) / 2;
  return cuts.some((cut) => cut > start && cut < end)
    ? [
        { start, end: middle },
        { start: middle, end },
      ]
    : null;
}

/** The fewest complete subtrees that make up a log, and with it the log up to each cut. */
export function spansOfGrowth(size: number, cuts: readonly number[]): Span[] {
  const divide = (span: Span): Span[] => halvesOf(span, cuts)?.flatMap(divide) ?? [span];
  return completeSubtrees({ start: 0, end: size }).flatMap(divide);
}

/** The hashes of the complete subtrees that make up a span, which begins and ends at a cut or at an end of the log. */
export function subtreesFrom({ hashes }: GrowthProof, cuts: readonly number[], whole: Span): string[] {
  function hashOf(span: Span): string {
    const halves = halvesOf(span, cuts);
    return halves ? nodeHash(hashOf(halves[0]), hashOf(halves[1])) : (hashes[spanName(span)] ?? '');
  }
  return completeSubtrees(whole).map(hashOf);
}
