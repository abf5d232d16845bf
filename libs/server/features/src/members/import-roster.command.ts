import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { RosterPreview, RosterProblem, RosterQuery, RosterReport } from '@scorebook/contracts';
import { member, nameKey, publicNameOf, withGapsFilled } from '@scorebook/domain';
import type { Refusal } from '@scorebook/games-core';
import { today } from '../platform/calendar';
import { Changes, type CommandContext } from '../platform/changes';
import { Views } from '../platform/views';
import { loadMember } from './load-member';
import { MemberRecords } from './member-records';
import { MEMBERS } from './members.projection';
import { planImport, type Plan } from './roster-file/plan-import';
import { readRoster, type RosterFile } from './roster-file/read-roster';
import { unreadable } from './roster-file/wording';

export interface RosterUpload {
  readonly bytes: Uint8Array;
  readonly options: RosterQuery;
  readonly inHungarian?: boolean;
}

const MOST_PROBLEMS = 10_000;

function reportOf(file: RosterFile, plan: Plan, { inHungarian }: RosterUpload): RosterReport {
  const worded = ({ code, params, message, hungarian }: Refusal): RosterProblem => ({
    row: typeof params.row === 'number' ? params.row : null,
    code,
    message: (inHungarian && hungarian) || message,
    params,
  });
  const problems = [...file.problems, ...plan.problems].map(worded).sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return {
    added: plan.added.length,
    skipped: plan.rows.length - plan.added.length,
    updated: plan.updated.length,
    refused: file.refused + file.entries.length - plan.rows.length,
    problems: problems.slice(0, MOST_PROBLEMS),
  };
}

async function planFor({ entries }: RosterFile, records: MemberRecords): Promise<Plan> {
  return planImport(entries, await records.byNameKey(entries.map(({ name }) => nameKey(name))));
}

export class PreviewRoster extends Query<RosterPreview> {
  constructor(readonly upload: RosterUpload) {
    super();
  }
}

@QueryHandler(PreviewRoster)
export class PreviewRosterHandler implements IQueryHandler<PreviewRoster> {
  constructor(private readonly records: MemberRecords) {}

  async execute({ upload }: PreviewRoster): Promise<RosterPreview> {
    const now = today();
    const file = await readRoster(upload.bytes, upload.options, now);
    const plan = await planFor(file, this.records);
    const rows = plan.rows.map(({ row, status, record }) => {
      const { categories, givenName: _givenName, ...details } = record.details;
      const publicName = publicNameOf(record.name, record.details, now);
      return { row, status, name: record.name, publicName, categories: [...categories], details };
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
    private readonly changes: Changes,
    private readonly records: MemberRecords,
    private readonly views: Views,
  ) {}

  async execute({ context, upload }: ImportRoster): Promise<RosterReport> {
    const file = await readRoster(upload.bytes, upload.options, today());
    if (file.problems.some(({ code }) => code === 'roster-no-names')) throw unreadable('roster-no-names');
    const report = await this.changes.run(context, 'roster', async (change) => {
      const plan = await planFor(file, this.records);
      for (const { id } of plan.added) change.record(member, id, [{ type: 'member.joined', data: { role: 'player' } }]);
      for (const { id } of plan.updated) await loadMember(change, id);
      // Planned on details read before the streams were, so an edit in between must not be overwritten.
      const current = await this.records.find(plan.updated.map(({ id }) => id));
      const updated = plan.updated.flatMap(({ id, details }) => {
        const before = current.get(id);
        if (!before) return [];
        const after = { ...before, details: withGapsFilled(before.details, details) };
        return this.records.recordChanges(change, before, after) ? [after] : [];
      });
      this.records.save(change, [...plan.added, ...updated]);
      return reportOf(file, plan, upload);
    });
    // Thousands of new members take longer to list than the next request would wait.
    await this.views.afterWrite(MEMBERS);
    return report;
  }
}
