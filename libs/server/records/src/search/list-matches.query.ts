import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { MatchQuery, MatchSummary, Page } from '@scorebook/contracts';
import { MatchSummaries } from '@scorebook/server-play';
import { MatchSearch } from './match-search';

export class ListMatches extends Query<Page<MatchSummary>> {
  constructor(readonly filter: MatchQuery) {
    super();
  }
}

@QueryHandler(ListMatches)
export class ListMatchesHandler implements IQueryHandler<ListMatches> {
  constructor(
    private readonly search: MatchSearch,
    private readonly summaries: MatchSummaries,
  ) {}

  async execute({ filter }: ListMatches): Promise<Page<MatchSummary>> {
    const { items, next } = await this.search.page(filter);
    return { items: items.map(await this.summaries.namer(items)), next };
  }
}
