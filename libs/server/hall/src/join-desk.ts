import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { JoinRequest, JoinStatus, JoinTicket } from '@scorebook/contracts';
import { isOnRoster, member, refuse, type Actor } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import {
  accepted,
  digestOf,
  randomToken,
  Streams,
  type BackgroundJob,
  type UnitOfWork,
} from '@scorebook/server-kernel';

const LIFETIME_MINUTES = 60;
const MOST_WAITING = 100;
const WAITING = `status = 'waiting' AND expires_at > now()`;

/** Visitors who wait to be let in. A stranger's words have no place in the log, so they are only in this table. */
@Injectable()
export class JoinDesk implements BackgroundJob {
  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
  ) {}

  async ask(name: string): Promise<JoinTicket> {
    const [token, taken] = [randomToken(), new Set((await this.waiting()).map(({ code }) => code))];
    if (taken.size >= MOST_WAITING) return accepted(refuse('desk-is-full'));
    let code: string;
    do code = String(randomInt(1000, 10_000));
    while (taken.has(code));
    await this.database.query(
      `INSERT INTO join_requests (id, digest, code, status, name, expires_at)
       VALUES ($1, $2, $3, 'waiting', $4, now() + make_interval(mins => $5))`,
      [randomUUID(), digestOf(token), code, name, LIFETIME_MINUTES],
    );
    return { token, code };
  }

  async withdraw(token: string): Promise<void> {
    await this.database.query(`DELETE FROM join_requests WHERE digest = $1`, [digestOf(token)]);
  }

  async tidy(): Promise<void> {
    await this.database.query(`DELETE FROM join_requests WHERE expires_at <= now()`);
  }

  async waiting(): Promise<JoinRequest[]> {
    const rows = await this.database.query<Omit<JoinRequest, 'at'> & { at: Date }>(
      `SELECT id, name, code, asked_at AS at FROM join_requests WHERE ${WAITING} ORDER BY asked_at, id`,
    );
    return rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() }));
  }

  /** The unit of work fails whole if another arbiter has answered first. */
  approve(unit: UnitOfWork, id: string, approvedAs: Actor): void {
    unit.alongside(async (tx) => {
      const answered = await tx.query(
        `UPDATE join_requests SET status = 'approved', member_id = $2, role = $3, name = NULL WHERE id = $1 AND ${WAITING} RETURNING id`,
        [id, approvedAs.id, approvedAs.role],
      );
      if (answered.length === 0) accepted(refuse('join-request-gone'));
    });
  }

  /** Null declines everyone who is waiting. */
  async decline(id: string | null): Promise<void> {
    await this.database.query(
      `UPDATE join_requests SET status = 'declined', name = NULL WHERE id = coalesce($1, id) AND ${WAITING}`,
      [id],
    );
  }

  /** An approval is given out once, and not if its member's role has changed since. */
  async claim(token: string): Promise<JoinStatus & { readonly memberId?: string }> {
    const [row] = await this.database.query<JoinStatus>(
      `SELECT status FROM join_requests WHERE digest = $1 AND expires_at > now()`,
      [digestOf(token)],
    );
    if (row?.status !== 'approved') return row ?? { status: 'expired' };
    const [spent] = await this.database.query<{ member_id: string; role: string }>(
      `DELETE FROM join_requests WHERE digest = $1 RETURNING member_id, role`,
      [digestOf(token)],
    );
    const state = spent && (await this.streams.stateOf(member, spent.member_id));
    return state && isOnRoster(state) && state.role === spent.role
      ? { status: 'approved', memberId: state.id }
      : { status: 'expired' };
  }
}
