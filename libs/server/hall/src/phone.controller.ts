import { Body, Controller, Param } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { DateProposal, NewRequest, Registration, ResultReport, Tournament } from '@scorebook/contracts';
import { holds } from '@scorebook/domain';
import { Context, PathId, Route, Views, type CommandContext } from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { MATCHES } from '@scorebook/server-play';
import { GetTournament, TOURNAMENTS } from '@scorebook/server-tournaments';
import { z } from 'zod';
import { TakePlayerStep } from './player-step.command';
import { ReportResult } from './report-result.command';

/** Nothing leaves the log, so one phone must not be able to fill it. */
const STEPS_ALLOWED = 120;

const forPlayers = (summary: string): Parameters<typeof Route>[2] => ({
  access: 'player',
  summary,
  returns: Tournament,
});

/** What a player does in a tournament. */
@Controller('tournaments/:id')
export class PhoneController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Route('PUT', 'registrations/:player', forPlayers('Register, check in or check out (oneself, or as an arbiter)'))
  register(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('player') player: string,
    @Body({ schema: Registration.prefault({}) }) body: Registration,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new TakePlayerStep(context, id, { type: 'register', player, ...body }));
  }

  @Route('DELETE', 'registrations/:player', forPlayers('Cancel a registration (own, or as an arbiter)'))
  cancel(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('player') player: string,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new TakePlayerStep(context, id, { type: 'cancel', player }));
  }

  @Route('POST', 'entries/:player/withdrawal', forPlayers('Withdraw (oneself, or as an arbiter)'))
  withdraw(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('player') player: string,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new TakePlayerStep(context, id, { type: 'withdraw', player }));
  }

  @Route('POST', 'requests', forPlayers('Call the arbiter, or ask for a bye or to be entered'))
  ask(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NewRequest }) request: NewRequest,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new TakePlayerStep(context, id, { type: 'ask', request }));
  }

  @Route('DELETE', 'requests/:number', forPlayers('Take a request back or, as an arbiter, answer a call or decline'))
  close(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Param('number', { schema: z.coerce.number().int().min(1) }) number: number,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new TakePlayerStep(context, id, { type: 'close', number }));
  }

  @Route(
    'PUT',
    'fixtures/:fixture/report',
    forPlayers("Report one's own result. It stands once the opponent reports the same"),
  )
  report(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: ResultReport }) body: ResultReport,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new ReportResult(context, { id, fixture }, body));
  }

  @Route(
    'PUT',
    'fixtures/:fixture/appointment',
    forPlayers("Propose a time for a league match, or accept the opponent's by naming it"),
  )
  propose(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: DateProposal }) body: DateProposal,
  ): Promise<Tournament> {
    return this.runAndShow(context, id, new TakePlayerStep(context, id, { type: 'date', fixture, ...body }));
  }

  private async runAndShow({ actor }: CommandContext, id: string, command: Command<void>): Promise<Tournament> {
    if (!holds(actor, 'arbiter')) await this.limiter.ration(`steps ${actor.id}`, STEPS_ALLOWED);
    await this.commands.execute(command);
    await this.views.afterWrite(TOURNAMENTS, MATCHES);
    return this.queries.execute(new GetTournament(id, actor));
  }
}
