import { Global, Injectable, Module } from '@nestjs/common';
import { guestId, personsIn, tournament, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { UnitOfWork } from '@scorebook/server-kernel';
import { TournamentHistory } from '@scorebook/server-people';
import { ArrayOverlap, Raw } from 'typeorm';
import { TournamentEntity } from './tournament.entity';
import { TOURNAMENTS } from './tournaments.projection';

@Injectable()
class ProjectedTournamentHistory implements TournamentHistory {
  readonly projection = TOURNAMENTS;

  constructor(private readonly database: Database) {}

  fieldsWithGuests(): Promise<{ id: string; players: string[] }[]> {
    // Raw: the test is an expression on each element.
    return this.database.query(
      `SELECT id, players FROM tournaments WHERE EXISTS (SELECT FROM unnest(players) player WHERE starts_with(player, $1))`,
      [guestId('')],
    );
  }

  async enteredBy(unit: UnitOfWork, ids: readonly string[]): Promise<TournamentState[]> {
    const candidates = await this.database.repository(TournamentEntity).pick(['id'], {
      where: [
        { summary: Raw((summary) => `CAST(${summary} AS json) ->> 'status' <> 'finished'`) },
        { players: ArrayOverlap(ids) },
      ],
      order: { position: 'ASC' },
    });
    const found: TournamentState[] = [];
    for (const candidate of candidates) {
      const state = await unit.load(tournament, candidate.id);
      if (state && personsIn(state).some((person) => ids.includes(person))) found.push(state);
    }
    return found;
  }
}

/** Global, since the people feature declares the port and cannot import this library. */
@Global()
@Module({
  providers: [{ provide: TournamentHistory, useClass: ProjectedTournamentHistory }],
  exports: [TournamentHistory],
})
export class TournamentHistoryModule {}
