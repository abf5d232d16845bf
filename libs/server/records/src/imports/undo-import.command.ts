import { setImmediate as nextTurn } from 'node:timers/promises';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { UndoReport } from '@scorebook/contracts';
import { idOf, isCancelled, match, streamOf, tournament, undoResult, type MatchState } from '@scorebook/domain';
import { Database, EventStore, type StoredEvent } from '@scorebook/event-store';
import { fileImport, refuseImport, type ImportedBatch } from '@scorebook/records';
import { accepted, UnitsOfWork, Views, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchWriter } from '@scorebook/server-play';
import { newDecision, TournamentWriter } from '@scorebook/server-tournaments';
import { ImportMutex } from './import-mutex';
import { ImportedTournaments } from './imported-tournaments';
import { WhoIsWho } from './planning/who-is-who';
import { ImportedRecords } from './stored/imported-records';
import { IMPORTS } from './stored/imports.projection';

export class UndoImport extends Command<UndoReport> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

/** An import's batches, newest first. A tournament is listed only in the newest batch that wrote to it. */
function batchesOf(events: readonly StoredEvent[]): ImportedBatch[] {
  const listed = new Set<string>();
  return events
    .filter(({ type }) => type === 'import.recorded')
    .reverse()
    .map(({ data }) => {
      const {
        added = [],
        joined = [],
        superseded = [],
        tournaments = [],
        guests = [],
      } = data as Partial<ImportedBatch>;
      const fresh = tournaments.filter((id) => !listed.has(id) && listed.add(id));
      return { added, joined: joined.toReversed(), superseded, guests, tournaments: fresh };
    });
}

/**
 * A dry run comes first, so that a refusal leaves the whole import in place. To finish an interrupted undo, ask again.
 */
@CommandHandler(UndoImport)
export class UndoImportHandler implements ICommandHandler<UndoImport> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly imported: ImportedTournaments,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly records: ImportedRecords,
    private readonly store: EventStore,
    private readonly tournaments: TournamentWriter,
    private readonly mutex: ImportMutex,
    private readonly views: Views,
    private readonly whoIsWho: WhoIsWho,
  ) {}

  execute({ context, id }: UndoImport): Promise<UndoReport> {
    return this.mutex.runExclusive(async () => {
      const events = await this.store.readStream(streamOf(fileImport, id));
      if (events.length === 0) accepted(refuseImport('import-not-found'));
      const undone = events.filter(({ type }) => type === 'import.batch-undone').length;
      const batches = batchesOf(events);
      const left = batches.slice(undone);
      const commands = new Set(events.map(({ command }) => command));

      const rehearsal = this.units.rehearse(context);
      for (const batch of left) {
        await this.restore(rehearsal, id, batch, commands);
        await this.checkAdded(rehearsal, batch.added);
        await nextTurn();
      }
      for (const batch of left) {
        await this.units.run({ actor: context.actor }, id, async (unit) => {
          await unit.load(fileImport, id);
          await this.restore(unit, id, batch, commands);
          await this.remove(unit, batch.added);
          unit.record(fileImport, id, [{ type: 'import.batch-undone', data: {} }]);
        });
        await nextTurn();
      }
      const count = (of: (batch: ImportedBatch) => readonly string[]): number => new Set(batches.flatMap(of)).size;
      const report = await this.units.run(context, id, async (unit) => {
        if (!(await unit.load(fileImport, id))?.undone) {
          await this.whoIsWho.forget(
            unit,
            id,
            batches.flatMap(({ guests }) => guests),
          );
          unit.record(fileImport, id, [{ type: 'import.undone', data: {} }]);
        }
        return {
          removed: count(({ added, tournaments }) => [...added, ...tournaments]),
          restored: count(({ joined, superseded }) => [...joined, ...superseded]),
        };
      });
      await this.views.afterWrite(IMPORTS);
      return report;
    });
  }

  /** Refuses if a later import has added to one of these matches, since that would be lost too. */
  private async checkAdded(unit: UnitOfWork, added: readonly string[]): Promise<void> {
    // Raw: it searches the log.
    const changed = await this.database.query<{ stream: string }>(
      `SELECT DISTINCT stream FROM events WHERE stream = ANY($1) AND strpos(body, '"match.import-applied"') > 0`,
      [added.map((id) => streamOf(match, id))],
    );
    for (const { stream } of changed) {
      const state = await this.matches.load(unit, idOf(stream));
      if (state.imported) await this.refuseFor(state);
    }
  }

  private async remove(unit: UnitOfWork, added: readonly string[]): Promise<void> {
    for (const id of added) {
      const state = await this.matches.load(unit, id);
      if (!isCancelled(state))
        await this.matches.record(unit, state, [{ type: 'match.voided', data: { cause: 'undo' } }]);
    }
    this.records.forget(unit, added);
  }

  private async restore(
    unit: UnitOfWork,
    id: string,
    batch: ImportedBatch,
    commands: ReadonlySet<string>,
  ): Promise<void> {
    for (const each of [...batch.joined, ...batch.superseded]) {
      const state = await this.matches.load(unit, each);
      if (state.imported?.id !== id) return this.refuseFor(state);
      await this.undoInTournament(unit, state, commands);
      const left = await this.matches.load(unit, each);
      // Taking back a board's only result replaces its match.
      if (left.imported) await this.matches.record(unit, left, [{ type: 'match.import-undone', data: {} }]);
    }
    for (const each of batch.tournaments) await this.imported.undo(unit, each, commands);
  }

  private async undoInTournament(unit: UnitOfWork, state: MatchState, commands: ReadonlySet<string>): Promise<void> {
    const { fixture: link, imported } = state;
    if (!link || !imported || state.resultVersion <= imported.before.version) return;
    const reachedTournament = (await this.store.readStream(streamOf(tournament, link.tournament))).some(
      ({ type, command, at, data }) =>
        commands.has(command) &&
        at === imported.at &&
        /result-recorded|match-drawn/.test(type) &&
        (data as { fixture: string }).fixture === link.fixture,
    );
    if (!reachedTournament) return;
    const loaded = await this.tournaments.loadFixture(unit, link.tournament, link.fixture);
    const events = undoResult(
      newDecision(loaded.state, unit),
      loaded.fixture,
      { note: null },
      await this.tournaments.dependentsOf(unit, loaded),
    );
    if (!events.ok || loaded.match.id !== state.id) return this.refuseFor(state);
    await this.tournaments.record(unit, link.tournament, events.value);
  }

  private async refuseFor({ players }: MatchState): Promise<never> {
    const person = await this.people.lookUp(players);
    return accepted(refuseImport('import-built-on', { what: players.map((id) => person(id).name ?? '?').join(' – ') }));
  }
}
