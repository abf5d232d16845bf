import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Id, type ImportReport } from '@scorebook/contracts';
import { importMatch, isCancelled, match, type MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { FoundMatch } from '@scorebook/games';
import { OWN_ID_TAG } from '../matches/download.query';
import { notesOf } from '../matches/match-records';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { RefusalError } from '../platform/refusals';
import { Streams } from '../platform/streams';
import { Texts } from '../platform/texts';
import { ImportedRecords } from './imported-records';
import {
  fingerprintOf,
  namelessFingerprintOf,
  reportEntry,
  reportOf,
  whyUnreadable,
  type ReportEntry,
} from './found-match';
import { NameMatcher } from './name-matcher';
import { inBatches, readUpload, type Upload } from './read-upload';

export const IMPORT_QUEUE = 'imports';

export class ImportFile extends Command<ImportReport> {
  constructor(
    readonly context: CommandContext,
    readonly upload: Upload,
    readonly onProgress?: (bytesRead: number) => void,
  ) {
    super();
  }
}

/** Each match commits whole. An import that is cut short is finished by sending the same file again. */
@CommandHandler(ImportFile)
export class ImportFileHandler implements ICommandHandler<ImportFile> {
  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly records: ImportedRecords,
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
  ) {}

  async execute(command: ImportFile): Promise<ImportReport> {
    const { context, upload } = command;
    let entries = (await this.changes.earlierOutcome<ReportEntry[]>(context))?.outcome;
    if (!entries) {
      const imported = await this.importAll(command);
      // Commits nothing but the receipt, if the request has a key.
      entries = await this.changes.run(context, IMPORT_QUEUE, () => imported);
    }
    return reportOf(upload, entries, this.people);
  }

  private async importAll({ context: { actor }, upload, onProgress }: ImportFile): Promise<ReportEntry[]> {
    const entries: ReportEntry[] = [];
    try {
      for await (const { found, bytesRead } of inBatches(readUpload(upload, this.database, ['TRF']))) {
        await this.database.giveWay();
        entries.push(...(await this.changes.run({ actor }, IMPORT_QUEUE, (change) => this.importBatch(change, found))));
        onProgress?.(bytesRead);
      }
    } catch (error) {
      // A file can turn out damaged after some of its matches are in. The report has to say both.
      const last = entries.at(-1);
      if (!(error instanceof RefusalError) || !last) throw error;
      entries.push({
        ...last,
        status: 'refused',
        problem: error.refusal,
        matchId: null,
        players: null,
        score: [0, 0],
        games: [],
      });
    }
    return entries;
  }

  private async importBatch(change: Change, batch: readonly FoundMatch[]): Promise<ReportEntry[]> {
    const names = await NameMatcher.for(
      batch.map((found) => found.match),
      this.people,
    );
    const printed = batch.map((found) => ({
      found,
      fingerprint: fingerprintOf(found),
      nameless: namelessFingerprintOf(found),
    }));
    const known = await this.records.matchesOf(printed.flatMap(({ fingerprint, nameless }) => [fingerprint, nameless]));
    const added = new Map<string, MatchState>();
    const entries: ReportEntry[] = [];

    for (const { found, fingerprint, nameless } of printed) {
      const unreadable = whyUnreadable(found);
      const earlier =
        added.get(fingerprint) ??
        (await this.existing(known.get(fingerprint) ?? known.get(nameless) ?? found.match.tags[OWN_ID_TAG]));
      if (unreadable) {
        entries.push(reportEntry(found, { status: 'refused', problem: unreadable.refusal }));
      } else if (earlier) {
        entries.push(reportEntry(found, { status: 'duplicate', matchId: earlier.id, players: earlier.players }));
      } else {
        const [id, players] = [randomUUID(), names.players(change, found.match)];
        const notes = this.texts.add(change, notesOf(found.match), players);
        added.set(
          fingerprint,
          change.record(match, id, importMatch({ game: found.game, read: found.match, players, notes }, change.at)),
        );
        const voided = known.get(fingerprint);
        if (voided) this.records.forget(change, voided);
        this.records.add(change, { fingerprint, nameless, matchId: id, players, tags: found.match.tags });
        entries.push(reportEntry(found, { status: 'added', matchId: id, players }));
      }
    }
    return entries;
  }

  private async existing(id: string | undefined): Promise<MatchState | null> {
    const { data } = Id.safeParse(id);
    const state = data === undefined ? null : await this.streams.stateOf(match, data);
    return state && !isCancelled(state) ? state : null;
  }
}
