import type { PlannedFixture } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import type { EntryStatus, Outcome, Stage } from './stage';

/** An event's instant, and its day on the club's calendar. */
export interface When {
  readonly at: string;
  readonly day: string;
}

interface Told<Name extends string, Data = unknown> {
  readonly type: `tournament.${Name}`;
  readonly data: Data;
}

interface OfFixture {
  readonly fixture: string;
}

/** The events of a tournament that a format can rely on. A fold is given the others too, and passes over them. */
export type StageEvent =
  | Told<'player-entered', { readonly player: string }>
  | Told<'entry-changed', { readonly player: string; readonly status?: EntryStatus }>
  | Told<'fixtures-added', { readonly fixtures: readonly PlannedFixture[] }>
  | Told<'fixture-opened', OfFixture & { readonly players: BySeat<string>; readonly match: string }>
  | Told<'result-recorded', OfFixture & Outcome & { readonly source: string }>
  | Told<'deadline-set', OfFixture & { readonly deadline: string }>
  | Told<'fixture-passed' | 'fixture-cleared' | 'fixture-removed' | 'result-undone' | 'result-reported', OfFixture>
  | Told<'rules-changed' | 'closed' | 'finished' | 'reopened' | 'cancelled' | 'reinstated'>;

/** State of a format's own, for what depends on the order or the time of events. `stage` is as the event left it. */
export interface Fold<Own, State, Event = never> {
  /** At the draw. */
  start(stage: Stage<Own>, when: When): State;
  evolve(state: State, event: StageEvent | Event, stage: Stage<Own>, when: When): State;
}

/** Undefined until the draw. The fold must be that of the stage's format. */
export function progressOf<Own, State, Event>(stage: Stage, _fold: Fold<Own, State, Event>): State | undefined {
  return stage.progress as State | undefined;
}
