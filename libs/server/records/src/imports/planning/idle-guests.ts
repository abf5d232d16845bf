import { Injectable } from '@nestjs/common';
import { guestId } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { UnitOfWork, UnitsOfWork, Views } from '@scorebook/server-kernel';
import { deletePeople } from '@scorebook/server-people';
import { MATCHES } from '@scorebook/server-play';
import { TOURNAMENTS } from '@scorebook/server-tournaments';

/** Of one commit, so that a live move never waits long behind it. */
const AT_ONCE = 500;

/** The guests whom an undone import leaves behind. */
@Injectable()
export class IdleGuests {
  constructor(
    private readonly database: Database,
    private readonly units: UnitsOfWork,
    private readonly views: Views,
  ) {}

  /** Deletes those who have no match and no place in a tournament, in commits of their own. */
  async remove({ actor }: UnitOfWork, guests: readonly string[]): Promise<void> {
    if (guests.length === 0) return;
    await this.views.afterWrite(MATCHES, TOURNAMENTS);
    await this.views.current(MATCHES, TOURNAMENTS);
    const entries = await this.database.query<{ id: string }>(
      `SELECT DISTINCT (regexp_matches(standings, '"(' || $1 || '[^"]+)"', 'g'))[1] AS id FROM tournaments`,
      [guestId('')],
    );
    const entered = new Set(entries.map(({ id }) => id));
    const open = [...new Set(guests)].filter((id) => !entered.has(id));
    for (let at = 0; at < open.length; at += AT_ONCE) {
      await this.units.run({ actor }, 'idle-guests', (unit) =>
        unit.alongside(async (tx) => {
          const idle = await tx.query<{ id: string }>(
            `SELECT id FROM people p WHERE id = ANY($1) AND merged_into IS NULL
             AND NOT EXISTS (SELECT FROM matches WHERE first_player = p.id)
             AND NOT EXISTS (SELECT FROM matches WHERE second_player = p.id)`,
            [open.slice(at, at + AT_ONCE)],
          );
          const ids = idle.map(({ id }) => id);
          await deletePeople(tx, ids);
          // The tags of their cancelled games, which no erasure could find any more. The list of imports keeps its file names.
          await tx.query(
            `DELETE FROM texts WHERE NOT starts_with(key, 'import:')
             AND EXISTS (SELECT FROM unnest(subjects) subject WHERE subject IN (SELECT unnest($1::text[])))`,
            [ids],
          );
        }),
      );
      await this.database.giveWay();
    }
  }
}
