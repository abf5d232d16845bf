import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type {
  AbsenceChange,
  DateProposal,
  NewRequest,
  Registration,
  ResultReport,
  Tournament,
} from '@scorebook/contracts';
import { holds } from '@scorebook/domain';
import { Context, Prefer, Route, Views, type AsPreferred, type CommandContext } from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { MATCHES } from '@scorebook/server-play';
import { GetTournament, TOURNAMENTS } from '@scorebook/server-tournaments';
import { CancelRegistration, RegisterPlayer, SetAbsence, WithdrawPlayer } from './entry.commands';
import { ProposeDate } from './propose-date.command';
import { ReportResult } from './report-result.command';
import { AskArbiter, CloseRequest } from './request.commands';

/** Nothing leaves the log, so one phone must not be able to fill it. */
const STEPS_ALLOWED = 120;

/** What a player does in a tournament. */
@Controller()
export class PhoneController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Route('PUT /tournaments/{id}/registrations/{player}')
  register(
    id: string,
    player: string,
    body: Registration,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new RegisterPlayer(context, id, { player, ...body }));
  }

  @Route('DELETE /tournaments/{id}/registrations/{player}')
  cancel(
    id: string,
    player: string,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new CancelRegistration(context, id, { player }));
  }

  @Route('POST /tournaments/{id}/entries/{player}/withdrawal')
  withdraw(
    id: string,
    player: string,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new WithdrawPlayer(context, id, { player }));
  }

  @Route('PUT /tournaments/{id}/entries/{player}/absences/{round}')
  setAbsence(
    id: string,
    player: string,
    round: number,
    body: AbsenceChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new SetAbsence(context, id, { player, round, ...body }));
  }

  @Route('POST /tournaments/{id}/requests')
  ask(
    id: string,
    request: NewRequest,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new AskArbiter(context, id, request));
  }

  @Route('DELETE /tournaments/{id}/requests/{number}')
  close(
    id: string,
    number: number,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new CloseRequest(context, id, { number }));
  }

  @Route('PUT /tournaments/{id}/fixtures/{fixture}/report')
  report(
    id: string,
    fixture: string,
    body: ResultReport,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new ReportResult(context, { id, fixture }, body));
  }

  @Route('PUT /tournaments/{id}/fixtures/{fixture}/appointment')
  propose(
    id: string,
    fixture: string,
    body: DateProposal,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(context, answer, id, new ProposeDate(context, id, { fixture, ...body }));
  }

  private async runAndShow(
    { actor }: CommandContext,
    answer: AsPreferred,
    id: string,
    command: Command<void>,
  ): Promise<Tournament | void> {
    if (!holds(actor, 'arbiter')) await this.limiter.ration(`steps ${actor.id}`, STEPS_ALLOWED);
    await this.commands.execute(command);
    return answer(async () => {
      await this.views.afterWrite(TOURNAMENTS, MATCHES);
      return this.queries.execute(new GetTournament(id, actor));
    });
  }
}
