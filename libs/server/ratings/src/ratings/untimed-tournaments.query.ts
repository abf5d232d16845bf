import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Speed, UntimedTournaments } from '@scorebook/contracts';
import { streamOf, tournament } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { dayOfTurn } from '@scorebook/ratings';
import { Texts, Views } from '@scorebook/server-kernel';
import { RESULTS } from './results.projection';

interface Row {
  readonly id: string;
  readonly kind: string;
  readonly speed: Speed | null;
  readonly matches: number;
  readonly turn: string;
}

export class ListUntimedTournaments extends Query<UntimedTournaments> {}

@QueryHandler(ListUntimedTournaments)
export class ListUntimedTournamentsHandler implements IQueryHandler<ListUntimedTournaments> {
  constructor(
    private readonly database: Database,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute(): Promise<UntimedTournaments> {
    await this.views.current(RESULTS);
    // Raw: counts over a join.
    const rows = await this.database.query<Row>(
      `SELECT tournament AS id, kind, speed, count(*)::int AS matches, max(turn) AS turn
       FROM results JOIN speeds_apart ON starts_with(pool, kind || '/')
       WHERE rated AND NOT timed AND tournament IS NOT NULL GROUP BY tournament, kind, speed ORDER BY max(turn) DESC`,
    );
    const names = await this.texts.find<string>(rows.map(({ id }) => streamOf(tournament, id)));
    return {
      items: rows.map(({ turn, ...row }) => ({
        ...row,
        name: names.get(streamOf(tournament, row.id)) ?? '',
        playedOn: dayOfTurn(turn),
      })),
    };
  }
}
