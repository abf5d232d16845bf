import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  Match,
  NewResult,
  RecordedResult,
  ReportAnswerRequest,
  ResultCorrection,
  WaitingResults,
} from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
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

  @Route('POST /results')
  async record(body: NewResult, @Context() context: CommandContext): Promise<RecordedResult> {
    const { entry, ...at } = await this.commands.execute(new RecordResult(context, body));
    return { ...(await this.show(context, at)), entry };
  }

  @Route('GET /results/waiting')
  waiting(@Context() { actor }: CommandContext): Promise<WaitingResults> {
    return this.queries.execute(new ListWaitingResults(actor));
  }

  @Route('POST /results/{id}/answer')
  async answer(id: string, { answer }: ReportAnswerRequest, @Context() context: CommandContext): Promise<Match> {
    return this.show(context, await this.commands.execute(new AnswerReport(context, id, answer)));
  }

  @Route('PUT /results/{id}')
  async correct(id: string, body: ResultCorrection, @Context() context: CommandContext): Promise<Match> {
    return this.show(context, await this.commands.execute(new CorrectRecordedResult(context, id, body)));
  }

  private show({ actor }: CommandContext, { id, version }: MatchAt): Promise<Match> {
    return this.queries.execute(new GetMatch(id, actor, version));
  }
}
