import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { AuditPage, AuditQuery, LoggedEvent } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { Database, type StoredEvent } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import { pageFrom, POSITION_CURSOR, readCursor, refusal, Views } from '@scorebook/server-kernel';
import { audiencesOf, People, visibleTo } from '@scorebook/server-people';
import type { English } from '../messages';
import type { BareEntry } from './bare-entry';
import { EntryNames } from './entry-names';
import { refuseAudit } from './refusals';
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
    // One query for each id of a merged member, since only an index read for a single id comes in the trail's order.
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
    const conditions = Object.entries({
      'audience = ANY($)': audiencesOf(viewer),
      'position < $': readCursor(after, POSITION_CURSOR),
      'tournament = $': tournament,
      'fixture = $': fixture,
      'player = $': player,
      'author = $': author,
      'routine = $': fixture || player ? null : false,
    }).filter(([, value]) => value !== null && value !== undefined);
    const rows = await this.database.query<{ entry: string }>(
      `SELECT entry FROM trail ${player ? 'JOIN trail_players USING (position)' : ''}
       WHERE ${conditions.map(([condition], index) => condition.replace('$', () => `$${index + 2}`)).join(' AND ')}
       ORDER BY position DESC LIMIT $1`,
      [limit + 1, ...conditions.map(([, value]) => value)],
    );
    return rows.map(({ entry }) => JSON.parse(entry) as BareEntry);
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

  /** Not upcast, so that it still has its hash. */
  async execute({ viewer, position }: GetLoggedEvent): Promise<LoggedEvent> {
    const [row] = await this.database.query<{ body: string; hash: string }>(
      `SELECT body, hash FROM events WHERE position = $1`,
      [position],
    );
    const event = row && (JSON.parse(row.body) as Pick<StoredEvent, 'stream' | 'type'>);
    if (!event || !visibleTo(viewer, event)) throw new RefusalError(refuseAudit('event-not-found').refusal);
    return { position, hash: row.hash, event };
  }
}
