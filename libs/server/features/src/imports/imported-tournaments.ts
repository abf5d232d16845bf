import { Injectable } from '@nestjs/common';
import { refuseImport, streamOf, tournament } from '@scorebook/domain';
import { EventStore } from '@scorebook/event-store';
import type { Change } from '../platform/change';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { proceed, TournamentWriter } from '../tournaments/tournament-writer';
import { ImportedRecords } from './imported-records';

/** Tournaments that came from files. */
@Injectable()
export class ImportedTournaments {
  constructor(
    private readonly records: ImportedRecords,
    private readonly store: EventStore,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  /** Takes back what the import with these commits did to it, and throws a refusal if the club has built on that. */
  async undo(change: Change, id: string, commands: ReadonlySet<string>): Promise<void> {
    const state = await this.tournaments.load(change, id);
    const events = await this.store.readStream(streamOf(tournament, id));
    if (events.some(({ command }) => !commands.has(command)))
      accepted(
        refuseImport('import-built-on', { what: (await this.texts.get<string>(streamOf(tournament, id))) ?? '' }),
      );
    const acts = state.fixtures.reduceRight((each, fixture) => each.remove(fixture), proceed(state));
    await this.tournaments.record(change, id, acts.record({ type: 'tournament.discarded', data: {} }).events);
    this.records.forget(change, [id]);
  }
}
