import { Controller, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  ImportChoices,
  type AttachQuery,
  type ImportLine,
  type ImportQuery,
  type ImportReport,
  type Page,
  type PageQuery,
  type PastImport,
  type UndoReport,
} from '@scorebook/contracts';
import { COMMON_HEADERS, Context, jsonIn, problemFor, Route, type CommandContext } from '@scorebook/server-kernel';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AttachFile } from './attach-file.command';
import { ImportFile, PreviewImport } from './import-file.command';
import { ListImports } from './list-imports.query';
import type { Upload } from './source/source';
import { UndoImport } from './undo-import.command';

const LINES = 'application/x-ndjson';

function uploadOf(request: FastifyRequest, { choices: length = 0, ...options }: ImportQuery): Upload {
  const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  const choices = length > 0 ? jsonIn(body.subarray(0, length), ImportChoices) : {};
  return { bytes: body.subarray(length), options, choices, wording: request.wording };
}

@Controller()
export class ImportsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST /imports')
  import(options: ImportQuery, @Context() context: CommandContext, @Res() reply: FastifyReply): Promise<void> {
    return this.run(reply, context, options, ImportFile);
  }

  @Route('POST /imports/preview')
  preview(options: ImportQuery, @Context() context: CommandContext, @Res() reply: FastifyReply): Promise<void> {
    return this.run(reply, context, options, PreviewImport);
  }

  @Route('GET /imports')
  list(page: PageQuery): Promise<Page<PastImport>> {
    return this.queries.execute(new ListImports(page));
  }

  @Route('POST /imports/{id}/undo')
  undo(id: string, @Context() context: CommandContext): Promise<UndoReport> {
    return this.commands.execute(new UndoImport(context, id));
  }

  @Route('POST /tournaments/{id}/fixtures/{fixture}/file')
  attach(
    id: string,
    fixture: string,
    options: AttachQuery,
    @Context() context: CommandContext,
    @Req() request: FastifyRequest,
  ): Promise<ImportReport> {
    const { filename = 'upload', variant, encoding } = options;
    return this.commands.execute(
      new AttachFile(context, id, fixture, uploadOf(request, { filename, variant, encoding }), options),
    );
  }

  private async run(
    reply: FastifyReply,
    context: CommandContext,
    options: ImportQuery,
    UseCase: typeof ImportFile | typeof PreviewImport,
  ): Promise<void> {
    const { request, raw } = reply;
    const upload = uploadOf(request, options);
    if (!request.headers.accept?.includes(LINES))
      return void reply.send(await this.commands.execute(new UseCase(context, upload)));

    void reply.hijack();
    raw.writeHead(200, { ...COMMON_HEADERS, 'content-type': LINES, 'x-accel-buffering': 'no' });
    const send = (line: ImportLine): void => void raw.write(`${JSON.stringify(line)}\n`);
    try {
      send({
        report: await this.commands.execute(new UseCase(context, upload, (progress) => send({ progress }))),
      });
    } catch (error) {
      send({ problem: problemFor(error, request) });
    }
    raw.end();
  }
}
