import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { PrizeList, Prizes } from '@scorebook/contracts';
import { Context, CurrentCaller, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetPrizes } from './get-prizes.query';
import { ListPrizes } from './list-prizes.command';

@Controller()
export class PrizesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /tournaments/{id}/prizes')
  prizes(id: string, @CurrentCaller() { actor }: Caller): Promise<Prizes> {
    return this.queries.execute(new GetPrizes(id, actor));
  }

  @Route('PUT /tournaments/{id}/prizes')
  async list(id: string, body: PrizeList, @Context() context: CommandContext): Promise<Prizes> {
    await this.commands.execute(new ListPrizes(context, id, body));
    return this.queries.execute(new GetPrizes(id, context.actor));
  }
}
