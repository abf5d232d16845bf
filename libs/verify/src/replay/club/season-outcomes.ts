import { SEASON_POINT } from '@scorebook/competition';
import {
  currentList,
  listsDiffer,
  listsOf,
  revisionsOf,
  season,
  streamOf,
  type ListKey,
  type SeasonFacts,
  type SeasonState,
} from '@scorebook/domain';

export interface SeasonListRow {
  /** Null with too few appearances. */
  readonly rank: number | null;
  readonly player: string;
  readonly label: string | null;
  readonly total: number;
  readonly appearances: number;
}

export interface SeasonListOutcome extends ListKey {
  readonly season: string;
  readonly label: string | null;
  /** The published revision that these rows equal, if the last one does. */
  readonly revision: number | null;
  readonly rows: readonly SeasonListRow[];
}

/** A season's lists as they now stand. That of a category needs a publication, which says who belongs to it. */
export function seasonOutcomes(
  state: SeasonState,
  facts: SeasonFacts,
  labels: ReadonlyMap<string, string>,
): SeasonListOutcome[] {
  const kinds = facts.evenings.map(({ kind }) => kind);
  return listsOf(state, kinds).flatMap((list) => {
    const last = revisionsOf(state, list).at(-1);
    const members = new Set(last?.rows.map(({ player }) => facts.survivorOf(player)));
    const current = currentList(state, facts, list, (member) =>
      list.category !== null && members.has(member) ? [list.category] : [],
    );
    if (current.rows.length === 0 && !last) return [];
    return {
      season: state.id,
      label: labels.get(streamOf(season, state.id)) ?? null,
      ...list,
      revision: last && !listsDiffer(last, current) ? last.revision : null,
      rows: current.rows.map(({ rank, player, total, results }) => ({
        rank,
        player,
        label: labels.get(player) ?? null,
        total: total / SEASON_POINT,
        appearances: results.length,
      })),
    };
  });
}
