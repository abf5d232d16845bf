import { Readable } from 'node:stream';
import { Controller, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { MatchFilter, MatchQuery, MatchSummary, Page, PeopleQuery, Person } from '@scorebook/contracts';
import { CurrentCaller, Route, type Caller } from '@scorebook/server-kernel';
import { DownloadMatches } from './download-matches.query';
import { ListMatches } from './list-matches.query';
import { FindPeople, GetPerson } from './people.queries';

@Controller()
export class SearchController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /matches')
  list(filter: MatchQuery): Promise<Page<MatchSummary>> {
    return this.queries.execute(new ListMatches(filter));
  }

  @Route('GET /matches/download')
  async download(filter: MatchFilter, @CurrentCaller() { actor }: Caller): Promise<StreamableFile> {
    const { filename, type, content } = await this.queries.execute(new DownloadMatches(actor, filter));
    return new StreamableFile(Readable.from(content, { objectMode: false }), {
      type,
      disposition: `attachment; filename="${filename}"`,
    });
  }

  @Route('GET /people')
  findPeople({ name }: PeopleQuery, @CurrentCaller() { actor }: Caller): Promise<Page<Person>> {
    return this.queries.execute(new FindPeople(name, actor));
  }

  @Route('GET /people/{id}')
  getPerson(id: string): Promise<Person> {
    return this.queries.execute(new GetPerson(id));
  }
}
