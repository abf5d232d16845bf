import { isIP } from 'node:net';
import type { MailServerChange } from '@scorebook/contracts';
import { noticeRefusal } from '../refusals';
import type { MailServerEntity } from './mail-server.entity';

const ACCOUNT = ['host', 'port', 'security', 'username'] as const;

type Stored = Pick<MailServerEntity, (typeof ACCOUNT)[number] | 'password'>;

function isThisComputer(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}

/** A stored password goes only where it was meant for. Otherwise any admin could have it sent to a server of their own. */
export function passwordFor(change: MailServerChange, stored: Stored | null): string | null {
  if (change.username === null) {
    if (change.password) throw noticeRefusal('mail-username-needed');
    return null;
  }
  if (change.security === 'none' && !isThisComputer(change.host)) throw noticeRefusal('mail-password-unencrypted');
  const same = ACCOUNT.every((field) => stored?.[field] === change[field]);
  const password = change.password ?? (same ? stored?.password : null);
  if (!password) throw noticeRefusal('mail-password-needed');
  return password;
}
