import type { PlannedFixture } from '@scorebook/competition';
import { formatOf, freeBye, readmitter, stageView, type PlayerEntered, type TournamentState } from '@scorebook/domain';
import type { Step } from './step';

/** A late entry, for the events that give it its games. */
export interface Admitted extends PlayerEntered {
  readonly before: TournamentState;
  readonly fixtures?: readonly PlannedFixture[];
}

/** The place in the seeding and the credited byes both bear on every later pairing. */
export function checkEntry(step: Step, entered: PlayerEntered): Admitted {
  const { before } = step;
  const { freeSlots, lateEntry } = formatOf(before);
  const admission = freeSlots ? {} : lateEntry?.(stageView(before), entered.player, entered.rating);
  const { index = before.players.length, credits = 0, fixtures } = admission ?? {};
  if (!admission || index !== entered.index || credits !== entered.credits) step.differs('wrong-admission');
  return { ...entered, before, fixtures };
}

export function checkSlot(step: Step, fixture: string, player: string, admitted: Admitted | undefined): void {
  if (admitted?.player !== player) return step.differs('wrong-admission');
  const { before, follows } = admitted;
  const slotWith = (begun: ReadonlySet<string>): string | undefined => {
    if (follows === undefined) return freeBye(step.before, begun)?.fixture.id;
    const readmission = readmitter(before, begun)(follows);
    return readmission.ok ? readmission.value.fixture.id : undefined;
  };
  // The tick list enters a player without asking which matches have begun online.
  if (slotWith(step.begunAmong(before.fixtures)) !== fixture && slotWith(new Set()) !== fixture)
    step.differs('wrong-admission');
}
