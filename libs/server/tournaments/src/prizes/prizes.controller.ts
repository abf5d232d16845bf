import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Payment, PoolList, Pools, PrizeList, Prizes } from '@scorebook/contracts';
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
import { ListPools, SetPayment } from './pool.commands';
import { ShowPools } from './show-pools.query';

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

  @Route('GET /tournaments/{id}/pools')
  pools(id: string): Promise<SharedAnswer<Pools>> {
    return this.queries.execute(new ShowPools(id));
  }

  @Route('PUT /tournaments/{id}/pools')
  async listPools(
    id: string,
    body: PoolList,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<SharedAnswer<Pools> | void> {
    await this.commands.execute(new ListPools(context, id, body));
    return answer(() => this.pools(id));
  }

  @Route('PUT /tournaments/{id}/pools/{number}/payers/{player}')
  async setPayment(
    id: string,
    pool: number,
    entrant: string,
    body: Payment,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<SharedAnswer<Pools> | void> {
    await this.commands.execute(new SetPayment(context, id, { pool, entrant, ...body }));
    return answer(() => this.pools(id));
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
