import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ReportAnswer } from '@scorebook/contracts';
import type { MatchState } from '@scorebook/domain';
import { checkAnswer, refuseResult, secondedReport, turnDownReport } from '@scorebook/records';
import { accepted, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchWriter, type MatchAt } from '@scorebook/server-play';
import { ResultFinder } from './result-finder';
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
    private readonly finder: ResultFinder,
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly reports: ResultReports,
  ) {}

  execute({ context, id, answer }: AnswerReport): Promise<MatchAt> {
    return this.units.run(context, RESULTS_QUEUE, async (unit) => {
      const after = await this.answer(unit, await this.matches.load(unit, id), answer);
      return { id: after.id, version: after.version };
    });
  }

  private async answer(unit: UnitOfWork, state: MatchState, answer: ReportAnswer): Promise<MatchState> {
    // A report lapses when one of its players is erased, or the two turn out to be one person.
    const [first, second] = await this.people.remaining(state.players);
    if (!first || !second) return accepted(refuseResult('report-settled'));
    const seated = { state, players: [first, second] as const };
    this.people.relyOn(unit, seated.players);
    if (!accepted(checkAnswer(seated, answer, unit.actor))) return state;
    if (answer !== 'confirm') return this.matches.record(unit, state, turnDownReport(answer));
    const given = secondedReport(seated);
    return this.reports.confirm(unit, state, given, await this.finder.sameDay(unit, state, given));
  }
}
