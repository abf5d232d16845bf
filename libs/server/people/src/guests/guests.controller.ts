import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Guest, GuestChange, NotMember, ProbableMembers } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { EraseGuest } from '../erasure/erase-member.command';
import { ChangeGuest, GetGuest } from './guest.commands';
import { ListProbableMembers, TellApart } from './probable-members';

@Controller()
export class GuestsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /guests/probable-members')
  probableMembers(): Promise<ProbableMembers> {
    return this.queries.execute(new ListProbableMembers());
  }

  @Route('POST /guests/{id}/not-member')
  tellApart(id: string, { member }: NotMember, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new TellApart(context, id, member));
  }

  @Route('GET /guests/{id}')
  get(id: string): Promise<Guest> {
    return this.queries.execute(new GetGuest(id));
  }

  @Route('PATCH /guests/{id}')
  async change(id: string, body: GuestChange, @Context() context: CommandContext): Promise<Guest> {
    await this.commands.execute(new ChangeGuest(context, id, body));
    return this.queries.execute(new GetGuest(id));
  }

  @Route('DELETE /guests/{id}')
  erase(id: string, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new EraseGuest(context, id));
  }
}
