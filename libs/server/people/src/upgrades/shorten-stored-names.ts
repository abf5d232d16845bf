import { Injectable } from '@nestjs/common';
import { nameKey, publicNameOf } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { Tags } from '@scorebook/games-core';
import { Texts, UnitsOfWork, upgradeOnce, type UnitOfWork, type Upgrade } from '@scorebook/server-kernel';
import { BirthDates } from '../ages/birth-dates';
import { childrenInTags } from '../ages/file-ages';
import { People } from '../names/people';
import { parseDetails, shortenNamesakes } from '../names/short-names';
import { MemberRecords } from '../roster/member-records';

/** Applies the rules for children's names to the people whom version 0.1.0 stored. */
@Injectable()
export class ShortenStoredNames implements Upgrade {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly people: People,
    private readonly records: MemberRecords,
    private readonly texts: Texts,
  ) {}

  run(): Promise<void> {
    return upgradeOnce('short-names', this.units, this.texts, (unit) => this.apply(unit));
  }

  private async apply(unit: UnitOfWork): Promise<void> {
    const rows = await this.database.query<{ id: string; name: string; shown: string; details: string }>(
      `SELECT id, full_name AS name, name AS shown, details FROM people JOIN member_details USING (id) WHERE NOT starts_with(id, 'guest-')`,
    );
    const outdated = rows
      .map((row) => ({ ...row, details: parseDetails(row.details) }))
      .filter(({ name, shown, details }) => ![name, shown].includes(publicNameOf(name, details, unit.day)));
    this.records.save(unit, outdated);
    this.people.doubtAges(unit, [...(await this.inTrfFiles(unit.day)), ...(await this.inGameFiles(unit.day))]);
    unit.alongside(shortenNamesakes);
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
