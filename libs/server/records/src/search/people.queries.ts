import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Page, Person } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { People, peopleRefusal } from '@scorebook/server-people';

const MOST_FOUND = 20;

export class FindPeople extends Query<Page<Person>> {
  constructor(
    readonly name: string,
    readonly viewer: Actor | null,
  ) {
    super();
  }
}

@QueryHandler(FindPeople)
export class FindPeopleHandler implements IQueryHandler<FindPeople> {
  constructor(private readonly people: People) {}

  async execute({ name, viewer }: FindPeople): Promise<Page<Person>> {
    return { items: await this.people.search(name, MOST_FOUND, viewer), next: null };
  }
}

export class GetPerson extends Query<Person> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetPerson)
export class GetPersonHandler implements IQueryHandler<GetPerson> {
  constructor(private readonly people: People) {}

  async execute({ id }: GetPerson): Promise<Person> {
    const person = (await this.people.lookUp([id]))(id);
    if (person.name === null) throw peopleRefusal('person-not-found');
    return person;
  }
}
