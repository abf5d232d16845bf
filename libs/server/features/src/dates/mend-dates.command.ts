import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { match, SYSTEM } from '@scorebook/domain';
import { Database, EventStore } from '@scorebook/event-store';
import { Changes } from '../platform/changes';
import { Texts } from '../platform/texts';
import { upgradeInSteps } from '../platform/upgrades';
import { FalseDates, type Mend } from './false-dates';

const AT_ONCE = 100;

/** Version 0.1.0 dated a game that had no whole date by the day of its import. This gives it what its file said. */
export class MendDates extends Command<void> {}

@CommandHandler(MendDates)
export class MendDatesHandler implements ICommandHandler<MendDates> {
  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly texts: Texts,
  ) {}

  execute(): Promise<void> {
    return upgradeInSteps('dates', this.changes, this.texts, async () => {
      const mends = await new FalseDates(this.database, this.store, this.texts).find();
      for (let at = 0; at < mends.length; at += AT_ONCE) await this.mend(mends.slice(at, at + AT_ONCE));
    });
  }

  private mend(mends: readonly Mend[]): Promise<void> {
    return this.changes.run({ actor: SYSTEM }, 'upgrade:dates', async (change) => {
      for (const { id, version, playedOn } of mends) {
        // Another node may be starting at the same moment.
        if ((await change.load(match, id))?.version === version)
          change.record(match, id, [{ type: 'match.dated', data: { playedOn } }]);
      }
    });
  }
}
