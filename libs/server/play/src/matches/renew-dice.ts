import { Injectable } from '@nestjs/common';
import { SYSTEM } from '@scorebook/domain';
import { UnitsOfWork, type Upgrade } from '@scorebook/server-kernel';
import { MatchWriter } from './match-writer';

/**
 * After a restore, replaces the seeds that the backup left out or may have exposed. It runs at every start, in case the
 * last run was interrupted.
 */
@Injectable()
export class RenewDice implements Upgrade {
  readonly appendsEvents = true;

  constructor(
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
  ) {}

  async run(): Promise<void> {
    const ids = await this.matches.withOutdatedSeeds();
    const renew = (id: string): Promise<void> =>
      this.units.run({ actor: SYSTEM }, id, async (unit) => {
        const state = await this.matches.load(unit, id);
        // Another node may be starting at the same moment.
        if ((await this.matches.withOutdatedSeeds(id)).length > 0) await this.matches.recommit(unit, state);
      });
    await Promise.all(ids.map(renew));
  }
}
