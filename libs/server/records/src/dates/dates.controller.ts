import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Match, MatchDate } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { DateMatch } from './date-match.command';

@Controller()
export class DatesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('PUT /matches/{id}/date')
  async date(id: string, body: MatchDate, @Context() context: CommandContext): Promise<Match> {
    await this.commands.execute(new DateMatch(context, id, body));
    return this.queries.execute(new GetMatch(id, context.actor));
  }
}
