import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ImportProgress, ImportReport } from '@scorebook/contracts';
import { fileImport, holds } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { Streams, UnitsOfWork, Views, type CommandContext } from '@scorebook/server-kernel';
import { RESULTS } from '@scorebook/server-ratings';
import { GameFiles } from './game-files/game-files';
import { ImportTurns } from './import-turns';
import { ImportWriter } from './import-writer';
import { ImportPlanner, type ImportPlan } from './planning/import-planner';
import { reportOf } from './planning/import-report';
import { withoutBirthDates } from './planning/who-is-who';
import type { SourceReader, Upload } from './source/source';
import { IMPORTS } from './stored/imports.projection';
import { TableFiles } from './tables/table-files';
import { TrfFiles } from './trf/trf-files';

/** Progress is told in steps of this share of the file. */
const PROGRESS_STEP = 0.01;

export class ImportFile extends Command<ImportReport> {
  constructor(
    readonly context: CommandContext,
    readonly upload: Upload,
    readonly mode: 'preview' | 'commit' = 'commit',
    readonly onProgress?: (progress: ImportProgress) => void,
  ) {
    super();
  }
}

function progressOf({ upload, onProgress }: ImportFile, stage: ImportProgress['stage']): (bytes: number) => void {
  const total = upload.bytes.length;
  let told = -Infinity;
  return (bytes) => {
    if (bytes === told || (bytes < total && bytes - told < total * PROGRESS_STEP)) return;
    told = bytes;
    onProgress?.({ bytes, total, stage });
  };
}

/** The one way in for game files, TRF files and tables of results: read, compare with the club, write, report. */
@CommandHandler(ImportFile)
export class ImportFileHandler implements ICommandHandler<ImportFile> {
  private readonly readers: readonly SourceReader[];

  constructor(
    private readonly units: UnitsOfWork,
    private readonly gameFiles: GameFiles,
    private readonly planner: ImportPlanner,
    private readonly streams: Streams,
    tableFiles: TableFiles,
    trfFiles: TrfFiles,
    private readonly turns: ImportTurns,
    private readonly views: Views,
    private readonly writer: ImportWriter,
  ) {
    this.readers = [tableFiles, trfFiles];
  }

  async execute(command: ImportFile): Promise<ImportReport> {
    const { context, upload, mode } = command;
    if (mode === 'preview') return reportOf(upload, await this.plan(command));
    return this.turns.take(async () => {
      const earlier = await this.units.earlierOutcome<ImportReport>(context);
      if (earlier) return earlier.outcome;
      const [id, plan, tell] = [randomUUID(), await this.plan(command), progressOf(command, 'saving')];
      const onProgress = (games: number): void =>
        tell(Math.round((upload.bytes.length * games) / Math.max(plan.games.length, 1)));
      const written = await this.writer.write({ id, actor: context.actor, upload, plan, onProgress });
      const report = reportOf(upload, plan, (await this.streams.stateOf(fileImport, id)) && id, written);
      // Old games change every later rating, which can take longer than the next request would wait.
      await this.views.settledAfterWrite(IMPORTS, RESULTS);
      // Commits nothing but the receipt, if the request has a key.
      return this.units.run(context, id, () => report);
    });
  }

  private async plan(command: ImportFile): Promise<ImportPlan> {
    const { upload } = command;
    const reader = this.readers.find((each) => each.recognises(upload)) ?? this.gameFiles;
    const source = await reader.read(upload, progressOf(command, 'reading'));
    if (source.unusable && command.mode === 'commit') throw new RefusalError(source.unusable);
    const plan = await this.planner.plan(source, upload);
    return holds(command.context.actor, 'admin') ? plan : { ...plan, identities: withoutBirthDates(plan.identities) };
  }
}
