import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page, PageQuery, PastImport } from '@scorebook/contracts';
import { isMemberId, streamOf } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { fileImport } from '@scorebook/records';
import { pageFrom, POSITION_CURSOR, readCursor, Texts, Views } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { LessThan } from 'typeorm';
import { ImportEntity } from './stored/import.entity';
import { IMPORTS } from './stored/imports.projection';

export class ListImports extends Query<Page<PastImport>> {
  constructor(readonly page: PageQuery) {
    super();
  }
}

@QueryHandler(ListImports)
export class ListImportsHandler implements IQueryHandler<ListImports> {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async execute({ page: { limit, after } }: ListImports): Promise<Page<PastImport>> {
    await this.views.current(IMPORTS);
    const cursor = readCursor(after, POSITION_CURSOR);
    const rows = await this.database.repository(ImportEntity).find({
      where: cursor === null ? {} : { position: LessThan(Number(cursor)) },
      order: { position: 'DESC' },
      take: limit + 1,
    });
    const { items, next } = pageFrom(rows, limit, ({ position }) => String(position));
    const states = items.map(({ state }) => state);
    const person = await this.people.lookUp(states.map(({ by }) => by));
    const names = await this.texts.find<string>(states.map(({ id }) => streamOf(fileImport, id)));
    return {
      next,
      items: states.map(({ by, tournaments, ...state }) => ({
        ...state,
        filename: names.get(streamOf(fileImport, state.id)) ?? null,
        by: isMemberId(by) ? person(by) : null,
        tournaments: tournaments.length,
      })),
    };
  }
}
