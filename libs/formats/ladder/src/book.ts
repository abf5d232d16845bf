export interface Challenge {
  readonly number: number;
  readonly challenger: string;
  readonly defender: string;
  readonly madeAt: string;
  /** The last on which it can be answered and played. */
  readonly lastDay: string;
  /** Its fixture, once it has been accepted. */
  readonly game: string | null;
  /** Its game was opened again on this day, and it has had no new deadline since. */
  readonly reopenedOn?: string;
}

export type Change =
  | { readonly type: 'joined' | 'left'; readonly player: string }
  /** The result is read from the fixture, so a correction takes the place of the first result. */
  | { readonly type: 'game'; readonly game: string; readonly challenge: Challenge }
  | { readonly type: 'idleness' | 'refusal'; readonly player: string; readonly rungs: number }
  | { readonly type: 'set'; readonly player: string; readonly rung: number };

/** Something that may move players. Its number stays the same when earlier steps are taken back. */
export type Step = Change & { readonly number: number; readonly day: string };

/** What a ladder keeps of its events. The rungs are worked out from it. */
export interface Book {
  readonly start: { readonly order: readonly string[]; readonly day: string };
  /** In the order in which they were recorded. */
  readonly steps: readonly Step[];
  readonly stepsTaken: number;
  /** Those that wait for an answer or for a result. */
  readonly open: readonly Challenge[];
  readonly challengesMade: number;
  readonly idleDays: number;
  /** Idleness has been dealt with up to this day, by that span. */
  readonly idleThrough: string;
  /** The day on which it was started or resumed. Null once it is closed. */
  readonly runsSince: string | null;
}

export function involves({ challenger, defender }: Challenge, player: string): boolean {
  return challenger === player || defender === player;
}

export function isUndoable(step: Step): step is Step & { readonly player: string } {
  return step.type === 'idleness' || step.type === 'refusal' || step.type === 'set';
}
