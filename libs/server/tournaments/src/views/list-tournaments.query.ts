import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page, PageQuery, TournamentSummary } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { pageFrom, POSITION_CURSOR, readCursor } from '@scorebook/server-kernel';
import { TournamentViews, type TournamentRow } from './tournament-views';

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
    const rows = await this.database.query<Pick<TournamentRow, 'position' | 'summary'>>(
      `SELECT position, summary FROM tournaments WHERE position < $1 ORDER BY position DESC LIMIT $2`,
      [readCursor(after, POSITION_CURSOR) ?? Number.MAX_SAFE_INTEGER, limit + 1],
    );
    const { items, next } = pageFrom(rows, limit, ({ position }) => String(position));
    return { items: await this.tournaments.summaries(items), next };
  }
}
