import { Injectable } from '@nestjs/common';
import type { PersonalLink } from '@scorebook/contracts';
import { member } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import { digestOf, eraseFrom, Features, randomToken, type UnitOfWork } from '@scorebook/server-kernel';
import { Not } from 'typeorm';
import { PasswordEntity } from '../entities/password.entity';
import { PersonalLinkEntity } from '../entities/personal-link.entity';
import { SessionEntity } from '../entities/session.entity';
import { SetupLinkEntity } from '../entities/setup-link.entity';
import { peopleRefusal } from '../refusals';
import { PasswordHasher } from './password-hasher';

export function usernameKey(username: string): string {
  return username.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

/** Passwords, personal links and set-up links. Only hashes are stored. */
@Injectable()
export class Credentials {
  private decoy?: string;

  constructor(
    private readonly database: Database,
    private readonly features: Features,
    private readonly hasher: PasswordHasher,
  ) {}

  async memberWithPassword(username: string, password: string): Promise<string> {
    const key = digestOf(usernameKey(username));
    const row = await this.database.repository(PasswordEntity).findOneBy({ usernameKey: key });
    // An unknown name takes as long as a wrong password.
    const hash = row?.hash ?? (this.decoy ??= await this.hasher.hash(randomToken()));
    const matches = await this.hasher.matches(hash, password);
    if (!row || !matches) throw peopleRefusal('wrong-password');
    return row.memberId;
  }

  /** True also for a member who has no password. */
  async knowsPassword(memberId: string, password = ''): Promise<boolean> {
    const row = await this.database.repository(PasswordEntity).findOneBy({ memberId });
    return !row || this.hasher.matches(row.hash, password);
  }

  async setPassword(unit: UnitOfWork, memberId: string, username: string, password: string): Promise<void> {
    const key = digestOf(usernameKey(username));
    const taken = await this.database
      .repository(PasswordEntity)
      .existsBy({ usernameKey: key, memberId: Not(memberId) });
    if (taken) throw peopleRefusal('username-taken');
    unit.record(member, memberId, [{ type: 'member.password-set', data: {} }]);
    const row = { memberId, username, usernameKey: key, hash: await this.hasher.hash(password) };
    unit.write(PasswordEntity, (passwords) => passwords.upsert(row, ['memberId']));
  }

  async memberWithLink(token: string): Promise<string> {
    const row = await this.database.repository(PersonalLinkEntity).findOneBy({ digest: digestOf(token) });
    if (!row) throw peopleRefusal('link-not-valid');
    return row.memberId;
  }

  async linkHolders(): Promise<string[]> {
    const rows = await this.database.repository(PersonalLinkEntity).pick(['memberId']);
    return rows.map((row) => row.memberId);
  }

  /** The token travels in the fragment, which browsers keep out of requests and so out of logs. */
  issueLink(unit: UnitOfWork, memberId: string): PersonalLink {
    const token = randomToken();
    unit.record(member, memberId, [{ type: 'member.link-issued', data: {} }]);
    unit.write(PersonalLinkEntity, (links) => links.upsert({ memberId, digest: digestOf(token) }, ['memberId']));
    return { token, path: `/join/#${token}` };
  }

  endSessions(unit: UnitOfWork, memberId: string, exceptToken = ''): void {
    unit.write(SessionEntity, (sessions) => sessions.delete({ memberId, digest: Not(digestOf(exceptToken)) }));
  }

  revokeAll(unit: UnitOfWork, memberId: string): void {
    const tables = this.features.tables.filter(({ grantsAccess }) => grantsAccess);
    unit.alongside((tx) => eraseFrom(tables, tx, [memberId]));
  }

  /** Gives the path of a link that creates the first admin. */
  async issueSetupLink(): Promise<string> {
    const token = randomToken();
    await this.database.repository(SetupLinkEntity).insert({ digest: digestOf(token) });
    return `/setup/#${token}`;
  }

  /** Using one link spends those of all earlier starts too. On the laptop itself, any that is left will do. */
  async spendSetupLink(unit: UnitOfWork, token?: string): Promise<void> {
    const digest = token === undefined ? null : digestOf(token);
    if (!(await this.database.repository(SetupLinkEntity).existsBy(digest ? { digest } : {})))
      throw peopleRefusal('setup-link-not-valid');
    unit.alongside(async (tx) => {
      // Raw SQL: a repository's delete gives no rows back.
      const spent = await tx.query<RawRow<SetupLinkEntity>>(`DELETE FROM setup_links RETURNING digest`);
      if (!spent.some((link) => !digest || link.digest === digest)) throw peopleRefusal('setup-link-not-valid');
    });
  }
}
