import type { PlannedFixture } from '@scorebook/competition';
import type { Qualifier } from './events';
import type { TournamentSetup } from './rules';
import { recordedFormat, stageFormats } from './stages';
import type { StageState, TournamentState } from './state';

export function unplannedStages({ format }: TournamentSetup): StageState[] {
  return stageFormats(recordedFormat(format)).map(({ id }, index) => ({
    format: id,
    firstRound: index === 0 ? 1 : Infinity,
    draw: null,
  }));
}

/** A later stage begins with the round of its first planned fixture. */
export function plannedStages({ stages }: TournamentState, fixtures: readonly PlannedFixture[]): StageState[] {
  return stages.map((own, index) => {
    const first = index > 0 && fixtures.find(({ stage }) => stage === index);
    return first ? { ...own, firstRound: first.round } : own;
  });
}

export function withStageDrawn(
  { stages, entries }: TournamentState,
  stage: number,
  qualifiers: readonly Qualifier[],
): StageState[] {
  return stages.map((own, index) =>
    index === stage ? { ...own, draw: { qualifiers, entries: own.draw?.entries ?? entries } } : own,
  );
}
