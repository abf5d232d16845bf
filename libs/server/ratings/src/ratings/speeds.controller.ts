import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { SpeedsChoice, StatedSpeed, UntimedTournaments } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { ChooseSpeeds, StateSpeed } from './speed.commands';
import { ListUntimedTournaments } from './untimed-tournaments.query';

@Controller()
export class SpeedsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('PUT /ratings/{kind}/speeds')
  choose(kind: string, { apart }: SpeedsChoice, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new ChooseSpeeds(context, kind, apart));
  }

  @Route('GET /untimed-tournaments')
  untimed(): Promise<UntimedTournaments> {
    return this.queries.execute(new ListUntimedTournaments());
  }

  @Route('PUT /tournaments/{id}/speed')
  state(id: string, { speed }: StatedSpeed, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new StateSpeed(context, id, speed));
  }
}
