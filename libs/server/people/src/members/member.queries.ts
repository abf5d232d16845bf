import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Member, Namesakes, Page, PageQuery } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { peopleRefusal } from '../refusals';
import { Roster } from '../roster/roster';

export class ListMembers extends Query<Page<Member>> {
  constructor(
    readonly viewer: Actor | null,
    readonly page: PageQuery,
  ) {
    super();
  }
}

@QueryHandler(ListMembers)
export class ListMembersHandler implements IQueryHandler<ListMembers> {
  constructor(private readonly roster: Roster) {}

  execute({ viewer, page }: ListMembers): Promise<Page<Member>> {
    return this.roster.page(page, viewer);
  }
}

export class GetMember extends Query<Member> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetMember)
export class GetMemberHandler implements IQueryHandler<GetMember> {
  constructor(private readonly roster: Roster) {}

  async execute({ viewer, id }: GetMember): Promise<Member> {
    const found = await this.roster.find(id, viewer);
    if (!found) throw peopleRefusal('member-not-found');
    return found;
  }
}

export class ListNamesakes extends Query<Namesakes> {}

@QueryHandler(ListNamesakes)
export class ListNamesakesHandler implements IQueryHandler<ListNamesakes> {
  constructor(private readonly roster: Roster) {}

  async execute(): Promise<Namesakes> {
    return { namesakes: Object.fromEntries(await this.roster.namesakes()) };
  }
}
