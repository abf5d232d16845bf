import { Global, Injectable, Module } from '@nestjs/common';
import { guestId, tournament, type Standing, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { UnitOfWork } from '@scorebook/server-kernel';
import { inTurns, TournamentHistory } from '@scorebook/server-people';
import { TOURNAMENTS } from './tournaments.projection';

@Injectable()
class ProjectedTournamentHistory implements TournamentHistory {
  readonly projection = TOURNAMENTS;

  constructor(private readonly database: Database) {}

  async fieldsWithGuests(): Promise<{ id: string; players: string[] }[]> {
    const rows = await this.database.query<{ id: string; standings: string }>(
      `SELECT id, standings FROM tournaments WHERE strpos(standings, $1) > 0`,
      [guestId('')],
    );
    const fields: { id: string; players: string[] }[] = [];
    await inTurns(this.database, rows, ({ id, standings }) => {
      fields.push({ id, players: (JSON.parse(standings) as Standing[]).map(({ player }) => player) });
    });
    return fields;
  }

  async enteredBy(unit: UnitOfWork, ids: readonly string[]): Promise<TournamentState[]> {
    const candidates = await this.database.query<{ id: string }>(
      `SELECT id FROM tournaments WHERE summary::json ->> 'status' <> 'finished'
         OR EXISTS (SELECT FROM unnest($1::text[]) player WHERE strpos(standings, player) > 0) ORDER BY position`,
      [ids],
    );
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
