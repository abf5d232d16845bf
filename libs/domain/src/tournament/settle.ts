import { playOffBracket, type PlannedFixture } from '@scorebook/competition';
import { drawLot } from '@scorebook/ledger';
import type { TournamentDecision } from './decision';
import type { Dependents } from './dependents';
import type { TournamentEvent } from './events';
import { playOffEntrants, playOffsAmong, sameMembers } from './play-offs';
import { drawnQualifiers, placesTakenBy, qualificationsOf, standsIn, type Qualification } from './qualification';
import { settleFixtures } from './settle-fixtures';
import { scoreTeamMatches } from './settle-teams';
import { fixturesOfStage, stageView } from './stage-view';
import { currentStage, formatOf, lastRoundOf, stageIndexOf, traitsOf } from './stages';
import type { FixtureState, TournamentState } from './state';
import { callToTables } from './tables';

export interface Settling {
  /** It follows an undo, so a fixture that gets its earlier players back gets its result back too. */
  readonly restoring?: boolean;
  /** A fixture whose result has changed, and whose group is to send on whoever its table now gives. */
  readonly redrawing?: PlannedFixture;
  /** For the matches that follow a team match whose winner changes. */
  readonly policy?: Dependents['policy'];
}

/** Whether the format still has fixtures to give, such as a round to pair. */
export function hasRoundsLeft(state: TournamentState): boolean {
  return !state.closed && (formatOf(state).goesOn?.(stageView(state)) ?? traitsOf(state).continuous);
}

function isUnplayed({ status }: FixtureState): boolean {
  return status !== 'done';
}

function comesBeforePlayOffs(fixture: FixtureState): boolean {
  return isUnplayed(fixture) && fixture.section !== 'play-off';
}

function drawTheLot(decision: TournamentDecision): void {
  const { lot, nextLot } = decision.lot('ties');
  const order = drawLot(lot, decision.state.players);
  decision.record({ type: 'tournament.lot-drawn', data: { lot, nextLot, order } });
}

/** Removes those of the `held` play-offs that are no longer wanted, and adds the ones that are missing. */
function holdPlayOffs(
  decision: TournamentDecision,
  held: readonly FixtureState[],
  wanted: readonly (readonly PlannedFixture[])[],
  restoring: boolean,
): void {
  const among = (playOffs: readonly (readonly PlannedFixture[])[], playOff: readonly PlannedFixture[]): boolean =>
    playOffs.some((other) => sameMembers(playOffEntrants(other), playOffEntrants(playOff)));
  const present = playOffsAmong(held);
  const stale = present.filter((playOff) => !among(wanted, playOff)).flat();
  const fixtures = wanted.filter((playOff) => !among(present, playOff)).flat();
  for (const fixture of stale) decision.remove(fixture);
  if (fixtures.length > 0) decision.record({ type: 'tournament.fixtures-added', data: { fixtures } });
  if (stale.length + fixtures.length > 0) settleFixtures(decision, restoring);
}

/** In the last stage, a play-off is for first place and the lot for every place. */
function settleFinalTies(decision: TournamentDecision, restoring: boolean): void {
  const { state } = decision;
  const [{ tieRule }, stage] = [state.rules, currentStage(state)];
  if (tieRule === 'lot' && state.lotOrder?.length !== state.players.length) drawTheLot(decision);
  const places = tieRule === 'play-off' ? formatOf(state).standings(stageView(state)) : [];
  const leaders = places.filter(({ rank }) => rank === 1).map(({ player }) => player);
  const playOff = (): PlannedFixture[] => playOffBracket(leaders).map((each) => (stage ? { ...each, stage } : each));
  holdPlayOffs(decision, fixturesOfStage(state, stage), leaders.length > 1 ? [playOff()] : [], restoring);
}

/** Holds the play-offs and draws the lot that these groups need, and gives how they then stand. */
function settleGroupTies(
  decision: TournamentDecision,
  stage: number,
  isOpen: (group: string | undefined) => boolean,
  restoring: boolean,
): Qualification[] {
  const { state } = decision;
  const current = (): Qualification[] => qualificationsOf(decision.state, stage).filter(({ group }) => isOpen(group));
  const wanted = current().flatMap(({ group, playOffs }) =>
    playOffs.map((tied) => {
      // Nobody is in two ties at once, so the best seed's number tells this one from the others.
      const tie = `s${stage}t${state.players.findIndex((player) => tied.includes(player)) + 1}`;
      return playOffBracket(tied, tie).map((fixture) => ({ ...fixture, stage, group }));
    }),
  );
  holdPlayOffs(
    decision,
    fixturesOfStage(state, stage).filter(({ group }) => isOpen(group)),
    wanted,
    restoring,
  );
  if (current().some(({ needsLot }) => needsLot)) drawTheLot(decision);
  return current();
}

/**
 * For a stage that has a next one. Once that is drawn its qualifiers are frozen, except in a group that is being redrawn
 * or that is waiting for a play-off.
 */
function settleQualifiers(
  decision: TournamentDecision,
  stage: number,
  { restoring = false, redrawing }: Settling,
): void {
  const { state } = decision;
  const frozen = state.stages[stage + 1]?.draw?.qualifiers;
  if (!frozen) {
    const playedOut =
      state.published >= lastRoundOf(state, stage) &&
      fixturesOfStage(state, stage).every(({ section, status }) => section === 'play-off' || status === 'done');
    if (playedOut && !state.closed) settleGroupTies(decision, stage, () => true, restoring);
    return;
  }
  const open = new Set(
    [...placesTakenBy(state, stage + 1)]
      .filter(([group, advance]) => drawnQualifiers(state, stage + 1, group).length < advance)
      .map(([group]) => group),
  );
  if (redrawing && stageIndexOf(redrawing) === stage) open.add(redrawing.group);
  if (open.size === 0) return;

  const groups = settleGroupTies(decision, stage, (group) => open.has(group), restoring);
  const unchanged = groups.every(({ group, qualifiers }) => {
    const drawn = drawnQualifiers(state, stage + 1, group);
    return drawn.length === qualifiers.length && standsIn(drawn, qualifiers);
  });
  if (unchanged) return;
  const qualifiers = [...frozen.filter(({ group }) => !open.has(group)), ...groups.flatMap((each) => each.qualifiers)];
  decision.record({ type: 'tournament.stage-drawn', data: { stage: stage + 1, qualifiers } });
  settleFixtures(decision, restoring);
}

/**
 * Adds all that follows from a decision, in any format: fixtures that open, pass, are forfeited or are cleared, play-offs
 * and lots, changed qualifiers, the calls to tables, and the finish.
 */
export function settle(decision: TournamentDecision, settling: Settling = {}): TournamentEvent[] {
  if (decision.state.status === 'draft' || decision.state.cancellation) return decision.events;
  const { restoring = false } = settling;
  const last = decision.state.stages.length - 1;
  settleFixtures(decision, restoring);
  // A team match's result may open another, which a team that has left then forfeits.
  for (let seen = 0; decision.state.squads && seen < decision.events.length; settleFixtures(decision, restoring)) {
    const from = seen;
    seen = decision.events.length;
    scoreTeamMatches(decision, from, settling.policy ?? 'keep');
  }
  for (let stage = 0; stage < last; stage++) settleQualifiers(decision, stage, settling);

  const roundsLeft = hasRoundsLeft(decision.state);
  if (roundsLeft) decision.removePlayOff();
  const { state } = decision;
  const playedOut = !roundsLeft && !state.fixtureList.some(comesBeforePlayOffs);
  if (playedOut && currentStage(state) === last && !traitsOf(state).bracket) settleFinalTies(decision, restoring);
  callToTables(decision);
  const finished = playedOut && !decision.state.fixtureList.some(isUnplayed);
  if (finished !== (decision.state.status === 'finished'))
    decision.record({ type: finished ? 'tournament.finished' : 'tournament.reopened', data: {} });
  return decision.events;
}
