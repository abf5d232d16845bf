import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { ComputerStatus, Match, NewPractice, PracticeOffer } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { GetComputerStatus, GetPracticeOffer } from './practice.queries';
import { StartPractice } from './start-practice.command';

@Controller()
export class PracticeController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /practice')
  offer(): Promise<PracticeOffer> {
    return this.queries.execute(new GetPracticeOffer());
  }

  @Route('POST /practice')
  async start(body: NewPractice, @Context() context: CommandContext): Promise<Match> {
    const { id, version } = await this.commands.execute(new StartPractice(context, body));
    return this.queries.execute(new GetMatch(id, context.actor, version));
  }

  @Route('GET /practice/{id}')
  status(id: string, @Context() { actor }: CommandContext): Promise<ComputerStatus> {
    return this.queries.execute(new GetComputerStatus(actor, id));
  }
}
