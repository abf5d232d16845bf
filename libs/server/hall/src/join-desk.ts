import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { JoinRequest, JoinStatus, JoinTicket } from '@scorebook/contracts';
import { isOnRoster, member, type Actor } from '@scorebook/domain';
import { Database, IN_FUTURE, IN_PAST, secondsFromNow, type Repository } from '@scorebook/event-store';
import { digestOf, randomToken, Streams, type BackgroundJob, type UnitOfWork } from '@scorebook/server-kernel';
import { JoinRequestEntity } from './join-request.entity';
import { hallRefusal } from './refusals';

const LIFETIME_SECONDS = 60 * 60;
const MOST_WAITING = 100;
const WAITING = { status: 'waiting', expiresAt: IN_FUTURE } as const;

/** Visitors who wait to be let in. A stranger's words have no place in the log, so they are only in this table. */
@Injectable()
export class JoinDesk implements BackgroundJob {
  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
  ) {}

  async ask(name: string): Promise<JoinTicket> {
    const [token, taken] = [randomToken(), new Set((await this.waiting()).map(({ code }) => code))];
    if (taken.size >= MOST_WAITING) throw hallRefusal('desk-is-full');
    let code: string;
    do code = String(randomInt(1000, 10_000));
    while (taken.has(code));
    const expiresAt = secondsFromNow(LIFETIME_SECONDS);
    await this.requests().insert({
      id: randomUUID(),
      digest: digestOf(token),
      code,
      status: 'waiting',
      name,
      expiresAt,
    });
    return { token, code };
  }

  async withdraw(token: string): Promise<void> {
    await this.requests().delete({ digest: digestOf(token) });
  }

  async tidy(): Promise<void> {
    await this.requests().delete({ expiresAt: IN_PAST });
  }

  async waiting(): Promise<JoinRequest[]> {
    const rows = await this.requests().find({ where: WAITING, order: { askedAt: 'ASC', id: 'ASC' } });
    return rows.map(({ id, name, code, askedAt }) => ({ id, name: name ?? '', code, at: askedAt.toISOString() }));
  }

  /** The unit of work fails whole if another arbiter has answered first. */
  approve(unit: UnitOfWork, id: string, approvedAs: Actor): void {
    unit.write(JoinRequestEntity, async (requests) => {
      const { affected } = await requests.update(
        { ...WAITING, id },
        { status: 'approved', memberId: approvedAs.id, role: approvedAs.role, name: null },
      );
      if (!affected) throw hallRefusal('join-request-gone');
    });
  }

  /** Null declines everyone who is waiting. */
  async decline(id: string | null): Promise<void> {
    await this.requests().update(id === null ? WAITING : { ...WAITING, id }, { status: 'declined', name: null });
  }

  /** An approval is given out once, and not if its member's role has changed since. */
  async claim(token: string): Promise<JoinStatus & { readonly memberId?: string }> {
    const request = await this.requests().findOneBy({ digest: digestOf(token), expiresAt: IN_FUTURE });
    if (request?.status !== 'approved') return { status: request?.status ?? 'expired' };
    const { affected } = await this.requests().delete({ id: request.id });
    const state = affected && request.memberId ? await this.streams.stateOf(member, request.memberId) : null;
    return state && isOnRoster(state) && state.role === request.role
      ? { status: 'approved', memberId: state.id }
      : { status: 'expired' };
  }

  private requests(): Repository<JoinRequestEntity> {
    return this.database.repository(JoinRequestEntity);
  }
}
