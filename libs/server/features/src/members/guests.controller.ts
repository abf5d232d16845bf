import { Body, Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Guest, GuestChange } from '@scorebook/contracts';
import { Context, PathId, Route } from '../http/route';
import type { CommandContext } from '../platform/changes';
import { ChangeGuest, GetGuest } from './guest.commands';

@Controller('guests')
export class GuestsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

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
}
