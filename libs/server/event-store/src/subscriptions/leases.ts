import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import type { Database } from '../database/database';
import { messageOf } from '../operator-error';

const LEASE_MS = 5000;
const RENEW_MS = 1000;

export interface LeaseStatus {
  readonly name: string;
  /** Null while no live worker holds it. */
  readonly owner: string | null;
  /** Events behind the log's head; null for a job that does not follow the log. */
  readonly lag: number | null;
  readonly fault: string | null;
}

/** A lease that ends far ahead is from before the database's clock was set back. */
const CLAIM = `
  WITH forgotten AS (DELETE FROM duties WHERE name <> ALL($2) AND expires_at < now() - interval '1 minute')
  INSERT INTO duties AS d (name, owner, expires_at, fault)
  SELECT name, $1, now() + $4 * interval '1 millisecond', fault
  FROM unnest($2::text[], $3::text[]) AS own (name, fault) ORDER BY name
  ON CONFLICT (name) DO UPDATE SET owner = $1, expires_at = excluded.expires_at, fault = excluded.fault
  WHERE d.owner = $1 OR d.expires_at <= now() OR d.expires_at > excluded.expires_at + $4 * interval '1 millisecond'
  RETURNING name`;

const LEASED = `SELECT name, CASE WHEN expires_at > now() THEN owner END AS owner, fault FROM duties`;
const OWN = `SELECT * FROM unnest($1::text[], $2::text[], $3::text[]) AS own (name, owner, fault)`;

const withLag = (leases: string): string => `
  SELECT name, owner, h.position - coalesce(p.position, m.position, CASE WHEN r.epoch = h.epoch THEN r.position
    WHEN r.epoch <> h.epoch THEN 0 END) AS lag, fault
  FROM (${leases}) d CROSS JOIN log_head h
  LEFT JOIN projection_checkpoints p USING (name) LEFT JOIN process_checkpoints m USING (name)
  LEFT JOIN relay_checkpoints r USING (name) ORDER BY name`;

/**
 * Gives each background job one owner among the workers. A lease goes by the database's clock, so it lapses whether
 * its owner died or stalled. It only saves doubled work: an owner may stall just after checking it, so each job must
 * also refuse stale work when it commits. The leases are kept in the table `duties`.
 */
export class Leases {
  private readonly id = `${hostname()}:${process.pid}:${randomBytes(3).toString('hex')}`;
  private readonly offered = new Map<string, () => string | null>();
  private held = new Set<string>();
  private heldUntil = 0;
  private timer?: NodeJS.Timeout;
  private renewing: Promise<void> | null = null;
  private failing = false;

  constructor(private readonly database: Database) {}

  /** Says that this process can run the named job. `fault` tells why it is halted, if it is. */
  offer(name: string, fault: () => string | null): void {
    this.offered.set(name, fault);
  }

  holds(name: string): boolean {
    if (this.database.embedded) return this.offered.has(name);
    return this.held.has(name) && performance.now() < this.heldUntil;
  }

  async start(): Promise<void> {
    if (this.database.embedded) return;
    await this.renew();
    this.timer = setInterval(() => void this.renew(), RENEW_MS);
  }

  /** Ends its leases, so that another worker can take over at once. */
  async stop(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    await this.renewing;
    this.held.clear();
    // If the database is unavailable, the leases lapse by themselves.
    await this.database.query(`UPDATE duties SET expires_at = now() WHERE owner = $1`, [this.id]).catch(() => {});
  }

  /** The same answer on every node. */
  list(): Promise<LeaseStatus[]> {
    if (!this.database.embedded) return this.database.query(withLag(LEASED));
    const names = [...this.offered.keys()];
    return this.database.query(withLag(OWN), [names, names.map(() => this.id), this.faults()]);
  }

  private faults(): (string | null)[] {
    return [...this.offered.values()].map((fault) => fault());
  }

  private renew(): Promise<void> {
    return (this.renewing ??= this.claim().finally(() => (this.renewing = null)));
  }

  private async claim(): Promise<void> {
    const askedAt = performance.now();
    try {
      const parameters = [this.id, [...this.offered.keys()], this.faults(), LEASE_MS];
      const names = (await this.database.query<{ name: string }>(CLAIM, parameters)).map(({ name }) => name);
      const lost = [...this.held].filter((name) => !names.includes(name));
      if (lost.length > 0) console.warn(`Another worker has taken over from this one: ${lost.join(', ')}`);
      [this.held, this.heldUntil, this.failing] = [new Set(names), askedAt + LEASE_MS, false];
    } catch (error) {
      if (!this.failing) console.error(`The worker's leases cannot be renewed for now: ${messageOf(error)}`);
      this.failing = true;
    }
  }
}
