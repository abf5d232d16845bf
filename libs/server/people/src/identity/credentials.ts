import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import type { PersonalLink } from '@scorebook/contracts';
import { member } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { digestOf, eraseFrom, Features, randomToken, type UnitOfWork } from '@scorebook/server-kernel';
import { peopleRefusal } from '../refusals';

export function usernameKey(username: string): string {
  return username.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** Keyboards differ in how they compose accented letters. */
function composed(password: string): string {
  return password.normalize('NFC');
}

/** Passwords, personal links and set-up links. Only hashes are stored. */
@Injectable()
export class Credentials {
  private decoy?: Promise<string>;

  constructor(
    private readonly database: Database,
    private readonly features: Features,
  ) {}

  async memberWithPassword(username: string, password: string): Promise<string> {
    const [row] = await this.database.query<{ member_id: string; hash: string }>(
      `SELECT member_id, hash FROM passwords WHERE username_key = $1`,
      [digestOf(usernameKey(username))],
    );
    // An unknown name takes as long as a wrong password.
    const matches = await verify(row?.hash ?? (await (this.decoy ??= hash(randomToken()))), composed(password));
    if (!row || !matches) throw peopleRefusal('wrong-password');
    return row.member_id;
  }

  /** True also for a member who has no password. */
  async knowsPassword(memberId: string, password = ''): Promise<boolean> {
    const [row] = await this.database.query<{ hash: string }>(`SELECT hash FROM passwords WHERE member_id = $1`, [
      memberId,
    ]);
    return !row || verify(row.hash, composed(password));
  }

  async setPassword(unit: UnitOfWork, memberId: string, username: string, password: string): Promise<void> {
    const key = digestOf(usernameKey(username));
    const taken = await this.database.query(`SELECT FROM passwords WHERE username_key = $1 AND member_id <> $2`, [
      key,
      memberId,
    ]);
    if (taken.length > 0) throw peopleRefusal('username-taken');
    unit.record(member, memberId, [{ type: 'member.password-set', data: {} }]);
    unit.execute(
      `INSERT INTO passwords (member_id, username, username_key, hash) VALUES ($1, $2, $3, $4)
       ON CONFLICT (member_id) DO UPDATE SET username = $2, username_key = $3, hash = $4`,
      [memberId, username, key, await hash(composed(password))],
    );
  }

  async memberWithLink(token: string): Promise<string> {
    const [row] = await this.database.query<{ member_id: string }>(
      `SELECT member_id FROM personal_links WHERE digest = $1`,
      [digestOf(token)],
    );
    if (!row) throw peopleRefusal('link-not-valid');
    return row.member_id;
  }

  async linkHolders(): Promise<string[]> {
    const rows = await this.database.query<{ member_id: string }>(`SELECT member_id FROM personal_links`);
    return rows.map((row) => row.member_id);
  }

  /** The token travels in the fragment, which browsers keep out of requests and so out of logs. */
  issueLink(unit: UnitOfWork, memberId: string): PersonalLink {
    const token = randomToken();
    unit.record(member, memberId, [{ type: 'member.link-issued', data: {} }]);
    unit.execute(
      `INSERT INTO personal_links (member_id, digest) VALUES ($1, $2) ON CONFLICT (member_id) DO UPDATE SET digest = $2`,
      [memberId, digestOf(token)],
    );
    return { token, path: `/join/#${token}` };
  }

  endSessions(unit: UnitOfWork, memberId: string, exceptToken = ''): void {
    unit.execute(`DELETE FROM sessions WHERE member_id = $1 AND digest <> $2`, [memberId, digestOf(exceptToken)]);
  }

  revokeAll(unit: UnitOfWork, memberId: string): void {
    const tables = this.features.tables.filter(({ grantsAccess }) => grantsAccess);
    unit.alongside((tx) => eraseFrom(tables, tx, [memberId]));
  }

  /** Gives the path of a link that creates the first admin. */
  async issueSetupLink(): Promise<string> {
    const token = randomToken();
    await this.database.query(`INSERT INTO setup_links (digest) VALUES ($1)`, [digestOf(token)]);
    return `/setup/#${token}`;
  }

  /** Using one link spends those of all earlier starts too. */
  async spendSetupLink(unit: UnitOfWork, token: string): Promise<void> {
    const statement = `SELECT FROM setup_links WHERE digest = $1`;
    if ((await this.database.query(statement, [digestOf(token)])).length === 0)
      throw peopleRefusal('setup-link-not-valid');
    unit.alongside(async (tx) => {
      const spent = await tx.query<{ digest: string }>(`DELETE FROM setup_links RETURNING digest`);
      if (!spent.some(({ digest }) => digest === digestOf(token))) throw peopleRefusal('setup-link-not-valid');
    });
  }
}
