import {
  currentStage,
  depthsOf,
  fixturesOfRound,
  stageOfRound,
  traitsOf,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';

/** The last round after which standings can be asked for. */
export function lastRoundReached(state: TournamentState): number {
  return traitsOf(state).bracket ? Math.max(0, ...depthsOf(state).values()) : state.published;
}

/** How many published rounds have all their results. None where games keep to no rounds. */
export function completeRounds(state: TournamentState): number {
  const { bracket, anyOrder, continuous } = traitsOf(state, 0);
  if (bracket || anyOrder || continuous) return 0;
  const underWay = fixturesOfRound(state, state.published).some(({ status }) => status !== 'done');
  return state.published - Number(underWay && state.published > 0);
}

/**
 * Whether the event made a round's table public. That is when the next round or stage was published, or the tournament
 * finished. Where no rounds are published, it is when the round's last result came in.
 */
export function closesRound(
  before: TournamentState,
  { type }: TournamentEvent,
  after: TournamentState,
  round: number,
): boolean {
  const { bracket, anyOrder } = traitsOf(after, stageOfRound(after, round));
  if (bracket || anyOrder) {
    if (!/\.(result-recorded|fixture-passed|team-match-scored)$/.test(type)) return false;
    const depths = depthsOf(after);
    return after.fixtures.every(({ id, status }) => status === 'done' || (depths.get(id) ?? 0) > round);
  }
  if (type === 'tournament.finished' || currentStage(after) > currentStage(before)) return after.published === round;
  return type === 'tournament.round-published' && before.published === round && after.published > round;
}
