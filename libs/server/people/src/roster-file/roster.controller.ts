import { Controller, Req, type StreamableFile } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { RosterExportQuery, RosterPreview, RosterQuery, RosterReport } from '@scorebook/contracts';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Context, Route, textFile, type CommandContext } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { ExportRoster } from './export-roster.query';
import { ImportRoster, PreviewRoster, type RosterUpload } from './import-roster.command';

function uploadOf({ body }: FastifyRequest, options: RosterQuery, wording: Wording): RosterUpload {
  return { bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0), options, wording };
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
    @AcceptLanguage() wording: Wording,
  ): Promise<RosterReport> {
    return this.commands.execute(new ImportRoster(context, uploadOf(request, options, wording)));
  }

  @Route('POST /members/import/preview')
  preview(
    options: RosterQuery,
    @Req() request: FastifyRequest,
    @AcceptLanguage() wording: Wording,
  ): Promise<RosterPreview> {
    return this.queries.execute(new PreviewRoster(uploadOf(request, options, wording)));
  }

  @Route('GET /members/export')
  async export({ language }: RosterExportQuery): Promise<StreamableFile> {
    return textFile({ filename: 'members.csv', text: await this.queries.execute(new ExportRoster(language)) });
  }
}
