import { findFixture, stageView, type TournamentEvent, type TournamentState } from '@scorebook/domain';
import { ladder, positionOf, type Position } from '@scorebook/formats-ladder';

/** A ladder runs for years, so playing it through from its start for each challenge would take minutes. */
export class LadderMemory {
  private last: Position | null = null;

  /** Null for another format, and before the start. */
  positionIn(state: TournamentState): Position | null {
    return (this.last = state.format === ladder.id ? positionOf(stageView(state), this.last) : null);
  }

  /** A change of the rules, or of a game that is over, can change all that followed. */
  follow(before: TournamentState, { type, data }: TournamentEvent): void {
    if (!this.last) return;
    const corrects = 'fixture' in data && findFixture(before, data.fixture)?.status === 'done';
    if (corrects || type === 'tournament.rules-changed') this.last = null;
  }
}
