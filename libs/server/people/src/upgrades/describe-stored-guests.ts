import { Injectable } from '@nestjs/common';
import { guestId, idKeyOf } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { Texts, UnitsOfWork, upgradeOnce, type UnitOfWork, type Upgrade } from '@scorebook/server-kernel';
import { BirthDates } from '../ages/birth-dates';
import type { PersonEntity } from '../entities/person.entity';
import { GuestRecords } from '../guests/guest-records';

interface TrfLine {
  readonly born?: string;
  readonly fideId?: string;
}

/** Version 0.1.0 went by names alone, so one guest may stand for two people. Only what all their lines agree on is kept. */
function agreed(values: readonly (string | null | undefined)[]): string | null {
  const [first = null, other] = new Set(values.filter(Boolean));
  return other === undefined ? first : null;
}

/** Gives the guests whom version 0.1.0 stored the birth dates and ids of their TRF lines. */
@Injectable()
export class DescribeStoredGuests implements Upgrade {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly guests: GuestRecords,
    private readonly texts: Texts,
  ) {}

  run(): Promise<void> {
    return upgradeOnce('guest-details', this.units, this.texts, (unit) => this.apply(unit));
  }

  private async apply(unit: UnitOfWork): Promise<void> {
    // Raw SQL: a grouped join.
    const rows = await this.database.query<RawRow<PersonEntity, 'id'> & { lines: string[] }>(
      `SELECT id, array_agg(value) AS lines FROM texts JOIN people ON id = subjects[1]
       WHERE key LIKE 'trf:%:_%' AND starts_with(id, $1) AND merged_into IS NULL GROUP BY id`,
      [guestId('')],
    );
    const dates = new BirthDates([], unit.day);
    const guests = rows.map(({ id, lines }) => {
      const read = lines.map((line) => JSON.parse(line) as TrfLine);
      const born = agreed(read.map((line) => line.born && dates.read(line.born).born));
      const outsideId = agreed(read.map(({ fideId = null }) => idKeyOf({ born, outsideId: fideId }) && fideId));
      return { id, born, outsideId, child: read.some((line) => dates.mayBeChilds(line.born ?? '')) };
    });
    this.guests.keepTraits(unit, guests);
  }
}
