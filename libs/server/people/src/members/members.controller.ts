import { Body, Controller, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Created,
  Member,
  MemberChange,
  MemberMerge,
  NewMember,
  pageOf,
  PageQuery,
  type Page,
} from '@scorebook/contracts';
import { Context, CurrentCaller, PathId, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { EraseMember } from '../erasure/erase-member.command';
import { MergeMembers } from '../merges/merge-members.command';
import { AddMember, ChangeMember } from './member.commands';
import { GetMember, ListMembers } from './member.queries';

@Controller('members')
export class MembersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', '', {
    access: 'reader',
    summary: 'The members, in the order that they joined',
    returns: pageOf(Member),
  })
  list(@CurrentCaller() { actor }: Caller, @Query({ schema: PageQuery }) page: PageQuery): Promise<Page<Member>> {
    return this.queries.execute(new ListMembers(actor, page));
  }

  @Route('GET', ':id', { access: 'reader', summary: 'One member', returns: Member })
  get(@CurrentCaller() { actor }: Caller, @PathId() id: string): Promise<Member> {
    return this.queries.execute(new GetMember(actor, id));
  }

  @Route('POST', '', { access: 'admin', summary: 'Add a member', returns: Created, status: 201 })
  add(@Context() context: CommandContext, @Body({ schema: NewMember }) body: NewMember): Promise<Created> {
    return this.commands.execute(new AddMember(context, body));
  }

  @Route('PATCH', ':id', {
    access: 'admin',
    summary: "Change a member's name, role, categories or details",
    returns: Member,
  })
  async change(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: MemberChange }) body: MemberChange,
  ): Promise<Member> {
    await this.commands.execute(new ChangeMember(context, id, body));
    return this.queries.execute(new GetMember(context.actor, id));
  }

  @Route('POST', ':id/merge', { access: 'admin', summary: 'Merge a duplicate into this member', returns: Member })
  async merge(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: MemberMerge }) { duplicate }: MemberMerge,
  ): Promise<Member> {
    await this.commands.execute(new MergeMembers(context, id, duplicate));
    return this.queries.execute(new GetMember(context.actor, id));
  }

  @Route('DELETE', ':id', { access: 'admin', summary: "Erase a member's identity for good; the results stay" })
  erase(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new EraseMember(context, id));
  }
}
