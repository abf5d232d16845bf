import { Global, Injectable, Module } from '@nestjs/common';
import { guestId, tournament, type Standing, type TournamentState } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { UnitOfWork } from '@scorebook/server-kernel';
import { inTurns, TournamentHistory } from '@scorebook/server-people';
import { Raw } from 'typeorm';
import { TournamentEntity } from './tournament.entity';
import { TOURNAMENTS } from './tournaments.projection';

@Injectable()
class ProjectedTournamentHistory implements TournamentHistory {
  readonly projection = TOURNAMENTS;

  constructor(private readonly database: Database) {}

  async fieldsWithGuests(): Promise<{ id: string; players: string[] }[]> {
    // Raw: the standings come as text, so that a large archive is parsed in steps and holds up no request.
    const rows = await this.database.query<RawRow<TournamentEntity, 'id' | 'standings'>>(
      `SELECT id, standings FROM tournaments WHERE strpos(standings, $1) > 0`,
      [guestId('')],
    );
    const fields: { id: string; players: string[] }[] = [];
    await inTurns(rows, ({ id, standings }) => {
      fields.push({ id, players: (JSON.parse(standings) as Standing[]).map(({ player }) => player) });
    });
    return fields;
  }

  async enteredBy(unit: UnitOfWork, ids: readonly string[]): Promise<TournamentState[]> {
    const candidates = await this.database.repository(TournamentEntity).pick(['id'], {
      where: [
        { summary: Raw((summary) => `CAST(${summary} AS json) ->> 'status' <> 'finished'`) },
        {
          standings: Raw(
            (standings) =>
              `EXISTS (SELECT FROM unnest(CAST(:ids AS text[])) player WHERE strpos(${standings}, player) > 0)`,
            { ids },
          ),
        },
      ],
      order: { position: 'ASC' },
    });
    const found: TournamentState[] = [];
    for (const candidate of candidates) {
      const state = await unit.load(tournament, candidate.id);
      if (state && ids.some((id) => state.players.includes(id))) found.push(state);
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
