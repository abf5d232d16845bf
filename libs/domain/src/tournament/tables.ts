import type { TournamentDecision } from './decision';
import { traitsOf } from './stages';
import { entryOf, hasLeft, openFixtures } from './state';

/** Calls open fixtures, in order, to the tables that are free. A fixed table is kept for its player. */
export function callToTables(decision: TournamentDecision): void {
  const { state } = decision;
  const fixedFor = (player: string | null): number | null =>
    player === null || hasLeft(state, player) ? null : (entryOf(state, player)?.table ?? null);
  const reserved = new Set(state.players.map(fixedFor).filter((table) => table !== null));
  const { anyOrder, continuous } = traitsOf(state);
  if (anyOrder || continuous || (state.rules.tables === null && reserved.size === 0)) return;

  const open = openFixtures(state);
  const taken = new Set(open.map(({ table }) => table));
  const all = Array.from({ length: state.rules.tables ?? open.length + reserved.size }, (_, index) => index + 1);
  // Reserved tables go to others only when the hall has no table besides them.
  const shared = all.some((table) => !reserved.has(table)) ? all.filter((table) => !reserved.has(table)) : all;
  const free = new Set(shared.filter((table) => !taken.has(table)));
  const queue = open.filter(({ table }) => table === null).sort((a, b) => Number(b.displaced) - Number(a.displaced));
  for (const { id: fixture, seated } of queue) {
    const fixed = seated?.flatMap((player) => fixedFor(player) ?? []) ?? [];
    const [table] = fixed.length > 0 ? fixed.filter((each) => !taken.has(each)) : free;
    if (table === undefined) continue;
    taken.add(table);
    free.delete(table);
    decision.record({ type: 'tournament.fixture-called', data: { fixture, table } });
  }
}
