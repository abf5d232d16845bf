import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { PrizeList, Prizes } from '@scorebook/contracts';
import {
  Context,
  CurrentCaller,
  Prefer,
  Route,
  type AsPreferred,
  type Caller,
  type CommandContext,
  type SharedAnswer,
} from '@scorebook/server-kernel';
import { ShowPrizes } from './show-prizes.query';
import { ListPrizes } from './list-prizes.command';

@Controller()
export class PrizesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /tournaments/{id}/prizes')
  prizes(id: string, @CurrentCaller() { actor }: Caller): Promise<SharedAnswer<Prizes>> {
    return this.queries.execute(new ShowPrizes(id, actor));
  }

  @Route('PUT /tournaments/{id}/prizes')
  async list(
    id: string,
    body: PrizeList,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<SharedAnswer<Prizes> | void> {
    await this.commands.execute(new ListPrizes(context, id, body));
    return answer(() => this.queries.execute(new ShowPrizes(id, context.actor)));
  }
}
