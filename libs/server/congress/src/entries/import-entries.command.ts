import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { listEntry, refuseForCongress as refuse } from '@scorebook/congress';
import type { EntryFileQuery, EntryPreview, EntryReport } from '@scorebook/contracts';
import { isMemberId } from '@scorebook/domain';
import { headingKey } from '@scorebook/files';
import { LIMITS, type Refusal } from '@scorebook/games-core';
import type { Wording } from '@scorebook/messages';
import { accepted, today, UnitsOfWork, type UnitOfWork } from '@scorebook/server-kernel';
import { readRoster, type RosterFile } from '@scorebook/server-people';
import { TournamentWriter } from '@scorebook/server-tournaments';
import { EntrantRecords } from './entrant-records';
import { CongressCommand } from './entry.commands';
import { Fields, type Field } from './field';
import { planEntries, type EntryPlan, type PlannedEntry } from './plan-entries';

export interface EntryUpload {
  readonly bytes: Uint8Array;
  readonly options: EntryFileQuery;
  readonly wording: Wording;
}

interface EntryFile extends RosterFile {
  readonly sectionColumn: number;
}

const SECTION_HEADING = /^(section|group|tournament|event|szekcio|csoport|verseny|gruppe|turnier)$/;
/** Moves are served in between. */
const ENTRIES_AT_ONCE = 20;
const MOST_ENTRIES = LIMITS.tournamentPlayers;

/** A list of entries is a roster, with perhaps a column of sections. */
async function readEntries({ bytes, options }: EntryUpload): Promise<EntryFile> {
  const file = await readRoster(bytes, options, today());
  const { entries, reading } = file;
  if (entries.length > MOST_ENTRIES)
    accepted(refuse('too-many-entries', { count: entries.length, most: MOST_ENTRIES }));
  const headed = reading.columns.findIndex(
    ({ heading, field }) => field === 'ignored' && SECTION_HEADING.test(headingKey(heading)),
  );
  const sectionColumn = options.sectionColumn ?? headed + 1;
  const letter = reading.columns[sectionColumn - 1]?.letter;
  // Ids that run 1, 2, 3 only count the rows.
  const counting = entries.every(({ details }, index) => Number(details.outsideId) === index + 1);
  return {
    ...file,
    sectionColumn,
    entries: counting
      ? entries.map((entry) => ({ ...entry, details: { ...entry.details, outsideId: null } }))
      : entries,
    problems: file.problems.filter(({ params }) => !letter || params.column !== letter),
  };
}

function reportOf(file: EntryFile, { entries, problems }: EntryPlan, wording: Wording): EntryReport {
  const having = (...statuses: PlannedEntry['status'][]): PlannedEntry[] =>
    entries.filter(({ status }) => statuses.includes(status));
  const worded = (problem: Refusal): EntryReport['problems'][number] => {
    const { code, params, message } = wording.word(problem);
    return { row: typeof params.row === 'number' ? params.row : null, code, message, params };
  };
  return {
    entered: having('new').length,
    guests: new Set(having('new').flatMap(({ entrant }) => (entrant.stored ? [] : entrant.id))).size,
    skipped: having('entered', 'repeated').length,
    leftOut: having('left-out').length + file.refused,
    problems: [...file.problems, ...problems].map(worded).sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  };
}

@Injectable()
export class EntryPlanner {
  constructor(
    private readonly entrants: EntrantRecords,
    private readonly fields: Fields,
  ) {}

  async plan(unit: UnitOfWork, id: string, file: EntryFile, options: EntryFileQuery): Promise<[EntryPlan, Field]> {
    const field = await this.fields.load(unit, id);
    const chosen = new Map(options.same?.map(({ row, member }) => [row, member]));
    const placed = new Map(options.placed?.split(',').map((pair) => pair.split(':').map(Number) as [number, number]));
    const rows = await this.entrants.recognise(
      file.entries.map(({ row, name, details, cells }) => ({
        ...{ row, name, details, chosen: chosen.get(row), placed: placed.get(row) },
        wish: cells[file.sectionColumn - 1] ?? '',
      })),
    );
    const rate = await this.fields.rater(
      field,
      rows.map((row) => row.id),
    );
    return [planEntries(field, rows, rate), field];
  }
}

export class PreviewEntries extends CongressCommand<EntryUpload, EntryPreview> {}

@CommandHandler(PreviewEntries)
export class PreviewEntriesHandler implements ICommandHandler<PreviewEntries> {
  constructor(
    private readonly planner: EntryPlanner,
    private readonly units: UnitsOfWork,
  ) {}

  async execute({ context, id, request }: PreviewEntries): Promise<EntryPreview> {
    const file = await readEntries(request);
    const [plan] = await this.planner.plan(this.units.rehearse(context), id, file, request.options);
    return {
      ...reportOf(file, plan, request.wording),
      ...file.reading,
      sectionColumn: file.sectionColumn,
      refusal: plan.refusal && request.wording.word(plan.refusal).message,
      rows: plan.entries.map(({ entrant, section, status, rating, misfit }) => {
        const { row, name, details, stored, identified, chosen } = entrant;
        const others = identified.status === 'near' || chosen ? identified.candidates : [];
        return {
          ...{ row, status, name, rating, misfit },
          who: !stored ? 'new-guest' : isMemberId(stored.id) ? 'member' : 'guest',
          knownAs: stored && stored.name !== name ? stored.name : null,
          near: [...(chosen && stored ? [identified.person] : []), ...others].map((each) => ({
            id: each.id,
            name: each.names[0] ?? '',
          })),
          fideId: details.fideId ?? stored?.details.fideId ?? null,
          section: section?.tournament ?? null,
        };
      }),
    };
  }
}

/** All of the file's entries are one commit. */
export class ImportEntries extends CongressCommand<EntryUpload, EntryReport> {}

@CommandHandler(ImportEntries)
export class ImportEntriesHandler implements ICommandHandler<ImportEntries> {
  constructor(
    private readonly entrants: EntrantRecords,
    private readonly planner: EntryPlanner,
    private readonly tournaments: TournamentWriter,
    private readonly units: UnitsOfWork,
  ) {}

  async execute({ context, id, request }: ImportEntries): Promise<EntryReport> {
    const file = await readEntries(request);
    if (file.problems.some(({ code }) => code === 'roster-no-names')) accepted(refuse('entries-without-names'));
    return this.units.run(context, id, async (unit) => {
      const [plan, { congress }] = await this.planner.plan(unit, id, file, request.options);
      if (plan.refusal) accepted({ ok: false, refusal: plan.refusal });
      const fresh = plan.entries.filter(({ status }) => status === 'new');
      // A corrected file also fills the gaps of those who are entered already.
      const described = plan.entries.filter(({ status }) => status === 'new' || status === 'entered');
      await this.entrants.save(unit, [...new Map(described.map(({ entrant }) => [entrant.id, entrant])).values()]);
      for (const [index, { entrant, section, rating }] of fresh.entries()) {
        if (!section) continue;
        if (index % ENTRIES_AT_ONCE === 0) await setImmediate();
        const state = await this.tournaments.load(unit, section.tournament);
        const events = listEntry({ ...section, state }, entrant.id, { rating, checkedIn: !congress.checkIn });
        await this.tournaments.record(unit, state.id, accepted(events));
      }
      return reportOf(file, plan, request.wording);
    });
  }
}
