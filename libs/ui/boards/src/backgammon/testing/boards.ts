import type { Board, Checkers } from '@scorebook/backgammon';

type Counts = Readonly<Record<number, number>>;

function side(counts: Counts): Checkers {
  const inPlay = Array.from({ length: 25 }, (_, index) => counts[index + 1] ?? 0);
  return [15 - inPlay.reduce((sum, count) => sum + count), ...inPlay];
}

/** Each side's counts by its own numbering; the rest of its checkers are borne off. */
export function boardWith(first: Counts, second: Counts): Board {
  return [side(first), side(second)];
}
