import { Injectable } from '@nestjs/common';
import { congress, leaveCongress, refuseForCongress, type CongressState } from '@scorebook/congress';
import { tournament } from '@scorebook/domain';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import { TournamentWriter } from '@scorebook/server-tournaments';

@Injectable()
export class CongressWriter {
  constructor(private readonly tournaments: TournamentWriter) {}

  async load(unit: UnitOfWork, id: string): Promise<CongressState> {
    const state = await unit.load(congress, id);
    return state && !state.dissolved ? state : accepted<CongressState>(refuseForCongress('congress-not-found'));
  }

  /** Makes lone tournaments of its sections, but for those that are kept. */
  async release(unit: UnitOfWork, { sections }: CongressState, kept: readonly string[] = []): Promise<void> {
    for (const { tournament: id } of sections) {
      const state = kept.includes(id) ? null : await unit.load(tournament, id);
      if (state && state.status !== 'discarded') await this.tournaments.record(unit, id, leaveCongress(state));
    }
  }
}
