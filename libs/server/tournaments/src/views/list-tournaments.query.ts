import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page, PageQuery, TournamentSummary } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { pageFrom, POSITION_CURSOR, readCursor } from '@scorebook/server-kernel';
import { LessThan } from 'typeorm';
import { TournamentViews } from './tournament-views';
import { TournamentEntity } from './tournament.entity';

export class ListTournaments extends Query<Page<TournamentSummary>> {
  constructor(readonly page: PageQuery) {
    super();
  }
}

@QueryHandler(ListTournaments)
export class ListTournamentsHandler implements IQueryHandler<ListTournaments> {
  constructor(
    private readonly database: Database,
    private readonly tournaments: TournamentViews,
  ) {}

  async execute({ page: { limit, after } }: ListTournaments): Promise<Page<TournamentSummary>> {
    await this.tournaments.current();
    const cursor = readCursor(after, POSITION_CURSOR);
    const rows = await this.database.repository(TournamentEntity).pick(['position', 'summary'], {
      where: cursor === null ? {} : { position: LessThan(Number(cursor)) },
      order: { position: 'DESC' },
      take: limit + 1,
    });
    const { items, next } = pageFrom(rows, limit, ({ position }) => String(position));
    return { items: await this.tournaments.summaries(items), next };
  }
}
