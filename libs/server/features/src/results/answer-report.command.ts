import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ReportAnswer } from '@scorebook/contracts';
import { checkAnswer, refuseResult, secondedReport, turnDownReport, type MatchState } from '@scorebook/domain';
import { MatchWriter } from '../matches/match-writer';
import type { MatchAt } from '../matches/match.commands';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { ResultBook } from './result-book';
import { ResultReports, RESULTS_QUEUE } from './result-reports';

export class AnswerReport extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly answer: ReportAnswer,
  ) {
    super();
  }
}

@CommandHandler(AnswerReport)
export class AnswerReportHandler implements ICommandHandler<AnswerReport> {
  constructor(
    private readonly book: ResultBook,
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly reports: ResultReports,
  ) {}

  execute({ context, id, answer }: AnswerReport): Promise<MatchAt> {
    return this.changes.run(context, RESULTS_QUEUE, async (change) => {
      const after = await this.answer(change, await this.matches.load(change, id), answer);
      return { id: after.id, version: after.version };
    });
  }

  private async answer(change: Change, state: MatchState, answer: ReportAnswer): Promise<MatchState> {
    // A report lapses when one of its players is erased, or the two turn out to be one person.
    const [first, second] = await this.people.remaining(state.players);
    if (!first || !second) return accepted(refuseResult('report-settled'));
    const seated = { state, players: [first, second] as const };
    this.people.relyOn(change, seated.players);
    if (!accepted(checkAnswer(seated, answer, change.actor))) return state;
    if (answer !== 'confirm') return this.matches.record(change, state, turnDownReport(answer));
    const given = secondedReport(seated);
    return this.reports.confirm(change, state, given, await this.book.sameDay(change, state, given));
  }
}
