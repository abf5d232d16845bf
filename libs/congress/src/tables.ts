import { hasLeft, openFixtures, traitsOf, type TournamentState } from '@scorebook/domain';

/** A team match takes one number for all its boards. Leagues, ladders and arenas are not called to tables. */
export function tablesNeeded(state: TournamentState): number {
  const { anyOrder, continuous } = traitsOf(state);
  if (anyOrder || continuous) return 0;
  const open = openFixtures(state).filter(({ within }) => !within);
  return Math.min(state.rules.tables ?? Infinity, Math.max(Math.floor(state.players.length / 2), open.length));
}

function fixedTables(state: TournamentState): number[] {
  return Object.entries(state.entries).flatMap(([player, { table }]) => (hasLeft(state, player) ? [] : (table ?? [])));
}

/**
 * The tables of each section, as one run from 1. A section keeps those that it has played on, so that nobody's number
 * moves, and one that grows takes the lowest that are free. A player's fixed table is in no section's list.
 */
export function allotTables(sections: readonly TournamentState[]): number[][] {
  const fixed = new Set(sections.flatMap(fixedTables));
  const lists = sections.map(({ section }) => (section?.tables ?? []).filter((table) => !fixed.has(table)));
  const taken = new Set([...fixed, ...lists.flat()]);
  // A section under way grows after the planned ones, whose numbers may be on the doors already.
  const isUnderWay = (index: number): number => Number((lists[index]?.length ?? 0) > 0);
  let next = 1;
  for (const [index, state] of [...sections.entries()].sort(([a], [b]) => isUnderWay(a) - isUnderWay(b))) {
    const [list = [], needed] = [lists[index], state.status === 'finished' ? 0 : tablesNeeded(state)];
    for (; list.length < needed; next++) if (!taken.has(next)) list.push(next);
  }
  return lists;
}
