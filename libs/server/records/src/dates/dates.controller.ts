import { Body, Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Match, MatchDate } from '@scorebook/contracts';
import { Context, PathId, Route, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { DateMatch } from './date-match.command';

@Controller()
export class DatesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('PUT', 'matches/:id/date', { access: 'arbiter', summary: 'Give or correct the date of play', returns: Match })
  async date(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: MatchDate }) body: MatchDate,
  ): Promise<Match> {
    await this.commands.execute(new DateMatch(context, id, body));
    return this.queries.execute(new GetMatch(id, context.actor));
  }
}
