import { Injectable } from '@nestjs/common';
import type { MatchFilter, MatchQuery, Page } from '@scorebook/contracts';
import { tournament, UNDATED } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { computerId, LEVELS } from '@scorebook/games-core';
import { pageFrom, readCursor, refusal, Views, type TextEntity } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import {
  firstKeyFrom,
  keysOutlasting,
  MatchEntity,
  MATCHES,
  type BareSummary,
  type FileEventEntity,
} from '@scorebook/server-play';
import { TOURNAMENTS, type TournamentEntity } from '@scorebook/server-tournaments';
import { And, Any, Equal, LessThan, MoreThan, MoreThanOrEqual, Not, Raw, type FindOptionsWhere } from 'typeorm';

const CURSOR = /^\d{4}(-\d\d){0,2}:\d{1,15}$/;

/** A list is met if any of its members is. */
type Condition = FindOptionsWhere<MatchEntity> | FindOptionsWhere<MatchEntity>[];

const COMPUTER = Any(LEVELS.map(computerId));
const PRACTICE: Readonly<Record<NonNullable<MatchFilter['practice']>, Condition>> = {
  only: [{ firstPlayer: COMPUTER }, { secondPlayer: COMPUTER }],
  without: { firstPlayer: Not(COMPUTER), secondPlayer: Not(COMPUTER) },
};

function resultCondition(result: NonNullable<MatchFilter['result']>, ids: readonly string[]): Condition {
  if (result !== 'won' && result !== 'lost') return { outcome: result };
  if (ids.length === 0) throw refusal('invalid-request', { problems: `result=${result} needs a player` });
  const [asFirst, asSecond] = result === 'won' ? (['first', 'second'] as const) : (['second', 'first'] as const);
  return [
    { firstPlayer: Any(ids), outcome: asFirst },
    { firstPlayer: Not(Any(ids)), outcome: asSecond },
  ];
}

function opponentCondition(ids: readonly string[], opponents: readonly string[]): Condition {
  return [{ firstPlayer: Any(ids), secondPlayer: Any(opponents) }, { firstPlayer: And(Not(Any(ids)), Any(opponents)) }];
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
    const { status, phase, player, kind, variant, event, from, to, result, after, limit } = query;
    const [day, position] = readCursor(after, CURSOR)?.split(':') ?? [];
    const ids = player ? await this.people.idsOf(player) : [];
    const opponents = query.opponent ? await this.people.idsOf(query.opponent) : [];
    if (query.opponent && !player) throw refusal('invalid-request', { problems: 'opponent needs a player' });
    const conditions: (Condition | '' | undefined)[] = [
      status && { phase: status === 'finished' ? 'over' : Not('over') },
      // `Not('over')` adds nothing to the meaning, but lets the planner use the small index of unfinished matches.
      phase && { phase: phase === 'over' ? phase : And(Equal(phase), Not('over')) },
      player && ids.flatMap((id) => [{ firstPlayer: id }, { secondPlayer: id }]),
      query.opponent && opponentCondition(ids, opponents),
      kind && { kind },
      variant && { variant },
      query.tournament && { tournament: query.tournament },
      query.practice && PRACTICE[query.practice],
      event && (await this.eventCondition(event)),
      from && { playedOn: MoreThanOrEqual(firstKeyFrom(from)) },
      to && { playedOn: And(MoreThan(UNDATED), LessThan(`${to}~`), Not(Any(keysOutlasting(to)))) },
      result && resultCondition(result, ids),
    ];
    const search = this.database.repository(MatchEntity).createQueryBuilder('m');
    for (const condition of conditions) if (condition) search.andWhere(condition);
    if (day) search.andWhere('(m.playedOn, m.position) < (:day, :position)', { day, position });
    search.orderBy({ 'm.playedOn': 'DESC', 'm.position': 'DESC' }).limit(limit + 1);
    await this.views.current(MATCHES);
    const { items, next } = pageFrom(await search.getMany(), limit, (row) => `${row.playedOn}:${row.position}`);
    return { items: items.map(({ summary }) => summary), next };
  }

  /** Names are compared here, since the database's idea of case and accents depends on how it was set up. */
  private async eventCondition(event: string): Promise<Condition> {
    const fits = (name: string): boolean => searchable(name).includes(searchable(event));
    await this.views.current(TOURNAMENTS);
    // Raw: a join on a computed key, and a DISTINCT over every imported match.
    const tournaments = await this.database.query<RawRow<TournamentEntity & TextEntity, 'id' | 'value'>>(
      `SELECT id, value FROM tournaments JOIN texts ON key = $1 || id`,
      [`${tournament.category}:`],
    );
    const tags = await this.database.query<RawRow<FileEventEntity, 'event'>>(`SELECT DISTINCT event FROM file_events`);
    const ids = tournaments.filter(({ value }) => fits(JSON.parse(value) as string)).map(({ id }) => id);
    const events = tags.map((tag) => tag.event).filter(fits);
    return [
      { tournament: Any(ids) },
      { id: Raw((id) => `${id} IN (SELECT match_id FROM file_events WHERE event = ANY(:events))`, { events }) },
    ];
  }
}
