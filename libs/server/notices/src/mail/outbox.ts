import { Injectable } from '@nestjs/common';
import { Database, IN_PAST, secondsFromNow, type Repository } from '@scorebook/event-store';
import { DAY_MS } from '@scorebook/server-kernel';
import { Any, IsNull, LessThan, Or } from 'typeorm';
import type { Failure } from '../mail-server/failure';
import { ATTEMPT_MS } from '../mail-server/postman';
import { OutboxEntity } from './outbox.entity';

/** Older news is not sent. So a row may be forgotten long after that, with no fear of a second message. */
export const FRESH_MS = 3 * DAY_MS;
const REMEMBERED_MS = 30 * DAY_MS;
const CLAIM_SECONDS = (3 * ATTEMPT_MS) / 1000;

const UNCLAIMED = { status: 'waiting', claimedUntil: Or(IsNull(), IN_PAST) } as const;
const DUE = { ...UNCLAIMED, dueAt: Or(IsNull(), IN_PAST) };
/** Half a minute at first, doubling up to an hour. */
const POSTPONED = {
  attempts: () => 'attempts + 1',
  dueAt: () => `now() + make_interval(secs => least(30 * 2 ^ least(attempts, 7), 3600))`,
  claimedUntil: null,
};

export type Entry = Pick<OutboxEntity, 'memberId' | 'key' | 'status'>;

/** Remembers what each member has been told. Every step is one statement, so any number of workers can share it. */
@Injectable()
export class Outbox {
  constructor(private readonly database: Database) {}

  entries(): Promise<Entry[]> {
    return this.rows().pick(['memberId', 'key', 'status']);
  }

  add(entries: readonly Entry[]): Promise<void> {
    const fresh = { attempts: 0, queuedAt: new Date(), dueAt: null, claimedUntil: null };
    return this.rows().insertMany(
      entries.map((entry) => ({ ...entry, ...fresh })),
      'skip',
    );
  }

  async withdraw({ memberId, key }: Entry): Promise<void> {
    await this.rows().delete({ ...UNCLAIMED, memberId, key });
  }

  async membersDue(): Promise<string[]> {
    const rows = await this.rows().pick(['memberId'], { where: DUE, order: { queuedAt: 'ASC' } });
    return [...new Set(rows.map(({ memberId }) => memberId))];
  }

  /** Gives those of the keys that this worker alone may now send. */
  async claim(memberId: string, keys: readonly string[]): Promise<string[]> {
    const { raw } = await this.rows()
      .createQueryBuilder()
      .update({ claimedUntil: secondsFromNow(CLAIM_SECONDS) })
      .where({ ...DUE, memberId, key: Any(keys) })
      .returning('key')
      .execute();
    return (raw as Pick<Entry, 'key'>[]).map(({ key }) => key).sort();
  }

  async settle(memberId: string, keys: readonly string[], failure: Failure | null): Promise<void> {
    const claimed = { memberId, key: Any(keys) };
    if (!failure || failure.scope === 'refused')
      return void (await this.rows().update(claimed, { status: failure ? 'refused' : 'sent' }));
    await this.rows().update(claimed, POSTPONED);
    if (failure.scope === 'server') await this.rows().update(DUE, POSTPONED);
  }

  /** Gives up on what has waited too long. */
  async expire(now: number): Promise<void> {
    await this.rows().update({ ...UNCLAIMED, queuedAt: LessThan(new Date(now - FRESH_MS)) }, { status: 'old' });
  }

  async tidy(): Promise<void> {
    await this.rows().delete({ queuedAt: LessThan(new Date(Date.now() - REMEMBERED_MS)) });
  }

  async membersWaiting(): Promise<number> {
    return new Set((await this.rows().findBy({ status: 'waiting' })).map(({ memberId }) => memberId)).size;
  }

  private rows(): Repository<OutboxEntity> {
    return this.database.repository(OutboxEntity);
  }
}
