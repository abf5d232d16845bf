import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  Created,
  Member,
  MemberChange,
  MemberMerge,
  Namesakes,
  NewMember,
  Page,
  PageQuery,
} from '@scorebook/contracts';
import { Context, CurrentCaller, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { EraseMember } from '../erasure/erase-member.command';
import { MergeMembers } from '../merges/merge-members.command';
import { AddMember, ChangeMember } from './member.commands';
import { GetMember, ListMembers, ListNamesakes } from './member.queries';

@Controller()
export class MembersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /members')
  list(page: PageQuery, @CurrentCaller() { actor }: Caller): Promise<Page<Member>> {
    return this.queries.execute(new ListMembers(actor, page));
  }

  @Route('GET /namesakes')
  namesakes(): Promise<Namesakes> {
    return this.queries.execute(new ListNamesakes());
  }

  @Route('GET /members/{id}')
  get(id: string, @CurrentCaller() { actor }: Caller): Promise<Member> {
    return this.queries.execute(new GetMember(actor, id));
  }

  @Route('POST /members')
  add(body: NewMember, @Context() context: CommandContext): Promise<Created> {
    return this.commands.execute(new AddMember(context, body));
  }

  @Route('PATCH /members/{id}')
  async change(id: string, body: MemberChange, @Context() context: CommandContext): Promise<Member> {
    await this.commands.execute(new ChangeMember(context, id, body));
    return this.queries.execute(new GetMember(context.actor, id));
  }

  @Route('POST /members/{id}/merge')
  async merge(id: string, { duplicate }: MemberMerge, @Context() context: CommandContext): Promise<Member> {
    await this.commands.execute(new MergeMembers(context, id, duplicate));
    return this.queries.execute(new GetMember(context.actor, id));
  }

  @Route('DELETE /members/{id}')
  erase(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new EraseMember(context, id));
  }
}
