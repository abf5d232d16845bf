import type { SeasonRow } from './season-list';

type Line = Pick<SeasonRow, 'rank' | 'total'>;

export interface ListChange {
  readonly player: string;
  /** Null for a player who was not, or is no longer, on the list. */
  readonly before: Line | null;
  readonly after: Line | null;
}

/** The order of the tournaments, and so which of two equal results is dropped, makes no difference. */
function contentOf(row: SeasonRow | undefined): string {
  const results = row?.results.map(({ tournament, place, points }) => `${tournament} ${place} ${points}`).sort();
  return JSON.stringify([row?.rank, row?.total, results]);
}

function lineOf(row: SeasonRow | undefined): Line | null {
  return row ? { rank: row.rank, total: row.total } : null;
}

/** Everyone whose place, total or results differ, in the order of the newer list. */
export function listChanges(older: readonly SeasonRow[], newer: readonly SeasonRow[]): ListChange[] {
  const before = new Map(older.map((row) => [row.player, row]));
  const after = new Map(newer.map((row) => [row.player, row]));
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((player) => contentOf(before.get(player)) !== contentOf(after.get(player)))
    .map((player) => ({ player, before: lineOf(before.get(player)), after: lineOf(after.get(player)) }));
}
