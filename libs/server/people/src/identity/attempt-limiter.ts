import { Injectable } from '@nestjs/common';
import { Database, IN_PAST } from '@scorebook/event-store';
import { digestOf, type BackgroundJob } from '@scorebook/server-kernel';
import { Any } from 'typeorm';
import { SignInAttemptEntity } from '../entities/sign-in-attempt.entity';
import { peopleRefusal } from '../refusals';

const WINDOW_MINUTES = 10;

/**
 * Failures allowed in a window. The tight limit is on one address guessing at one account, so that a prankster in the
 * hall cannot lock the arbiter out.
 */
const ALLOWED = { accountFromAddress: 8, address: 30, account: 100 };

/** Counts in the database, so that the limits hold across restarts and nodes. */
@Injectable()
export class AttemptLimiter implements BackgroundJob {
  constructor(private readonly database: Database) {}

  /** An attempt is counted before it is judged, so that parallel guesses get no more, and given back if it succeeds. */
  async limit<Value>(address: string, account: string | null, attempt: () => Promise<Value>): Promise<Value> {
    const counters: [string, number][] = [[`address ${address}`, ALLOWED.address]];
    if (account !== null)
      counters.push(
        [`both ${address} ${account}`, ALLOWED.accountFromAddress],
        [`account ${account}`, ALLOWED.account],
      );
    // In turn, so that an address which is shut out no longer uses up the account's allowance.
    for (const [name, allowed] of counters)
      if (!(await this.count(digestOf(name), allowed)))
        throw peopleRefusal('too-many-attempts', { minutes: WINDOW_MINUTES });
    const value = await attempt();
    const keys = counters.map(([name]) => digestOf(name));
    await this.database
      .repository(SignInAttemptEntity)
      .update({ key: Any(keys) }, { attempts: () => 'greatest(attempts - 1, 0)' });
    return value;
  }

  /** For what is limited even when it succeeds. */
  async ration(name: string, allowed: number): Promise<void> {
    if (!(await this.count(digestOf(name), allowed)))
      throw peopleRefusal('too-many-requests', { minutes: WINDOW_MINUTES });
  }

  async tidy(): Promise<void> {
    await this.database.repository(SignInAttemptEntity).delete({ resetsAt: IN_PAST });
  }

  private async count(key: string, allowed: number): Promise<boolean> {
    // Raw SQL: the check and the count must be one statement, and an upsert cannot build on the old value.
    const counted = await this.database.query(
      `INSERT INTO sign_in_attempts AS a (key, attempts, resets_at) VALUES ($1, 1, now() + make_interval(mins => $3))
       ON CONFLICT (key) DO UPDATE SET
         attempts = CASE WHEN a.resets_at > now() THEN a.attempts + 1 ELSE 1 END,
         resets_at = CASE WHEN a.resets_at > now() THEN a.resets_at ELSE excluded.resets_at END
       WHERE a.attempts < $2 OR a.resets_at <= now() RETURNING key`,
      [key, allowed, WINDOW_MINUTES],
    );
    return counted.length > 0;
  }
}
