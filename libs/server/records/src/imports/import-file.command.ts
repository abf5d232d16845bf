import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ImportProgress, ImportReport } from '@scorebook/contracts';
import { holds } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { fileImport } from '@scorebook/records';
import { Streams, UnitsOfWork, Views, type CommandContext } from '@scorebook/server-kernel';
import { RESULTS } from '@scorebook/server-ratings';
import { GameFiles } from './game-files/game-files';
import { ImportMutex } from './import-mutex';
import { ImportWriter } from './import-writer';
import { ImportPlanner, type ImportPlan } from './planning/import-planner';
import { reportOf } from './planning/import-report';
import { withoutBirthDates } from './planning/who-is-who';
import type { ImportSource, SourceReader, Upload } from './source/source';
import { IMPORTS } from './stored/imports.projection';
import { TableFiles } from './tables/table-files';
import { TrfFiles } from './trf/trf-files';

/** Progress is reported in steps of this share of the file. */
const PROGRESS_STEP = 0.01;

abstract class ImportCommand extends Command<ImportReport> {
  constructor(
    readonly context: CommandContext,
    readonly upload: Upload,
    readonly onProgress?: (progress: ImportProgress) => void,
  ) {
    super();
  }
}

function progressOf({ upload, onProgress }: ImportCommand, stage: ImportProgress['stage']): (bytes: number) => void {
  const total = upload.bytes.length;
  let reported = -Infinity;
  return (bytes) => {
    if (bytes === reported || (bytes < total && bytes - reported < total * PROGRESS_STEP)) return;
    reported = bytes;
    onProgress?.({ bytes, total, stage });
  };
}

/** The steps that an import and its preview share: reading the file, and comparing it with the club. */
@Injectable()
export class UploadReader {
  private readonly readers: readonly SourceReader[];

  constructor(
    private readonly gameFiles: GameFiles,
    private readonly planner: ImportPlanner,
    tableFiles: TableFiles,
    trfFiles: TrfFiles,
  ) {
    this.readers = [tableFiles, trfFiles];
  }

  read(command: ImportCommand): Promise<ImportSource> {
    const reader = this.readers.find((each) => each.recognises(command.upload)) ?? this.gameFiles;
    return reader.read(command.upload, progressOf(command, 'reading'));
  }

  async plan({ context, upload }: ImportCommand, source: ImportSource): Promise<ImportPlan> {
    const plan = await this.planner.plan(source, upload);
    return holds(context.actor, 'admin') ? plan : { ...plan, identities: withoutBirthDates(plan.identities) };
  }
}

/** Reports what `ImportFile` would do, and changes nothing. */
export class PreviewImport extends ImportCommand {}

@CommandHandler(PreviewImport)
export class PreviewImportHandler implements ICommandHandler<PreviewImport> {
  constructor(private readonly uploads: UploadReader) {}

  async execute(command: PreviewImport): Promise<ImportReport> {
    return reportOf(command.upload, await this.uploads.plan(command, await this.uploads.read(command)));
  }
}

/** Imports a game file, a TRF file or a table of results. */
export class ImportFile extends ImportCommand {}

@CommandHandler(ImportFile)
export class ImportFileHandler implements ICommandHandler<ImportFile> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly streams: Streams,
    private readonly mutex: ImportMutex,
    private readonly uploads: UploadReader,
    private readonly views: Views,
    private readonly writer: ImportWriter,
  ) {}

  execute(command: ImportFile): Promise<ImportReport> {
    const { context, upload } = command;
    return this.mutex.runExclusive(async () => {
      const earlier = await this.units.earlierOutcome<ImportReport>(context);
      if (earlier) return earlier.outcome;
      const source = await this.uploads.read(command);
      if (source.unusable) throw new RefusalError(source.unusable);
      const [id, plan, reportBytes] = [
        randomUUID(),
        await this.uploads.plan(command, source),
        progressOf(command, 'saving'),
      ];
      const onProgress = (games: number): void =>
        reportBytes(Math.round((upload.bytes.length * games) / Math.max(plan.games.length, 1)));
      const written = await this.writer.write({ id, actor: context.actor, upload, plan, onProgress });
      const report = reportOf(upload, plan, (await this.streams.stateOf(fileImport, id)) && id, written);
      // Projecting a large file can outlast the wait of the next request, so this one waits for it.
      await this.views.afterWrite(IMPORTS, RESULTS);
      // Commits nothing but the receipt, if the request has a key.
      return this.units.run(context, id, () => report);
    });
  }
}
