import { Injectable } from '@nestjs/common';
import { guestId } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { TextEntity, UnitOfWork, UnitsOfWork, Views } from '@scorebook/server-kernel';
import { deletePeople, PersonEntity } from '@scorebook/server-people';
import { MATCHES } from '@scorebook/server-play';
import { TOURNAMENTS } from '@scorebook/server-tournaments';
import { And, Any, IsNull, Like, Not, Raw, type FindOperator } from 'typeorm';

/** Guests in one commit, so that a live move never waits long. */
const AT_ONCE = 500;

const HAS_NO_MATCH = Raw(
  (id) => `NOT EXISTS (SELECT FROM matches WHERE first_player = ${id})
    AND NOT EXISTS (SELECT FROM matches WHERE second_player = ${id})`,
);

/** Like `ArrayOverlap`, but lets the database hash the ids instead of comparing each row with all of them. */
function includingAny(ids: readonly string[]): FindOperator<string> {
  return Raw(
    (subjects) =>
      `EXISTS (SELECT FROM unnest(${subjects}) subject WHERE subject IN (SELECT unnest(CAST(:ids AS text[]))))`,
    { ids },
  );
}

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
    // Raw: it finds the guests' ids in all tournaments without sending their fields.
    const entries = await this.database.query<{ id: string }>(
      `SELECT DISTINCT player AS id FROM tournaments, unnest(players) player WHERE starts_with(player, $1)`,
      [guestId('')],
    );
    const entered = new Set(entries.map(({ id }) => id));
    const open = [...new Set(guests)].filter((id) => !entered.has(id));
    for (let at = 0; at < open.length; at += AT_ONCE) {
      await this.units.run({ actor }, 'idle-guests', (unit) =>
        unit.alongside(async (tx) => {
          const id = And(Any(open.slice(at, at + AT_ONCE)), HAS_NO_MATCH);
          const idle = await tx.repository(PersonEntity).pick(['id'], { where: { id, mergedInto: IsNull() } });
          const ids = idle.map((guest) => guest.id);
          await deletePeople(tx, ids);
          // Deletes the tags of their cancelled games, since an erasure can no longer find these people. The imports'
          // file names stay.
          await tx.repository(TextEntity).delete({ key: Not(Like('import:%')), subjects: includingAny(ids) });
        }),
      );
    }
  }
}
