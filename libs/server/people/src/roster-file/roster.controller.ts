import { Controller, Query, Req, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { RosterExportQuery, RosterPreview, RosterQuery, RosterReport } from '@scorebook/contracts';
import { AcceptLanguage, Context, Route, textFile, type CommandContext, type Language } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { ExportRoster } from './export-roster.query';
import { ImportRoster, PreviewRoster, type RosterUpload } from './import-roster.command';

function uploadOf({ body }: FastifyRequest, options: RosterQuery, language: Language): RosterUpload {
  return { bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0), options, inHungarian: language === 'hu' };
}

@Controller('members')
export class RosterController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST', 'import', {
    access: 'admin',
    summary: 'Add the members of a CSV or xlsx roster',
    returns: RosterReport,
    upload: true,
  })
  import(
    @Context() context: CommandContext,
    @Query({ schema: RosterQuery }) options: RosterQuery,
    @Req() request: FastifyRequest,
    @AcceptLanguage() language: Language,
  ): Promise<RosterReport> {
    return this.commands.execute(new ImportRoster(context, uploadOf(request, options, language)));
  }

  @Route('POST', 'import/preview', {
    access: 'admin',
    summary: 'See how a roster would be read, changing nothing',
    returns: RosterPreview,
    upload: true,
  })
  preview(
    @Query({ schema: RosterQuery }) options: RosterQuery,
    @Req() request: FastifyRequest,
    @AcceptLanguage() language: Language,
  ): Promise<RosterPreview> {
    return this.queries.execute(new PreviewRoster(uploadOf(request, options, language)));
  }

  @Route('GET', 'export', { access: 'admin', summary: 'The members with their private details, as CSV' })
  async export(@Query({ schema: RosterExportQuery }) { language }: RosterExportQuery): Promise<StreamableFile> {
    return textFile({ filename: 'members.csv', text: await this.queries.execute(new ExportRoster(language === 'hu')) });
  }
}
