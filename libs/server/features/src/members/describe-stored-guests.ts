import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { guestId, idKeyOf } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { Change } from '../platform/change';
import { Changes } from '../platform/changes';
import { Texts } from '../platform/texts';
import { upgradeOnce } from '../platform/upgrades';
import { GuestRecords } from './guest-records';
import { BirthDates } from './roster-file/birth-dates';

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
export class DescribeStoredGuests implements OnApplicationBootstrap {
  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly guests: GuestRecords,
    private readonly texts: Texts,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return upgradeOnce('guest-details', this.changes, this.texts, (change) => this.apply(change));
  }

  private async apply(change: Change): Promise<void> {
    const rows = await this.database.query<{ id: string; lines: string[] }>(
      `SELECT id, array_agg(value) AS lines FROM texts JOIN people ON id = subjects[1]
       WHERE key LIKE 'trf:%:_%' AND starts_with(id, $1) AND merged_into IS NULL GROUP BY id`,
      [guestId('')],
    );
    const dates = new BirthDates([], change.day);
    const guests = rows.map(({ id, lines }) => {
      const read = lines.map((line) => JSON.parse(line) as TrfLine);
      const born = agreed(read.map((line) => line.born && dates.read(line.born).born));
      const outsideId = agreed(read.map(({ fideId = null }) => idKeyOf({ born, outsideId: fideId }) && fideId));
      return { id, born, outsideId, child: read.some((line) => dates.mayBeChilds(line.born ?? '')) };
    });
    this.guests.keepTraits(change, guests);
  }
}
