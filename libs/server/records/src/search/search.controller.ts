import { Readable } from 'node:stream';
import { Controller, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { MatchFilter, MatchQuery, MatchSummary, pageOf, PeopleQuery, Person, type Page } from '@scorebook/contracts';
import { CurrentCaller, PathId, Route, type Caller } from '@scorebook/server-kernel';
import { DownloadMatches } from './download-matches.query';
import { ListMatches } from './list-matches.query';
import { FindPeople, GetPerson } from './people.queries';

@Controller()
export class SearchController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET', 'matches', {
    access: 'reader',
    summary: 'Matches, the most recently played first',
    returns: pageOf(MatchSummary),
  })
  list(@Query({ schema: MatchQuery }) filter: MatchQuery): Promise<Page<MatchSummary>> {
    return this.queries.execute(new ListMatches(filter));
  }

  @Route('GET', 'matches/download', {
    access: 'player',
    summary: 'The matches that fit a filter, as one game file or a zip',
  })
  async download(
    @CurrentCaller() { actor }: Caller,
    @Query({ schema: MatchFilter }) filter: MatchFilter,
  ): Promise<StreamableFile> {
    const { filename, type, content } = await this.queries.execute(new DownloadMatches(actor, filter));
    return new StreamableFile(Readable.from(content, { objectMode: false }), {
      type,
      disposition: `attachment; filename="${filename}"`,
    });
  }

  @Route('GET', 'people', {
    access: 'reader',
    summary: 'Members and guests by name, members first',
    returns: pageOf(Person),
  })
  findPeople(
    @CurrentCaller() { actor }: Caller,
    @Query({ schema: PeopleQuery }) { name }: PeopleQuery,
  ): Promise<Page<Person>> {
    return this.queries.execute(new FindPeople(name, actor));
  }

  @Route('GET', 'people/:id', { access: 'reader', summary: 'A member or a guest', returns: Person })
  getPerson(@PathId() id: string): Promise<Person> {
    return this.queries.execute(new GetPerson(id));
  }
}
