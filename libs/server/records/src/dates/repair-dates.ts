import { Injectable } from '@nestjs/common';
import { match, SYSTEM } from '@scorebook/domain';
import { Database, EventStore } from '@scorebook/event-store';
import { Texts, UnitsOfWork, upgradeInSteps, type Upgrade } from '@scorebook/server-kernel';
import { FalseDates, type DateFix } from './false-dates';

const AT_ONCE = 100;

/** Version 0.1.0 used the day of import for a game whose file had no full date. This restores what the file said. */
@Injectable()
export class RepairDates implements Upgrade {
  readonly appendsEvents = true;

  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly texts: Texts,
  ) {}

  run(): Promise<void> {
    return upgradeInSteps('dates', this.units, this.texts, async () => {
      const fixes = await new FalseDates(this.database, this.store, this.texts).find();
      for (let at = 0; at < fixes.length; at += AT_ONCE) await this.apply(fixes.slice(at, at + AT_ONCE));
    });
  }

  private apply(fixes: readonly DateFix[]): Promise<void> {
    return this.units.run({ actor: SYSTEM }, 'upgrade:dates', async (unit) => {
      for (const { id, version, playedOn } of fixes) {
        // Another node may be starting at the same moment.
        if ((await unit.load(match, id))?.version === version)
          unit.record(match, id, [{ type: 'match.dated', data: { playedOn } }]);
      }
    });
  }
}
