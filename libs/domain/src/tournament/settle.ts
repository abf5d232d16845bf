import { playOffBracket } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import { drawLot } from '@scorebook/ledger';
import { annulledPlayers, crosstableOf, eliminationRounds } from './crosstable';
import type { TournamentEvent } from './events';
import type { Proceedings } from './proceedings';
import { isBracket, isPaired } from './rules';
import { playOffEntrants, tableStandings } from './standings';
import { entryOf, findFixture, hasLeft, playerDue, type FixtureState, type TournamentState } from './state';

type Due = BySeat<string | null | undefined>;

function sameMembers(first: readonly unknown[], second: readonly unknown[]): boolean {
  return (
    first.length === second.length &&
    first.every((each) => second.includes(each)) &&
    second.every((each) => first.includes(each))
  );
}

/** The final is played again only if its unbeaten player lost it. */
function isNeedless(state: TournamentState, { resets }: FixtureState): boolean {
  const final = resets === undefined ? undefined : findFixture(state, resets);
  return !!final?.sent && final.sent.winner === playerDue(state, final.sources[0]);
}

function dueIn(state: TournamentState, fixture: FixtureState): Due {
  return [
    playerDue(state, fixture.sources[0]),
    isNeedless(state, fixture) ? null : playerDue(state, fixture.sources[1]),
  ];
}

function seat(acts: Proceedings, fixture: FixtureState, [first, second]: Due, restoring: boolean): void {
  if (first === undefined || second === undefined) return;
  if (first === null || second === null) {
    const how = isNeedless(acts.state, fixture) ? 'skipped' : 'bye';
    return void acts.record({
      type: 'tournament.fixture-passed',
      data: { fixture: fixture.id, players: [first, second], how },
    });
  }
  const match =
    restoring && fixture.shelved.findLast(({ seated }) => sameMembers(seated ?? [], [first, second]))?.match;
  if (match)
    acts.record({
      type: 'tournament.fixture-restored',
      data: { fixture: fixture.id, players: [first, second], match },
    });
  else acts.open(fixture, [first, second]);
}

/** Brings one fixture into line with its sources and its players. Each step reads what the one before has left. */
function settleFixture(acts: Proceedings, id: string, annulled: ReadonlySet<unknown>, restoring: boolean): void {
  const step = (act: (fixture: FixtureState, state: TournamentState) => unknown): void => {
    const fixture = findFixture(acts.state, id);
    if (fixture) act(fixture, acts.state);
  };
  const calledOff = (fixture: FixtureState, state: TournamentState): boolean =>
    fixture.section === 'main' &&
    (dueIn(state, fixture).some((player) => annulled.has(player)) || (state.closed && fixture.round > state.published));

  step((fixture, state) => {
    if (fixture.status === 'waiting') return;
    const stale =
      fixture.passed === 'cancelled'
        ? !calledOff(fixture, state)
        : !sameMembers(fixture.seated ?? [], dueIn(state, fixture));
    if (stale || (fixture.status === 'open' && calledOff(fixture, state))) acts.clear(fixture);
  });
  step((fixture, state) => {
    if (fixture.status !== 'waiting') return;
    const [first = null, second = null] = dueIn(state, fixture);
    if (calledOff(fixture, state))
      acts.record({
        type: 'tournament.fixture-passed',
        data: { fixture: id, players: [first, second], how: 'cancelled' },
      });
    else if (isBracket(state) || fixture.section !== 'main' || fixture.round <= state.published)
      seat(acts, fixture, dueIn(state, fixture), restoring);
  });
  step((fixture, state) => {
    // In a Swiss the arbiter chooses between a forfeit and pairing the round again.
    if (fixture.status !== 'open' || (isPaired(state) && fixture.section === 'main')) return;
    if (fixture.seated?.some((player) => hasLeft(state, player)))
      acts.forfeit(fixture, (player) => hasLeft(state, player));
  });
}

function settleFixtures(acts: Proceedings, restoring: boolean): void {
  const annulled = annulledPlayers(acts.state);
  for (const { id } of acts.state.fixtures) settleFixture(acts, id, annulled, restoring);
}

/** Whether a Swiss, with lives or without, has a round still to pair. */
export function hasRoundsLeft(state: TournamentState): boolean {
  if (!isPaired(state) || state.closed || state.published >= state.rules.rounds) return false;
  if (state.format === 'swiss' || state.published === 0) return true;
  const out = eliminationRounds(state, crosstableOf(state));
  return state.players.filter((player) => !out.has(player) && !hasLeft(state, player)).length > 1;
}

function settleTies(acts: Proceedings, restoring: boolean): void {
  const { state } = acts;
  const { tieRule } = state.rules;
  if (tieRule === 'lot' && state.lotOrder?.length !== state.players.length) {
    acts.record({ type: 'tournament.lot-drawn', data: { lot: acts.seed, order: drawLot(acts.seed, state.players) } });
  }
  const leaders = tieRule === 'play-off' ? tableStandings(state).filter(({ rank }) => rank === 1) : [];
  const tied = leaders.length > 1 ? leaders.map(({ player }) => player) : [];
  if (sameMembers(tied, playOffEntrants(state))) return;
  acts.removePlayOff();
  if (tied.length > 0) acts.record({ type: 'tournament.fixtures-added', data: { fixtures: playOffBracket(tied) } });
  settleFixtures(acts, restoring);
}

/** Calls open fixtures, in order, to the tables that are free. A fixed table is kept for its player. */
function callToTables(acts: Proceedings): void {
  const { state } = acts;
  const fixedFor = (player: string | null): number | null =>
    player === null || hasLeft(state, player) ? null : (entryOf(state, player)?.table ?? null);
  const reserved = new Set(state.players.flatMap((player) => fixedFor(player) ?? []));
  if (state.rules.league || (state.rules.tables === null && reserved.size === 0)) return;

  const open = state.fixtures.filter(({ status }) => status === 'open');
  const taken = new Set(open.map(({ table }) => table));
  const all = Array.from({ length: state.rules.tables ?? open.length + reserved.size }, (_, index) => index + 1);
  // Reserved tables go to others only when the hall has no table besides them.
  const shared = all.some((table) => !reserved.has(table)) ? all.filter((table) => !reserved.has(table)) : all;
  const queue = open.filter(({ table }) => table === null).sort((a, b) => Number(b.displaced) - Number(a.displaced));
  for (const { id: fixture, seated } of queue) {
    const fixed = seated?.flatMap((player) => fixedFor(player) ?? []) ?? [];
    const table = (fixed.length > 0 ? fixed : shared).find((each) => !taken.has(each));
    if (table === undefined) continue;
    taken.add(table);
    acts.record({ type: 'tournament.fixture-called', data: { fixture, table } });
  }
}

/**
 * Adds all that follows from a decision: fixtures that open, pass, are forfeited or are cleared, a play-off or a lot, the
 * calls to tables, and the finish. When `restoring`, a fixture that gets its earlier players back gets its result back too.
 */
export function settle(acts: Proceedings, { restoring = false } = {}): TournamentEvent[] {
  if (acts.state.status === 'draft') return acts.events;
  settleFixtures(acts, restoring);
  const roundsLeft = hasRoundsLeft(acts.state);
  if (roundsLeft) acts.removePlayOff();
  const playedOut =
    !roundsLeft && acts.state.fixtures.every(({ section, status }) => section === 'play-off' || status === 'done');
  if (playedOut && !isBracket(acts.state)) settleTies(acts, restoring);
  callToTables(acts);
  const finished = playedOut && acts.state.fixtures.every(({ status }) => status === 'done');
  if (finished !== (acts.state.status === 'finished'))
    acts.record({ type: finished ? 'tournament.finished' : 'tournament.reopened', data: {} });
  return acts.events;
}
