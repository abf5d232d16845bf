import type { MailServerChange } from '@scorebook/contracts';
import { passwordFor } from './password';

const ACCOUNT = { host: 'mail.invalid', port: 587, security: 'starttls', username: 'club' } as const;
const STORED = { ...ACCOUNT, password: 'stored' };

function outcome(change: Partial<MailServerChange>) {
  try {
    return passwordFor({ ...ACCOUNT, from: 'club@club.invalid', clubUrl: null, ...change }, STORED);
  } catch (error) {
    return (error as { refusal: { code: string } }).refusal.code;
  }
}

test.each<[Partial<MailServerChange>, string | null]>([
  [{ from: 'other@club.invalid' }, 'stored'],
  [{ password: 'new' }, 'new'],
  [{ username: null }, null],
  [{ host: 'other.invalid' }, 'mail-password-needed'],
  [{ port: 25 }, 'mail-password-needed'],
  [{ security: 'tls' }, 'mail-password-needed'],
  [{ username: 'other' }, 'mail-password-needed'],
  [{ username: null, password: 'new' }, 'mail-username-needed'],
  [{ security: 'none', password: 'new' }, 'mail-password-unencrypted'],
  [{ security: 'none', password: 'new', host: '127.invalid' }, 'mail-password-unencrypted'],
  [{ security: 'none', password: 'new', host: '127.0.0.1' }, 'new'],
])('after the change %j the password is %s', (change, expected) => {
  expect(outcome(change)).toBe(expected);
});
