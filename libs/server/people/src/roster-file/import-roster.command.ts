import { Injectable } from '@nestjs/common';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { RosterPreview, RosterProblem, RosterQuery, RosterReport } from '@scorebook/contracts';
import { member, publicNameOf, withGapsFilled } from '@scorebook/domain';
import type { Refusal } from '@scorebook/games-core';
import type { Wording } from '@scorebook/messages';
import { today, UnitsOfWork, Views, type CommandContext } from '@scorebook/server-kernel';
import type { Directory } from '../directory/directory';
import { DirectoryReader, inTurns } from '../directory/directory-reader';
import { rememberChoices } from '../directory/identity-choices';
import { peopleRefusal } from '../refusals';
import { loadMember } from '../roster/load-member';
import { anyIdAndRating } from '../names/details';
import { MemberRecords } from '../roster/member-records';
import { MEMBERS } from '../roster/members.projection';
import { describeRow, RosterPlan } from './plan-import';
import { readRoster, type RosterFile } from './read-roster';
import { unreadable } from './wording';

export interface RosterUpload {
  readonly bytes: Uint8Array;
  readonly options: RosterQuery;
  readonly wording: Wording;
}

const MOST_PROBLEMS = 10_000;
const MOST_NEAR = 5;

function reportOf(file: RosterFile, plan: RosterPlan, { wording }: RosterUpload): RosterReport {
  const worded = (problem: Refusal): RosterProblem => {
    const { code, params, message } = wording.word(problem);
    return { row: typeof params.row === 'number' ? params.row : null, code, message, params };
  };
  const problems = [...file.problems, ...plan.problems].map(worded).sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return {
    added: plan.added.length,
    skipped: plan.rows.length - plan.added.length,
    updated: plan.updated.length,
    refused: file.refused + file.entries.length - plan.rows.length,
    problems: problems.slice(0, MOST_PROBLEMS),
  };
}

@Injectable()
export class RosterPlanner {
  constructor(
    private readonly directories: DirectoryReader,
    private readonly records: MemberRecords,
  ) {}

  async plan({ entries }: RosterFile, { same = [] }: RosterQuery): Promise<[RosterPlan, Directory]> {
    const directory = await this.directories.read();
    if (same.some(({ member: id }) => !directory.get(id))) throw peopleRefusal('person-not-found');
    const plan = new RosterPlan(directory, new Map(same.map(({ row, member: id }) => [row, id])));
    await inTurns(await this.records.all(), (record) => plan.addMember(record));
    await inTurns(plan.withoutRowNumbers(entries), (entry) => plan.addRow(entry));
    return [plan, directory];
  }
}

export class PreviewRoster extends Query<RosterPreview> {
  constructor(readonly upload: RosterUpload) {
    super();
  }
}

@QueryHandler(PreviewRoster)
export class PreviewRosterHandler implements IQueryHandler<PreviewRoster> {
  constructor(private readonly planner: RosterPlanner) {}

  async execute({ upload }: PreviewRoster): Promise<RosterPreview> {
    const now = today();
    const file = await readRoster(upload.bytes, upload.options, now);
    const [plan, directory] = await this.planner.plan(file, upload.options);
    const rows: RosterPreview['rows'] = [];
    await inTurns(plan.rows, ({ entry, status, record, unmatched }) => {
      const {
        categories,
        givenName: _givenName,
        ...details
      } = { ...record.details, ...anyIdAndRating(record.details) };
      const near = unmatched ? directory.members.near(describeRow(entry)).slice(0, MOST_NEAR) : [];
      rows.push({
        row: entry.row,
        status,
        name: record.name,
        written: entry.name,
        near: near.map(({ id, names, born }) => ({ id, name: names[0] ?? '', born })),
        publicName: publicNameOf(record.name, record.details, now),
        categories: [...categories],
        details,
      });
    });
    return { ...reportOf(file, plan, upload), ...file.reading, rows };
  }
}

export class ImportRoster extends Command<RosterReport> {
  constructor(
    readonly context: CommandContext,
    readonly upload: RosterUpload,
  ) {
    super();
  }
}

@CommandHandler(ImportRoster)
export class ImportRosterHandler implements ICommandHandler<ImportRoster> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly planner: RosterPlanner,
    private readonly records: MemberRecords,
    private readonly views: Views,
  ) {}

  async execute({ context, upload }: ImportRoster): Promise<RosterReport> {
    const file = await readRoster(upload.bytes, upload.options, today());
    if (file.problems.some(({ code }) => code === 'roster-no-names')) throw unreadable('roster-no-names');
    const report = await this.units.run(context, 'roster', async (unit) => {
      const [plan] = await this.planner.plan(file, upload.options);
      for (const { id } of plan.added) unit.record(member, id, [{ type: 'member.joined', data: { role: 'player' } }]);
      for (const { id } of plan.updated) await loadMember(unit, id);
      // Planned on details read before the streams were, so an edit in between must not be overwritten.
      const current = await this.records.find(plan.updated.map(({ id }) => id));
      const updated = plan.updated.flatMap(({ id, details }) => {
        const before = current.get(id);
        if (!before) return [];
        const after = { ...before, details: withGapsFilled(before.details, details) };
        return this.records.recordChanges(unit, before, after) ? [after] : [];
      });
      this.records.save(unit, [...plan.added, ...updated]);
      rememberChoices(unit, plan.choices, null);
      return reportOf(file, plan, upload);
    });
    // Thousands of new members take longer to list than the next request would wait.
    await this.views.afterWrite(MEMBERS);
    return report;
  }
}
