import { playOffBracket } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import { drawLot } from '@scorebook/ledger';
import { annulledPlayers, crosstableOf, eliminationRounds } from './crosstable';
import type { TournamentDecision } from './decision';
import type { TournamentEvent } from './events';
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

function seat(decision: TournamentDecision, fixture: FixtureState, [first, second]: Due, restoring: boolean): void {
  if (first === undefined || second === undefined) return;
  if (first === null || second === null) {
    const how = isNeedless(decision.state, fixture) ? 'skipped' : 'bye';
    return void decision.record({
      type: 'tournament.fixture-passed',
      data: { fixture: fixture.id, players: [first, second], how },
    });
  }
  const match =
    restoring && fixture.shelved.findLast(({ seated }) => sameMembers(seated ?? [], [first, second]))?.match;
  if (match)
    decision.record({
      type: 'tournament.fixture-restored',
      data: { fixture: fixture.id, players: [first, second], match },
    });
  else decision.open(fixture, [first, second]);
}

/** Brings one fixture into line with its sources and its players. Each step reads what the one before has left. */
function settleFixture(
  decision: TournamentDecision,
  id: string,
  annulled: ReadonlySet<unknown>,
  restoring: boolean,
): void {
  const step = (act: (fixture: FixtureState, state: TournamentState) => unknown): void => {
    const fixture = findFixture(decision.state, id);
    if (fixture) act(fixture, decision.state);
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
    if (stale || (fixture.status === 'open' && calledOff(fixture, state))) decision.clear(fixture);
  });
  step((fixture, state) => {
    if (fixture.status !== 'waiting') return;
    const [first = null, second = null] = dueIn(state, fixture);
    if (calledOff(fixture, state))
      decision.record({
        type: 'tournament.fixture-passed',
        data: { fixture: id, players: [first, second], how: 'cancelled' },
      });
    else if (isBracket(state) || fixture.section !== 'main' || fixture.round <= state.published)
      seat(decision, fixture, dueIn(state, fixture), restoring);
  });
  step((fixture, state) => {
    // In a Swiss the arbiter chooses between a forfeit and pairing the round again.
    if (fixture.status !== 'open' || (isPaired(state) && fixture.section === 'main')) return;
    if (fixture.seated?.some((player) => hasLeft(state, player)))
      decision.forfeit(fixture, (player) => hasLeft(state, player));
  });
}

function settleFixtures(decision: TournamentDecision, restoring: boolean): void {
  const annulled = annulledPlayers(decision.state);
  for (const { id } of decision.state.fixtures) settleFixture(decision, id, annulled, restoring);
}

/** Whether a Swiss, with lives or without, has a round still to pair. */
export function hasRoundsLeft(state: TournamentState): boolean {
  if (!isPaired(state) || state.closed || state.published >= state.rules.rounds) return false;
  if (state.format === 'swiss' || state.published === 0) return true;
  const out = eliminationRounds(state, crosstableOf(state));
  return state.players.filter((player) => !out.has(player) && !hasLeft(state, player)).length > 1;
}

function settleTies(decision: TournamentDecision, restoring: boolean): void {
  const { state } = decision;
  const { tieRule } = state.rules;
  if (tieRule === 'lot' && state.lotOrder?.length !== state.players.length) {
    decision.record({
      type: 'tournament.lot-drawn',
      data: { lot: decision.seed, order: drawLot(decision.seed, state.players) },
    });
  }
  const leaders = tieRule === 'play-off' ? tableStandings(state).filter(({ rank }) => rank === 1) : [];
  const tied = leaders.length > 1 ? leaders.map(({ player }) => player) : [];
  if (sameMembers(tied, playOffEntrants(state))) return;
  decision.removePlayOff();
  if (tied.length > 0) decision.record({ type: 'tournament.fixtures-added', data: { fixtures: playOffBracket(tied) } });
  settleFixtures(decision, restoring);
}

/** Calls open fixtures, in order, to the tables that are free. A fixed table is kept for its player. */
function callToTables(decision: TournamentDecision): void {
  const { state } = decision;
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
    decision.record({ type: 'tournament.fixture-called', data: { fixture, table } });
  }
}

/**
 * Adds all that follows from a decision: fixtures that open, pass, are forfeited or are cleared, a play-off or a lot, the
 * calls to tables, and the finish. When `restoring`, a fixture that gets its earlier players back gets its result back too.
 */
export function settle(decision: TournamentDecision, { restoring = false } = {}): TournamentEvent[] {
  if (decision.state.status === 'draft') return decision.events;
  settleFixtures(decision, restoring);
  const roundsLeft = hasRoundsLeft(decision.state);
  if (roundsLeft) decision.removePlayOff();
  const playedOut =
    !roundsLeft && decision.state.fixtures.every(({ section, status }) => section === 'play-off' || status === 'done');
  if (playedOut && !isBracket(decision.state)) settleTies(decision, restoring);
  callToTables(decision);
  const finished = playedOut && decision.state.fixtures.every(({ status }) => status === 'done');
  if (finished !== (decision.state.status === 'finished'))
    decision.record({ type: finished ? 'tournament.finished' : 'tournament.reopened', data: {} });
  return decision.events;
}
