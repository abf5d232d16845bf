import { Controller, Query, Req, Res } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { AttachQuery, ImportQuery, ImportReport, readAnswers, type ImportLine } from '@scorebook/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { languageOf } from '../http/accept-language';
import { problemFor } from '../http/problems';
import { Context, PathId, Route } from '../http/route';
import { COMMON_HEADERS } from '../http/web-app';
import type { CommandContext } from '../platform/changes';
import { AttachFile } from './attach-file.command';
import { ImportFile } from './import-file.command';
import { ImportTrf, isTrf } from './import-trf.command';
import type { Upload } from './read-upload';

const LINES = 'application/x-ndjson';

function uploadOf(request: FastifyRequest, { filename = 'upload', variant }: AttachQuery): Upload {
  const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  return { filename, variant, bytes, language: languageOf(request) };
}

@Controller()
export class ImportsController {
  constructor(private readonly commands: CommandBus) {}

  @Route('POST', 'imports', {
    access: 'arbiter',
    summary: `Import a game file or a TRF file; with Accept: ${LINES}, progress comes first`,
    returns: ImportReport,
    upload: true,
  })
  async import(
    @Context() context: CommandContext,
    @Query({ schema: ImportQuery }) options: ImportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { request, raw } = reply;
    const upload = uploadOf(request, options);
    const run = (onProgress?: (bytes: number) => void): Promise<ImportReport> =>
      this.commands.execute(
        isTrf(upload)
          ? new ImportTrf(context, upload, readAnswers(options.answers), options.ask === 'true')
          : new ImportFile(context, upload, onProgress),
      );
    if (!request.headers.accept?.includes(LINES)) return void reply.send(await run());

    void reply.hijack();
    raw.writeHead(200, { ...COMMON_HEADERS, 'content-type': LINES, 'x-accel-buffering': 'no' });
    const send = (line: ImportLine): void => void raw.write(`${JSON.stringify(line)}\n`);
    try {
      send({ report: await run((bytes) => send({ progress: { bytes, total: upload.bytes.length } })) });
    } catch (error) {
      send({ problem: problemFor(error, request) });
    }
    raw.end();
  }

  @Route('POST', 'tournaments/:id/fixtures/:fixture/file', {
    access: 'arbiter',
    summary: "Attach a match file to a fixture, and take the file's result",
    returns: ImportReport,
    upload: true,
  })
  attach(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Query({ schema: AttachQuery }) options: AttachQuery,
    @Req() request: FastifyRequest,
  ): Promise<ImportReport> {
    return this.commands.execute(new AttachFile(context, id, fixture, uploadOf(request, options), options));
  }
}
