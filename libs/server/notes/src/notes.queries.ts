import { setImmediate as nextTurn } from 'node:timers/promises';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchNotes, NotedMatches, PageQuery } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { People } from '@scorebook/server-people';
import { DownloadMatch, MatchRecords, MatchSummaries, type GameFile, type MatchRecord } from '@scorebook/server-play';
import { Any } from 'typeorm';
import { GameNotesEntity } from './game-notes.entity';
import { joinedRows, overGame } from './stored-notes';

export class GetNotes extends Query<MatchNotes> {
  constructor(
    readonly viewer: Actor,
    readonly matchId: string,
  ) {
    super();
  }
}

@QueryHandler(GetNotes)
export class GetNotesHandler implements IQueryHandler<GetNotes> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly records: MatchRecords,
  ) {}

  async execute({ viewer, matchId }: GetNotes): Promise<MatchNotes> {
    const { state } = await this.records.read(matchId);
    const ids = await this.people.idsOf(viewer.id);
    const mine = { matchId, author: Any(ids) };
    // Nobody may advise the players of a match that is being played.
    const isInPlay = state.origin === 'online' && !state.result;
    const rows = await this.database.repository(GameNotesEntity).find({
      where: isInPlay ? mine : [mine, { matchId, shared: true }],
      order: { game: 'ASC', author: 'ASC' },
    });
    const own = rows.filter(({ author }) => ids.includes(author));
    const others = rows.filter((row) => !own.includes(row));
    const person = await this.people.lookUp(others.map(({ author }) => author));
    return {
      own: [...new Set(own.map(({ game }) => game))].map((game) => ({
        game,
        ...joinedRows(own.filter((row) => row.game === game)),
      })),
      shared: others.map(({ game, author, notes }) => ({ game, author: person(author), notes })),
    };
  }
}

export class DownloadNotes extends Query<GameFile> {
  constructor(
    readonly viewer: Actor,
    readonly matchId: string,
  ) {
    super();
  }
}

@QueryHandler(DownloadNotes)
export class DownloadNotesHandler implements IQueryHandler<DownloadNotes> {
  constructor(private readonly queries: QueryBus) {}

  async execute({ viewer, matchId }: DownloadNotes): Promise<GameFile> {
    const { own, shared } = await this.queries.execute(new GetNotes(viewer, matchId));
    const layers = [
      ...shared.map(({ game, author, notes }) => ({ game, notes, author: author.name })),
      ...own.map(({ game, notes }) => ({ game, notes, author: null })),
    ];
    async function annotate(record: MatchRecord): Promise<MatchRecord['games']> {
      let { games } = record;
      for (const layer of layers) {
        const { annotations } = overGame({ ...record, games }, layer.game, [layer]) ?? {};
        games = games.map((game, index) => (index + 1 === layer.game ? { ...game, annotations } : game));
        await nextTurn();
      }
      return games;
    }
    return this.queries.execute(new DownloadMatch(viewer, matchId, undefined, annotate));
  }
}

export class ListNotedMatches extends Query<NotedMatches> {
  constructor(
    readonly viewer: Actor,
    readonly page: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListNotedMatches)
export class ListNotedMatchesHandler implements IQueryHandler<ListNotedMatches> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly records: MatchRecords,
    private readonly summaries: MatchSummaries,
  ) {}

  async execute({ viewer, page: { limit, after } }: ListNotedMatches): Promise<NotedMatches> {
    const rows = await this.database.repository(GameNotesEntity).pick(['matchId'], {
      where: { author: Any(await this.people.idsOf(viewer.id)) },
      order: { savedAt: 'DESC', matchId: 'ASC' },
    });
    const ids = [...new Set(rows.map(({ matchId }) => matchId))];
    const from = ids.indexOf(after ?? '') + 1;
    const items: NotedMatches['items'] = [];
    for (const id of ids.slice(from, from + limit))
      items.push(await this.summaries.of((await this.records.read(id)).state));
    return { items, next: from + limit < ids.length ? (items.at(-1)?.id ?? null) : null };
  }
}
