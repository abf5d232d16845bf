import { Injectable } from '@nestjs/common';
import { nameKey, publicNameOf } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import type { Tags } from '@scorebook/games-core';
import { TextEntity, Texts, UnitsOfWork, upgradeOnce, type UnitOfWork, type Upgrade } from '@scorebook/server-kernel';
import { IsNull, Like, Not } from 'typeorm';
import { BirthDates } from '../ages/birth-dates';
import { childrenInTags } from '../ages/file-ages';
import { PersonEntity } from '../entities/person.entity';
import { wholeDetails } from '../names/details';
import { People } from '../names/people';
import { shortenNamesakes } from '../names/short-names';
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
    const rows = await this.database
      .repository(PersonEntity)
      .findBy({ id: Not(Like('guest-%')), mergedInto: IsNull() });
    const outdated = rows
      .flatMap(({ id, fullName, name, details }) =>
        details ? { id, name: fullName, shown: name, details: wholeDetails(details) } : [],
      )
      .filter(({ name, shown, details }) => ![name, shown].includes(publicNameOf(name, details, unit.day)));
    this.records.save(unit, outdated);
    this.people.doubtAges(unit, [...(await this.inTrfFiles(unit.day)), ...(await this.inGameFiles(unit.day))]);
    unit.alongside(shortenNamesakes);
  }

  private async inTrfFiles(day: string): Promise<string[]> {
    const rows = await this.database.repository(TextEntity).findBy({ key: Like('trf:%:_%') });
    const dates = new BirthDates([], day);
    return rows.flatMap(({ subjects, value }) =>
      dates.mayBeChilds((JSON.parse(value) as { born?: string }).born ?? '') ? subjects : [],
    );
  }

  private async inGameFiles(day: string): Promise<string[]> {
    // Raw SQL: it cuts the tags out of the stored files, which are too large to read whole.
    const rows = await this.database.query<RawRow<PersonEntity, 'id' | 'name'> & { tags: string }>(
      `SELECT id, full_name AS name, substring(value FROM '^\\{"tags":(.*?),"games":\\[') AS tags
       FROM texts JOIN people ON id = ANY(subjects)
       WHERE starts_with(value, '{"tags":') AND value ~* '"(White|Black|Player [12])[^"]*(birth|born|ob|bday|age|category|typ)'`,
    );
    return rows.flatMap(({ id, name, tags }) =>
      childrenInTags(JSON.parse(tags) as Tags, day).includes(nameKey(name)) ? id : [],
    );
  }
}
