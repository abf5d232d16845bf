import { Controller, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FideRatingsRequest, RatingReport, ReportFileQuery } from '@scorebook/contracts';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Context, Route, textFile, type CommandContext } from '@scorebook/server-kernel';
import { DownloadReport, ShowReport } from './report.queries';
import { TakeFideRatings } from './take-ratings.command';

@Controller()
export class FederationController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /tournaments/{id}/rating-report')
  show(id: string, @Context() { actor }: CommandContext, @AcceptLanguage() wording: Wording): Promise<RatingReport> {
    return this.queries.execute(new ShowReport(actor, id, wording));
  }

  @Route('GET /tournaments/{id}/rating-report/download')
  async download(
    id: string,
    { draft }: ReportFileQuery,
    @Context() { actor }: CommandContext,
  ): Promise<StreamableFile> {
    return textFile(await this.queries.execute(new DownloadReport(actor, id, draft === 'true')));
  }

  @Route('POST /tournaments/{id}/fide-ratings')
  takeRatings(id: string, body: FideRatingsRequest, @Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new TakeFideRatings(context, id, body));
  }
}
