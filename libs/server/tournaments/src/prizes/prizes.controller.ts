import { Body, Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { PrizeList, Prizes } from '@scorebook/contracts';
import { Context, CurrentCaller, PathId, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetPrizes } from './get-prizes.query';
import { ListPrizes } from './list-prizes.command';

@Controller('tournaments/:id')
export class PrizesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', 'prizes', { access: 'reader', summary: 'The prizes, and who wins each', returns: Prizes })
  prizes(@CurrentCaller() { actor }: Caller, @PathId() id: string): Promise<Prizes> {
    return this.queries.execute(new GetPrizes(id, actor));
  }

  @Route('PUT', 'prizes', { access: 'arbiter', summary: 'Replace the list of prizes', returns: Prizes })
  async list(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: PrizeList }) body: PrizeList,
  ): Promise<Prizes> {
    await this.commands.execute(new ListPrizes(context, id, body));
    return this.queries.execute(new GetPrizes(id, context.actor));
  }
}
