import type { TournamentDecision } from './decision';
import { traitsOf } from './stages';
import { entryOf, fixturesOfRound, hasLeft, openFixtures } from './state';

/** Calls open fixtures, in order, to the tables that are free. A fixed table is kept for its player. */
export function callToTables(decision: TournamentDecision): void {
  const { state } = decision;
  const fixedFor = (player: string | null): number | null =>
    player === null || hasLeft(state, player) ? null : (entryOf(state, player)?.table ?? null);
  const reserved = new Set(state.players.map(fixedFor).filter((table) => table !== null));
  const [{ anyOrder, continuous, bracket }, { section, rules }] = [traitsOf(state), state];
  if (anyOrder || continuous || (rules.tables === null && reserved.size === 0 && !section)) return;

  const open = openFixtures(state).filter(({ within }) => !within);
  const taken = new Set(open.map(({ table }) => table));
  const all =
    section?.tables.slice(0, rules.tables ?? undefined) ??
    Array.from({ length: rules.tables ?? open.length + reserved.size }, (_, index) => index + 1);
  // Reserved tables go to others only when the hall has no table besides them.
  const shared = all.some((table) => !reserved.has(table)) ? all.filter((table) => !reserved.has(table)) : all;
  const free = new Set(shared.filter((table) => !taken.has(table)));
  const queue = open.filter(({ table }) => table === null).sort((a, b) => Number(b.displaced) - Number(a.displaced));
  // In a section the tables follow the boards, also for a game whose result is taken back.
  const round =
    section && !bracket && rules.tables === null && queue.length > 0 ? fixturesOfRound(state, state.published) : [];
  const games = round.filter(({ passed, seated }) => !passed && !seated?.some(fixedFor));
  const usual = new Map(games.map(({ id }, index) => [id, shared[index] ?? 0]));
  for (const { id: fixture, seated } of queue) {
    const own = usual.get(fixture) ?? 0;
    const fixed = seated?.flatMap((player) => fixedFor(player) ?? []) ?? [];
    const [table] = fixed.length > 0 ? fixed.filter((each) => !taken.has(each)) : free.has(own) ? [own] : free;
    if (table === undefined) continue;
    taken.add(table);
    free.delete(table);
    decision.record({ type: 'tournament.fixture-called', data: { fixture, table } });
  }
}
