import type { Stage, Traits } from '@scorebook/contracts';
import {
  currentStage,
  fixturesOfStage,
  formatOf,
  hasBegun,
  lastRoundOf,
  placesTakenBy,
  playersOf,
  stageIndexOf,
  traitsOf,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';

export function traitsView(state: TournamentState, stage: number): Traits {
  const traits = traitsOf(state, stage);
  return {
    ...traits,
    trf: traits.trf && !state.partners,
    tieRules: traits.tieRules.filter((rule) => !state.squads || rule !== 'play-off'),
  };
}

function isInGroupOf(fixture: FixtureState, stage: number): boolean {
  return fixture.group !== undefined && stageIndexOf(fixture) === stage;
}

function groupsOf(state: TournamentState, stage: number): Stage['groups'] {
  const groupOf = new Map<string | null, string>();
  for (const fixture of state.fixtureList.where(isInGroupOf, stage)) {
    if (fixture.group) for (const player of playersOf(state, fixture)) groupOf.set(player, fixture.group);
  }
  if (groupOf.size === 0) return [];
  const members = new Map([...groupOf.values()].map((name) => [name, [] as string[]]));
  for (const player of state.players) members.get(groupOf.get(player) ?? '')?.push(player);
  const taken = placesTakenBy(state, stage + 1);
  return [...members].map(([name, players]) => ({ name, players, advance: taken.get(name) ?? 0 }));
}

function roundsOf(state: TournamentState, stage: number): Stage['rounds'] {
  const planned = state.status === 'draft' && formatOf(state).roundsByStage?.(state.players.length, state.rules);
  if (!planned) return { first: state.stages[stage]?.firstRound ?? 1, last: lastRoundOf(state, stage) };
  const before = planned.slice(0, stage).reduce((sum, rounds) => sum + rounds, 0);
  return { first: before + 1, last: before + (planned[stage] ?? 0) };
}

/** `begun` has the ids of the matches that are being played online. */
export function stageViews(state: TournamentState, begun: ReadonlySet<string>): Stage[] {
  const started = state.status !== 'draft';
  return state.stages.map(({ format }, stage) => ({
    format,
    traits: traitsView(state, stage),
    rounds: roundsOf(state, stage),
    drawn: started && stage <= currentStage(state),
    begun: fixturesOfStage(state, stage).some((fixture) => hasBegun(fixture, begun)),
    groups: groupsOf(state, stage),
  }));
}
