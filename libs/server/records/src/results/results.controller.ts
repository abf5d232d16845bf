import { Body, Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Match,
  NewResult,
  RecordedResult,
  ReportAnswerRequest,
  ResultCorrection,
  WaitingResults,
} from '@scorebook/contracts';
import { Context, PathId, Route, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch, type MatchAt } from '@scorebook/server-play';
import { AnswerReport } from './answer-report.command';
import { CorrectRecordedResult } from './correct-result.command';
import { RecordResult } from './record-result.command';
import { ListWaitingResults } from './waiting-results.query';

@Controller()
export class ResultsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST', 'results', {
    access: 'player',
    summary:
      "Record a result outside any tournament. An official's counts at once, and a player's when it is confirmed",
    returns: RecordedResult,
    status: 201,
  })
  async record(
    @Context() context: CommandContext,
    @Body({ schema: NewResult }) body: NewResult,
  ): Promise<RecordedResult> {
    const { entry, ...at } = await this.commands.execute(new RecordResult(context, body));
    return { ...(await this.show(context, at)), entry };
  }

  @Route('GET', 'results/waiting', {
    access: 'player',
    summary: "One's own results that await confirmation and, for an official, everyone's",
    returns: WaitingResults,
  })
  waiting(@Context() { actor }: CommandContext): Promise<WaitingResults> {
    return this.queries.execute(new ListWaitingResults(actor));
  }

  @Route('POST', 'results/:id/answer', {
    access: 'player',
    summary: 'Confirm, dispute, withdraw or reject a reported result',
    returns: Match,
  })
  async answer(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: ReportAnswerRequest }) { answer }: ReportAnswerRequest,
  ): Promise<Match> {
    return this.show(context, await this.commands.execute(new AnswerReport(context, id, answer)));
  }

  @Route('PUT', 'results/:id', {
    access: 'arbiter',
    summary: 'Correct the winner, score, day or colours of a result outside any tournament',
    returns: Match,
  })
  async correct(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: ResultCorrection }) body: ResultCorrection,
  ): Promise<Match> {
    return this.show(context, await this.commands.execute(new CorrectRecordedResult(context, id, body)));
  }

  private show({ actor }: CommandContext, { id, version }: MatchAt): Promise<Match> {
    return this.queries.execute(new GetMatch(id, actor, version));
  }
}
