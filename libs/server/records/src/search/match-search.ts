import { Injectable } from '@nestjs/common';
import type { MatchFilter, MatchQuery, Page } from '@scorebook/contracts';
import { tournament } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { pageFrom, readCursor, refusal, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { firstKeyFrom, keysOutlasting, MATCHES, UNDATED, type BareSummary } from '@scorebook/server-play';

const CURSOR = /^\d{4}(-\d\d){0,2}:\d{1,15}$/;

type Bind = (value: unknown) => string;

function resultCondition({ result, player }: MatchFilter, ids: readonly string[], bind: Bind): string | undefined {
  if (result !== 'won' && result !== 'lost') return result && `outcome = ${bind(result)}`;
  if (!player) throw refusal('invalid-request', { problems: `result=${result} needs a player` });
  const [asFirst, asSecond] = result === 'won' ? ['first', 'second'] : ['second', 'first'];
  return `outcome = CASE WHEN first_player = ANY(${bind(ids)}) THEN '${asFirst}' ELSE '${asSecond}' END`;
}

function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

@Injectable()
export class MatchSearch {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  /** The most recently played first. */
  async page(query: MatchQuery): Promise<Page<BareSummary>> {
    const { status, phase, player, kind, variant, event, from, to, after, limit } = query;
    const parameters: unknown[] = [limit + 1];
    const bind: Bind = (value) => `$${parameters.push(value)}`;
    const [day, position] = readCursor(after, CURSOR)?.split(':') ?? [];
    const ids = player ? await this.people.idsOf(player) : [];
    const opponents = query.opponent ? await this.people.idsOf(query.opponent) : [];
    if (query.opponent && !player) throw refusal('invalid-request', { problems: 'opponent needs a player' });
    const conditions = [
      status && `phase ${status === 'finished' ? '=' : '<>'} 'over'`,
      // Said twice, so that the small index of unfinished matches is used.
      phase && `phase = ${bind(phase)} ${phase === 'over' ? '' : `AND phase <> 'over'`}`,
      player && `(${ids.map((id) => `${bind(id)} IN (first_player, second_player)`).join(' OR ')})`,
      query.opponent &&
        `CASE WHEN first_player = ANY(${bind(ids)}) THEN second_player ELSE first_player END = ANY(${bind(opponents)})`,
      kind && `kind = ${bind(kind)}`,
      variant && `variant = ${bind(variant)}`,
      query.tournament && `tournament = ${bind(query.tournament)}`,
      event && (await this.eventCondition(event, bind)),
      from && `played_on >= ${bind(firstKeyFrom(from))}`,
      to &&
        `played_on > ${bind(UNDATED)} AND played_on < ${bind(`${to}~`)} AND played_on <> ALL(${bind(keysOutlasting(to))})`,
      resultCondition(query, ids, bind),
      day && `(played_on, position) < (${bind(day)}, ${bind(position)})`,
    ];
    await this.views.current(MATCHES);
    const rows = await this.database.query<{ summary: string; cursor: string }>(
      `SELECT summary, played_on || ':' || position AS cursor FROM matches WHERE ${conditions.filter(Boolean).join(' AND ') || 'true'}
       ORDER BY played_on DESC, position DESC LIMIT $1`,
      parameters,
    );
    const { items, next } = pageFrom(rows, limit, ({ cursor }) => cursor);
    return { items: items.map(({ summary }) => JSON.parse(summary) as BareSummary), next };
  }

  /** Names are compared here, since the database's idea of case and accents depends on how it was set up. */
  private async eventCondition(event: string, bind: Bind): Promise<string> {
    const fits = (name: string): boolean => searchable(name).includes(searchable(event));
    const tournaments = await this.database.query<{ id: string; value: string }>(
      `SELECT id, value FROM tournaments JOIN texts ON key = $1 || id`,
      [`${tournament.category}:`],
    );
    const tags = await this.database.query<{ event: string }>(`SELECT DISTINCT event FROM file_events`);
    const ids = tournaments.filter(({ value }) => fits(JSON.parse(value) as string)).map(({ id }) => id);
    return `(tournament = ANY(${bind(ids)}) OR id IN (SELECT match_id FROM file_events WHERE event = ANY(${bind(tags.map((tag) => tag.event).filter(fits))})))`;
  }
}
