import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { chooseGame, importMatch, isCancelled, match, streamOf, type Actor } from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { fileImport, gainsOf, recordBareResult, seatedAs, type ImportedBatch } from '@scorebook/records';
import { accepted, Texts, UnitsOfWork, type UnitOfWork } from '@scorebook/server-kernel';
import { notesOf } from '@scorebook/server-play';
import { Doubles } from './doubles';
import { fullRecordOf, GameJoiner } from './planning/game-joiner';
import type { ImportPlan } from './planning/import-planner';
import { DUPLICATE, isJoined, leftOut, type PlannedGame } from './planning/verdicts';
import type { EventPlan, Upload } from './source/source';
import { ImportedRecords } from './stored/imported-records';
import { knownGameOf, StoredGames } from './stored/stored-games';

const IMPORT_QUEUE = 'imports';
/**
 * The characters of moves in one commit, so that a live move never waits long. Each match also counts a fixed amount.
 */
const MOST_CHARACTERS = 2000;
const CHARACTERS_OF_MATCH = 40;

export interface ImportRun {
  readonly id: string;
  readonly actor: Actor;
  readonly upload: Upload;
  readonly plan: ImportPlan;
  /** With the number of games dealt with. */
  readonly onProgress: (games: number) => void;
}

/** A game that repeats an earlier one of the file starts a new batch, since the earlier one must be committed first. */
function* inBatches(games: readonly PlannedGame[]): Generator<PlannedGame[]> {
  let [batch, size] = [new Set<PlannedGame>(), 0];
  for (const planned of games) {
    if (size >= MOST_CHARACTERS || (planned.earlier && batch.size > 0)) {
      yield [...batch];
      [batch, size] = [new Set(), 0];
    }
    batch.add(planned);
    size += planned.game.moves.length + CHARACTERS_OF_MATCH;
  }
  if (batch.size > 0) yield [...batch];
}

/**
 * Carries out a plan, and notes in it what became of each game. To finish an interrupted import, send the file again.
 */
@Injectable()
export class ImportWriter {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly doubles: Doubles,
    private readonly joiner: GameJoiner,
    private readonly records: ImportedRecords,
    private readonly stored: StoredGames,
    private readonly texts: Texts,
  ) {}

  /** Gives each event's tournament, where one was written. */
  async write(run: ImportRun): Promise<Map<EventPlan, string>> {
    const { games, events } = run.plan;
    const tournaments = new Map<EventPlan, string>();
    let done = 0;
    for (const event of events) {
      await event.write?.(async (work) => {
        const written = await this.commit(run, async (unit) => {
          const guests = await run.plan.identities.save(unit, event.people ?? [], run.id);
          const { tournament, matches } = await work(unit);
          const superseded = await this.absorb(unit, run, matches);
          return { tournament, matches, batch: { guests, superseded, tournaments: [tournament] } };
        });
        tournaments.set(event, written.tournament);
        for (const [at, matchId] of written.matches) Object.assign(games[at] ?? {}, { matchId });
        run.onProgress((done += written.matches.size));
      });
    }
    const due = games.filter(
      ({ inEvent, verdict: { status } }) => !inEvent && (status === 'added' || isJoined(status)),
    );
    for (const batch of inBatches(due)) {
      await this.writeBatch(run, batch);
      run.onProgress((done += batch.length));
    }
    const { identities } = run.plan;
    if (identities.chosen.length > 0)
      await this.commit(run, async (unit) => ({
        batch: { guests: await identities.save(unit, identities.chosen, run.id) },
      }));
    for (const planned of games) planned.matchId ??= planned.earlier?.matchId ?? null;
    return tournaments;
  }

  /**
   * If a rule refuses one game, the batch is written again one game at a time, so that the others are still imported.
   */
  private async writeBatch(run: ImportRun, batch: readonly PlannedGame[]): Promise<void> {
    try {
      const { outcomes } = await this.commit(run, (unit) => this.stage(unit, run, batch));
      batch.forEach((planned, index) => Object.assign(planned, outcomes[index]));
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      if (batch.length > 1) for (const planned of batch) await this.writeBatch(run, [planned]);
      else Object.assign(batch[0] ?? {}, { verdict: { status: 'refused', choices: [], problem: error.refusal } });
    }
  }

  private async commit<Staged extends { batch: Partial<ImportedBatch> }>(
    { id, actor, upload, plan }: ImportRun,
    work: (unit: UnitOfWork) => Promise<Staged>,
  ): Promise<Staged> {
    return this.units.run({ actor }, IMPORT_QUEUE, async (unit) => {
      const begun = await unit.load(fileImport, id);
      const staged = await work(unit);
      const data = Object.fromEntries(Object.entries(staged.batch).filter(([, ids]) => ids.length > 0));
      if (Object.keys(data).length === 0) return staged;
      if (!begun) {
        unit.record(fileImport, id, [{ type: 'import.started', data: { format: plan.source.reading.format } }]);
        // A file is often named after its players.
        const players = plan.source.people.map(({ key }) => plan.identities.personOf(key).id);
        this.texts.put(unit, streamOf(fileImport, id), upload.options.filename, players);
      }
      unit.record(fileImport, id, [{ type: 'import.recorded', data }]);
      return staged;
    });
  }

  private async stage(
    unit: UnitOfWork,
    run: ImportRun,
    batch: readonly PlannedGame[],
  ): Promise<{ outcomes: Partial<PlannedGame>[]; batch: Partial<ImportedBatch> }> {
    const adding = batch.filter(({ verdict }) => verdict.status === 'added');
    const known = await this.records.matchesOf(adding.flatMap(({ game }) => game.record?.fingerprint ?? []));
    const [added, joined, outcomes] = [[] as string[], [] as string[], [] as Partial<PlannedGame>[]];
    for (const planned of batch) {
      const outcome =
        planned.verdict.status === 'added' ? await this.add(unit, planned, known) : await this.join(unit, run, planned);
      if (!outcome.verdict && outcome.matchId)
        (planned.verdict.status === 'added' ? added : joined).push(outcome.matchId);
      outcomes.push(outcome);
    }
    // A game downloaded from this club is matched by its id. Its names may be shortened, so no guests are created from
    // them.
    const named = batch.filter(
      ({ game, verdict }, at) => !outcomes[at]?.verdict && (verdict.status === 'added' || !game.ownId),
    );
    const people = named.flatMap(({ game }) => game.people);
    return { outcomes, batch: { added, joined, guests: await run.plan.identities.save(unit, people, run.id) } };
  }

  private async add(unit: UnitOfWork, planned: PlannedGame, known: Map<string, string>): Promise<Partial<PlannedGame>> {
    const { game, order, verdict } = planned;
    const { record, players, playedOn, result } = game;
    const id = randomUUID();
    if (!record) {
      const chosen = accepted(chooseGame({ kind: game.kind, variant: game.variant, length: game.length ?? 1 }));
      if (result)
        unit.record(
          match,
          id,
          recordBareResult({ ...chosen, players, result, playedOn, order, actor: unit.actor, note: null }),
        );
      return { matchId: result && id };
    }
    const taken = known.get(record.fingerprint);
    const twin = taken === undefined ? null : await unit.load(match, taken);
    const standing = twin !== null && !isCancelled(twin);
    // A nameless game that the file repeats, or one that another node has imported since the plan was made.
    if (standing && verdict.choices.length === 0) return { matchId: twin.id, verdict: DUPLICATE };
    if (taken !== undefined && !standing) this.records.forget(unit, [taken]);
    const found = record.unpack();
    const read = { ...found.match, playedOn };
    const notes = this.texts.add(unit, notesOf(read), players);
    unit.record(match, id, importMatch({ game: found.game, read, players, notes, order }));
    if (!standing && verdict.choices.length === 0)
      this.records.add(unit, {
        fingerprint: record.fingerprint,
        nameless: game.moves ? record.nameless[0] : undefined,
        matchId: id,
        players,
      });
    known.set(record.fingerprint, id);
    this.records.nameEvent(unit, id, game.event, players);
    return { matchId: id };
  }

  private async join(
    unit: UnitOfWork,
    { id: importId, upload }: ImportRun,
    planned: PlannedGame,
  ): Promise<Partial<PlannedGame>> {
    const { game, order, earlier, verdict } = planned;
    const matchId = planned.stored?.id ?? earlier?.matchId ?? null;
    const current = matchId === null ? null : await unit.load(match, matchId);
    const [own] = current && !isCancelled(current) ? await this.stored.records([current.id]) : [];
    const overtaken = planned.stored !== null && own?.state.version !== planned.stored.version;
    if (!own || overtaken) return { matchId, verdict: leftOut('skipped', 'game-overtaken') };
    const stored = planned.stored ?? seatedAs(knownGameOf(own), game.players);
    if (gainsOf(game, stored).contradicts && verdict.status !== 'corrected')
      return { matchId, verdict: leftOut('conflict', 'game-differs') };
    const record = game.record ? fullRecordOf(game.record.unpack().match) : null;
    const changed = await this.joiner.join(unit, own, stored, {
      importId,
      game,
      record,
      order,
      reason: upload.choices.reason ?? upload.options.filename,
    });
    return changed ? { matchId } : { matchId, verdict: DUPLICATE };
  }

  private async absorb(
    unit: UnitOfWork,
    { id, plan }: ImportRun,
    matches: ReadonlyMap<number, string>,
  ): Promise<string[]> {
    const pairs = [...matches].flatMap(([index, keep]) => {
      const stored = plan.games[index]?.stored;
      return stored && stored.id !== keep ? { keep, drop: stored } : [];
    });
    return this.doubles.absorb(unit, id, pairs);
  }
}
