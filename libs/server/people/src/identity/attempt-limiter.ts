import { Injectable } from '@nestjs/common';
import { refuse } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { accepted, digestOf, type BackgroundJob } from '@scorebook/server-kernel';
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
    await this.database.query(`UPDATE sign_in_attempts SET attempts = greatest(attempts - 1, 0) WHERE key = ANY($1)`, [
      counters.map(([name]) => digestOf(name)),
    ]);
    return value;
  }

  /** For what is limited even when it succeeds. */
  async ration(name: string, allowed: number): Promise<void> {
    if (!(await this.count(digestOf(name), allowed)))
      accepted(refuse('too-many-requests', { minutes: WINDOW_MINUTES }));
  }

  async tidy(): Promise<void> {
    await this.database.query(`DELETE FROM sign_in_attempts WHERE resets_at <= now()`);
  }

  private async count(key: string, allowed: number): Promise<boolean> {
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
