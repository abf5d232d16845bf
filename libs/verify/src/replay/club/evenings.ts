import type { Placing } from '@scorebook/competition';
import { placingsOf, type SeasonFacts, type TournamentState } from '@scorebook/domain';

/** How a tournament stood for the seasons from this position on. */
interface Spell {
  readonly position: number;
  readonly finished: TournamentState | null;
  readonly cancelled: boolean;
  placings?: Placing[];
}

/** The final places that each tournament has had. They are worked out only when a season asks. */
export class Evenings {
  private readonly spells = new Map<string, Spell[]>();

  note(state: TournamentState, position: number): void {
    const cancelled = state.cancellation !== null;
    const finished = state.status === 'finished' && !cancelled ? state : null;
    const spells = this.spells.get(state.id) ?? [];
    const last = spells.at(-1);
    if (!finished && !last?.finished && cancelled === (last?.cancelled ?? false)) return;
    spells.push({ position, finished, cancelled });
    this.spells.set(state.id, spells);
  }

  /** The positions at which the places of any of these may have changed. */
  changes(ids: readonly string[]): number[] {
    return ids.flatMap((id) => this.spells.get(id) ?? []).map(({ position }) => position);
  }

  /** The positions at which any of these was cancelled or reinstated. */
  cancellations(ids: readonly string[]): number[] {
    return ids.flatMap((id) => {
      const spells = this.spells.get(id) ?? [];
      return spells.flatMap(({ cancelled, position }, at) =>
        cancelled === (spells[at - 1]?.cancelled ?? false) ? [] : position,
      );
    });
  }

  finished(ids: readonly string[], through: number): SeasonFacts['evenings'] {
    return ids.flatMap((tournament) => {
      const spell = this.spellOf(tournament, through);
      if (!spell?.finished) return [];
      return { tournament, kind: spell.finished.kind, placings: (spell.placings ??= placingsOf(spell.finished)) };
    });
  }

  cancelled(ids: readonly string[], through: number): string[] {
    return ids.filter((id) => this.spellOf(id, through)?.cancelled);
  }

  private spellOf(id: string, through: number): Spell | undefined {
    return this.spells.get(id)?.findLast(({ position }) => position <= through);
  }
}
