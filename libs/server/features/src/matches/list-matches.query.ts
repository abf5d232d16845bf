import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchQuery, MatchSummary, Page } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { pageFrom, readCursor, Views } from '../platform/views';
import { MatchSummaries, type BareSummary } from './match-summaries';
import { MATCHES } from './matches.projection';

const CURSOR = /^\d{4}-\d\d-\d\d:\d{1,15}$/;

export class ListMatches extends Query<Page<MatchSummary>> {
  constructor(readonly filter: MatchQuery) {
    super();
  }
}

function whereClause(
  { status, phase, player, kind, tournament, after }: MatchQuery,
  bind: (value: unknown) => string,
): string {
  const [day, position] = readCursor(after, CURSOR)?.split(':') ?? [];
  const conditions = [
    status && `phase ${status === 'finished' ? '=' : '<>'} 'over'`,
    phase && `phase = ${bind(phase)} ${phase === 'over' ? '' : `AND phase <> 'over'`}`,
    player && `${bind(player)} IN (first_player, second_player)`,
    kind && `kind = ${bind(kind)}`,
    tournament && `tournament = ${bind(tournament)}`,
    day && `(played_on, position) < (${bind(day)}, ${bind(position)})`,
  ];
  return conditions.filter(Boolean).join(' AND ') || 'true';
}

@QueryHandler(ListMatches)
export class ListMatchesHandler implements IQueryHandler<ListMatches> {
  constructor(
    private readonly database: Database,
    private readonly summaries: MatchSummaries,
    private readonly views: Views,
  ) {}

  async execute({ filter }: ListMatches): Promise<Page<MatchSummary>> {
    const parameters: unknown[] = [filter.limit + 1];
    const where = whereClause(filter, (value) => `$${parameters.push(value)}`);
    await this.views.current(MATCHES);
    const rows = await this.database.query<{ summary: string; cursor: string }>(
      `SELECT summary, played_on || ':' || position AS cursor FROM matches WHERE ${where} ORDER BY played_on DESC, position DESC LIMIT $1`,
      parameters,
    );
    const { items, next } = pageFrom(rows, filter.limit, ({ cursor }) => cursor);
    const bare = items.map(({ summary }) => JSON.parse(summary) as BareSummary);
    return { items: bare.map(await this.summaries.namer(bare)), next };
  }
}
