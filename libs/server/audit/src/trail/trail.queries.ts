import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { AuditPage, AuditQuery, LoggedEvent } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { Database, type StoredEvent } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import { pageFrom, POSITION_CURSOR, readCursor, refusal, Views } from '@scorebook/server-kernel';
import { audiencesOf, People, visibleTo } from '@scorebook/server-people';
import { Any, LessThan, type FindOptionsWhere } from 'typeorm';
import type { English } from '../messages';
import type { BareEntry } from './bare-entry';
import { EntryNames } from './entry-names';
import { refuseAudit } from './refusals';
import { TrailEntryEntity } from './trail-entry.entity';
import { TrailPlayerEntity } from './trail-player.entity';
import { TRAIL } from './trail.projection';

const problem = catalogue<English, 'trail-query'>('trail-query');

export class GetTrail extends Query<AuditPage> {
  constructor(
    readonly viewer: Actor | null,
    readonly query: AuditQuery,
  ) {
    super();
  }
}

@QueryHandler(GetTrail)
export class GetTrailHandler implements IQueryHandler<GetTrail> {
  constructor(
    private readonly database: Database,
    private readonly names: EntryNames,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  async execute({ viewer, query }: GetTrail): Promise<AuditPage> {
    const { tournament, fixture, player, author, limit } = query;
    if (fixture && !tournament) throw refusal('invalid-request', { problems: problem('fixture-alone') });
    await this.views.current(TRAIL);
    // A merged member has several ids. Each gets its own query, since the index is in the trail's order only within one
    // id.
    const players = player ? await this.people.idsOf(player) : [undefined];
    const authors = author ? await this.people.idsOf(author) : [undefined];
    const found = new Map<number, BareEntry>();
    for (const each of players.flatMap((player) => authors.map((author) => ({ ...query, player, author }))))
      for (const entry of await this.latest(viewer, each)) found.set(entry.position, entry);

    const newestFirst = [...found.values()].sort((a, b) => b.position - a.position);
    const { items, next } = pageFrom(newestFirst, limit, ({ position }) => String(position));
    return { items: items.map(await this.names.lookUp(viewer, items)), next };
  }

  private async latest(viewer: Actor | null, query: AuditQuery): Promise<BareEntry[]> {
    const { tournament, fixture, player, author, after, limit } = query;
    const audiences = audiencesOf(viewer);
    const cursor = readCursor(after, POSITION_CURSOR);
    const where: FindOptionsWhere<TrailEntryEntity> = {
      ...(audiences !== null && { audience: Any(audiences) }),
      ...(cursor !== null && { position: LessThan(Number(cursor)) }),
      ...(tournament !== undefined && { tournament }),
      ...(fixture !== undefined && { fixture }),
      ...(author !== undefined && { author }),
      ...(!fixture && !player && { routine: false }),
    };
    const search = this.database.repository(TrailEntryEntity).createQueryBuilder('trail').where(where);
    if (player)
      search.innerJoin(TrailPlayerEntity, 'named', 'named.position = trail.position AND named.player = :player', {
        player,
      });
    const rows = await search
      .orderBy('trail.position', 'DESC')
      .limit(limit + 1)
      .getMany();
    return rows.map(({ entry }) => entry);
  }
}

export class GetLoggedEvent extends Query<LoggedEvent> {
  constructor(
    readonly viewer: Actor | null,
    readonly position: number,
  ) {
    super();
  }
}

@QueryHandler(GetLoggedEvent)
export class GetLoggedEventHandler implements IQueryHandler<GetLoggedEvent> {
  constructor(private readonly database: Database) {}

  /** The event as stored, without upcasting, so that it matches its hash. */
  async execute({ viewer, position }: GetLoggedEvent): Promise<LoggedEvent> {
    // Raw: the log has no entity.
    const [row] = await this.database.query<{ body: string; hash: string }>(
      `SELECT body, hash FROM events WHERE position = $1`,
      [position],
    );
    const event = row && (JSON.parse(row.body) as Pick<StoredEvent, 'stream' | 'type'>);
    if (!event || !visibleTo(viewer, event)) throw new RefusalError(refuseAudit('event-not-found').refusal);
    return { position, hash: row.hash, event };
  }
}
