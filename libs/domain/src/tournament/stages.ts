import type { PlannedFixture } from '@scorebook/competition';
import { findFormat, type AnyFormat } from '@scorebook/formats';
import type { Traits } from '@scorebook/formats-core';
import type { TournamentState } from './state';

/** For a format that the log has recorded, where not knowing it is a fault and not a refusal. */
export function recordedFormat(id: string): AnyFormat {
  const format = findFormat(id);
  if (!format)
    throw new Error(
      `The log holds a tournament of format ${id}, which this Scorebook does not know. Upgrade to read it.`,
    );
  return format;
}

/** The format of each stage, from the first. */
export function stageFormats(first: AnyFormat): AnyFormat[] {
  return first.next ? [first, ...stageFormats(first.next)] : [first];
}

export function stageIndexOf({ stage = 0 }: Pick<PlannedFixture, 'stage'>): number {
  return stage;
}

/** The index of the latest stage that has been drawn. */
export function currentStage({ stages }: TournamentState): number {
  return Math.max(
    0,
    stages.findLastIndex(({ draw }) => draw !== null),
  );
}

export function stageOfRound({ stages }: TournamentState, round: number): number {
  return Math.max(
    0,
    stages.findLastIndex(({ firstRound }) => firstRound <= round),
  );
}

export function lastRoundOf({ stages, rules }: TournamentState, stage: number): number {
  return (stages[stage + 1]?.firstRound ?? rules.rounds + 1) - 1;
}

export function formatOf(state: TournamentState, stage = currentStage(state)): AnyFormat {
  return recordedFormat(state.stages[stage]?.format ?? state.format);
}

export function traitsOf(state: TournamentState, stage = currentStage(state)): Traits {
  return formatOf(state, stage).traits(state.rules);
}

/** Of the stage that the fixture belongs to. */
export function traitsAt(state: TournamentState, fixture: PlannedFixture): Traits {
  return traitsOf(state, stageIndexOf(fixture));
}
