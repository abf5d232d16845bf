import { Controller, Req, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { RosterExportQuery, RosterPreview, RosterQuery, RosterReport } from '@scorebook/contracts';
import { AcceptLanguage, Context, Route, textFile, type CommandContext, type Language } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { ExportRoster } from './export-roster.query';
import { ImportRoster, PreviewRoster, type RosterUpload } from './import-roster.command';

function uploadOf({ body }: FastifyRequest, options: RosterQuery, language: Language): RosterUpload {
  return { bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0), options, inHungarian: language === 'hu' };
}

@Controller()
export class RosterController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST /members/import')
  import(
    options: RosterQuery,
    @Context() context: CommandContext,
    @Req() request: FastifyRequest,
    @AcceptLanguage() language: Language,
  ): Promise<RosterReport> {
    return this.commands.execute(new ImportRoster(context, uploadOf(request, options, language)));
  }

  @Route('POST /members/import/preview')
  preview(
    options: RosterQuery,
    @Req() request: FastifyRequest,
    @AcceptLanguage() language: Language,
  ): Promise<RosterPreview> {
    return this.queries.execute(new PreviewRoster(uploadOf(request, options, language)));
  }

  @Route('GET /members/export')
  async export({ language }: RosterExportQuery): Promise<StreamableFile> {
    return textFile({ filename: 'members.csv', text: await this.queries.execute(new ExportRoster(language === 'hu')) });
  }
}
