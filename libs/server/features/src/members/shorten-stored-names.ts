import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { nameKey, publicNameOf } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { Tags } from '@scorebook/games-core';
import { childrenInTags } from '../imports/file-ages';
import type { Change } from '../platform/change';
import { Changes } from '../platform/changes';
import { People } from '../platform/people';
import { parseDetails, shortenNamesakes } from '../platform/short-names';
import { Texts } from '../platform/texts';
import { upgradeOnce } from '../platform/upgrades';
import { MemberRecords } from './member-records';
import { BirthDates } from './roster-file/birth-dates';

/** Applies the rules for children's names to the people whom version 0.1.0 stored. */
@Injectable()
export class ShortenStoredNames implements OnApplicationBootstrap {
  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly people: People,
    private readonly records: MemberRecords,
    private readonly texts: Texts,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return upgradeOnce('short-names', this.changes, this.texts, (change) => this.apply(change));
  }

  private async apply(change: Change): Promise<void> {
    const rows = await this.database.query<{ id: string; name: string; shown: string; details: string }>(
      `SELECT id, full_name AS name, name AS shown, details FROM people JOIN member_details USING (id) WHERE NOT starts_with(id, 'guest-')`,
    );
    const outdated = rows
      .map((row) => ({ ...row, details: parseDetails(row.details) }))
      .filter(({ name, shown, details }) => ![name, shown].includes(publicNameOf(name, details, change.day)));
    this.records.save(change, outdated);
    this.people.doubtAges(change, [...(await this.inTrfFiles(change.day)), ...(await this.inGameFiles(change.day))]);
    change.alongside(shortenNamesakes);
  }

  private async inTrfFiles(day: string): Promise<string[]> {
    const rows = await this.database.query<{ subjects: string[]; value: string }>(
      `SELECT subjects, value FROM texts WHERE key LIKE 'trf:%:_%'`,
    );
    const dates = new BirthDates([], day);
    return rows.flatMap(({ subjects, value }) =>
      dates.mayBeChilds((JSON.parse(value) as { born?: string }).born ?? '') ? subjects : [],
    );
  }

  private async inGameFiles(day: string): Promise<string[]> {
    const rows = await this.database.query<{ id: string; name: string; tags: string }>(
      `SELECT id, full_name AS name, substring(value FROM '^\\{"tags":(.*?),"games":\\[') AS tags
       FROM texts JOIN people ON id = ANY(subjects)
       WHERE starts_with(value, '{"tags":') AND value ~* '"(White|Black|Player [12])[^"]*(birth|born|ob|bday|age|category|typ)'`,
    );
    return rows.flatMap(({ id, name, tags }) =>
      childrenInTags(JSON.parse(tags) as Tags, day).includes(nameKey(name)) ? id : [],
    );
  }
}
