import { Injectable } from '@nestjs/common';
import { streamOf, tournament } from '@scorebook/domain';
import { Texts } from '@scorebook/server-kernel';
import { People, type PersonById } from '@scorebook/server-people';

/** Against whom, and in which tournament. */
export interface Meeting {
  readonly opponents: readonly string[];
  readonly tournament: string | null;
}

export interface Names {
  readonly person: PersonById;
  tournament(id: string): string;
}

/** Public names only, since mail and calendars leave the club. */
@Injectable()
export class NameReader {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  async read(meetings: readonly Meeting[]): Promise<Names> {
    const keys = meetings.flatMap(({ tournament: id }) => (id === null ? [] : streamOf(tournament, id)));
    const [person, names] = await Promise.all([
      this.people.lookUp(meetings.flatMap(({ opponents }) => opponents)),
      this.texts.find<string>([...new Set(keys)]),
    ]);
    return { person, tournament: (id) => names.get(streamOf(tournament, id)) ?? '' };
  }
}
