import type { Traits } from '@scorebook/formats-core';
import type { BySeat } from '@scorebook/games-core';
import type { TournamentDecision } from './decision';
import { personsOf } from './entrants';
import { sameMembers } from './play-offs';
import { annulledPlayers } from './stage-view';
import { stageIndexOf, traitsOf } from './stages';
import { findFixture, hasLeft, playerDue, standsAlone, type FixtureState, type TournamentState } from './state';
import { defaultOf, matchAbove } from './team-matches';

type Due = BySeat<string | null | undefined>;

/** The final is played again only if its unbeaten player lost it. */
function isNeedless(state: TournamentState, { resets }: FixtureState): boolean {
  const final = resets === undefined ? undefined : findFixture(state, resets);
  return !!final?.sent && final.sent.winner === playerDue(state, final, 0);
}

function dueIn(state: TournamentState, fixture: FixtureState): Due {
  const [first, second] = [
    playerDue(state, fixture, 0),
    isNeedless(state, fixture) ? null : playerDue(state, fixture, 1),
  ];
  // Nobody plays against their own other entry.
  if (first && second && personsOf(state, first)[0] === personsOf(state, second)[0])
    return hasLeft(state, first) ? [null, second] : [first, null];
  return [first, second];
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

interface Context {
  readonly annulled: ReadonlySet<unknown>;
  /** By stage. */
  readonly traits: readonly Traits[];
  readonly restoring: boolean;
}

/** Brings one fixture into line with its sources and its players. Each step reads what the one before has left. */
function settleFixture(decision: TournamentDecision, id: string, { annulled, traits, restoring }: Context): void {
  const step = (act: (fixture: FixtureState, state: TournamentState) => unknown): void => {
    const fixture = findFixture(decision.state, id);
    if (fixture) act(fixture, decision.state);
  };
  const calledOff = (fixture: FixtureState, state: TournamentState): boolean =>
    fixture.section === 'board'
      ? defaultOf(matchAbove(state, fixture)) !== undefined
      : fixture.section === 'main' &&
        (dueIn(state, fixture).some((player) => annulled.has(player)) ||
          (state.closed && fixture.round > state.published));

  step((fixture, state) => {
    if (fixture.status === 'waiting') return;
    const stale =
      fixture.passed === 'cancelled'
        ? !calledOff(fixture, state)
        : !sameMembers(fixture.seated ?? [], dueIn(state, fixture));
    // A team match that has boards is forfeited instead, so that its games stay.
    if (stale || (fixture.status === 'open' && !fixture.team?.boards && calledOff(fixture, state)))
      decision.clear(fixture);
  });
  step((fixture, state) => {
    if (fixture.status !== 'waiting') return;
    const [first = null, second = null] = dueIn(state, fixture);
    if (calledOff(fixture, state))
      decision.record({
        type: 'tournament.fixture-passed',
        data: { fixture: id, players: [first, second], how: 'cancelled' },
      });
    else if (traits[stageIndexOf(fixture)]?.bracket || fixture.section !== 'main' || fixture.round <= state.published)
      seat(decision, fixture, dueIn(state, fixture), restoring);
  });
  step((fixture, state) => {
    // Where rounds are paired, the arbiter chooses between a forfeit and pairing the round again.
    if (fixture.status !== 'open' || (traits[stageIndexOf(fixture)]?.paired && fixture.section === 'main')) return;
    if (!defaultOf(fixture) && fixture.seated?.some((player) => hasLeft(state, player)))
      decision.forfeit(fixture, (player) => hasLeft(state, player));
  });
}

/**
 * False only where `settleFixture` would do nothing, which is so for nearly all of a large tournament. Rounds after
 * `reached` wait, and the players in `gone` have left.
 */
function mayChange(fixture: FixtureState, reached: number, ...gone: string[]): boolean {
  const { sources, seated, status, passed, section, round } = fixture;
  if (!standsAlone(fixture) || passed === 'cancelled') return true;
  const due = sources.map((source) => (source && 'player' in source ? source.player : null));
  if (status !== 'done' && gone.some((player) => due.includes(player))) return true;
  return status === 'waiting' ? section !== 'main' || round <= reached : !sameMembers(seated ?? [], due);
}

/** Opens, passes, forfeits and clears fixtures. When `restoring`, one that gets its earlier players back gets its result too. */
export function settleFixtures(decision: TournamentDecision, restoring: boolean): void {
  const { state } = decision;
  const context = {
    annulled: annulledPlayers(state),
    traits: state.stages.map((_, stage) => traitsOf(state, stage)),
    restoring,
  };
  const reached = context.traits.some(({ bracket }) => bracket) ? Infinity : state.published;
  const gone = state.players.filter((player) => hasLeft(state, player));
  const unsettled = state.closed ? state.fixtures : state.fixtureList.where(mayChange, reached, ...gone);
  for (const { id } of unsettled) settleFixture(decision, id, context);
}
