import { Body, Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Guest, GuestChange, NotMember, ProbableMembers } from '@scorebook/contracts';
import { Context, PathId, Route, type CommandContext } from '@scorebook/server-kernel';
import { EraseGuest } from '../erasure/erase-member.command';
import { ChangeGuest, GetGuest } from './guest.commands';
import { ListProbableMembers, TellApart } from './probable-members';

@Controller('guests')
export class GuestsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', 'probable-members', {
    access: 'admin',
    summary: 'Guests who are probably members',
    returns: ProbableMembers,
  })
  probableMembers(): Promise<ProbableMembers> {
    return this.queries.execute(new ListProbableMembers());
  }

  @Route('POST', ':id/not-member', { access: 'admin', summary: 'Say that a guest is not this member' })
  tellApart(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NotMember }) { member }: NotMember,
  ): Promise<void> {
    return this.commands.execute(new TellApart(context, id, member));
  }

  @Route('GET', ':id', { access: 'arbiter', summary: "A guest's full and public name", returns: Guest })
  get(@PathId() id: string): Promise<Guest> {
    return this.queries.execute(new GetGuest(id));
  }

  @Route('PATCH', ':id', { access: 'arbiter', summary: 'Say whether a guest is a child', returns: Guest })
  async change(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: GuestChange }) body: GuestChange,
  ): Promise<Guest> {
    await this.commands.execute(new ChangeGuest(context, id, body));
    return this.queries.execute(new GetGuest(id));
  }

  @Route('DELETE', ':id', { access: 'admin', summary: "Erase a guest's identity for good; the results stay" })
  erase(@Context() context: CommandContext, @PathId() id: string): Promise<void> {
    return this.commands.execute(new EraseGuest(context, id));
  }
}
