import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import type pg from 'pg';
import { codeOf, OperatorError } from '../operator-error';

type Variables = Readonly<Record<string, string | undefined>>;

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** What the driver understands besides. */
const DRIVER_MODES: Variables = { true: 'verify-full', 1: 'verify-full', false: 'disable', 0: 'disable' };
/** Each file's parameter, and its name in ~/.postgresql. */
const FILES = { sslrootcert: 'root.crt', sslcrl: 'root.crl', sslcert: 'postgresql.crt', sslkey: 'postgresql.key' };
/** The driver would let these override what it is given beside the URL, and reads `sslmode` in a way of its own. */
const READ_HERE = ['options', 'ssl', 'sslmode', 'sslnegotiation', 'sslpassword', ...Object.keys(FILES)];
/** A password with a bare / or # would be read as a port and a database, and so be repeated in messages. */
const CUT_PASSWORD = /^\w+:\/\/[^/?#@]*:[^/?#@]*(\/[^?]*|#.*)@/;

export interface DatabaseUrl {
  /** The ways to connect, in the order in which they are tried. */
  readonly ways: readonly pg.ClientConfig[];
  /** The URL's own `options`. */
  readonly options: string;
}

function readFile(name: keyof typeof FILES, named: string | undefined, home: string): string | undefined {
  const path = named ?? join(home, '.postgresql', FILES[name]);
  if (!named && !existsSync(path)) return undefined;
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new OperatorError(`The database's ${name} file, ${path}, cannot be read (${codeOf(error)}).`);
  }
}

function modeOf(query: URLSearchParams, { PGSSLMODE }: Variables): string {
  const implied = Object.keys(FILES).some((name) => query.get(name)) ? 'verify-full' : PGSSLMODE || 'prefer';
  const asked = query.get('sslmode') || query.get('ssl') || implied;
  const mode = asked === 'no-verify' ? 'require' : (DRIVER_MODES[asked] ?? asked);
  if (MODES.includes(mode)) return mode;
  throw new OperatorError(`The database's sslmode must be one of ${MODES.join(', ')}, and not "${asked}".`);
}

function tlsFor(mode: string, setting: (name: string) => string | undefined, home: string): ConnectionOptions {
  const file = (name: keyof typeof FILES): string | undefined => readFile(name, setting(name), home);
  const system = setting('sslrootcert') === 'system';
  const ca = system ? undefined : file('sslrootcert');
  const tls = {
    ca,
    crl: file('sslcrl'),
    cert: file('sslcert'),
    key: file('sslkey'),
    passphrase: setting('sslpassword'),
  };
  // A public authority signs for anyone, so without a root of one's own only the name proves anything.
  if (mode === 'verify-full' || system || (mode === 'verify-ca' && !ca)) return tls;
  return ca ? { ...tls, checkServerIdentity: () => undefined } : { ...tls, rejectUnauthorized: false };
}

/** Reads a URL's TLS settings as libpq does. */
export function readDatabaseUrl(url: string, variables: Variables = process.env, home = homedir()): DatabaseUrl {
  const [, base = '', search] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  if (CUT_PASSWORD.test(url) || !URL.canParse(base.replace('@/', '@localhost/')))
    throw new OperatorError(
      'DATABASE_URL must look like postgres://user:password@host:5432/database, with one host. In a password, write / as %2F, ? as %3F and # as %23.',
    );
  const query = new URLSearchParams(search);
  const setting = (name: string): string | undefined =>
    query.get(name) || variables[`PG${name.toUpperCase()}`] || undefined;
  const rest = [...query].filter(([name]) => !READ_HERE.includes(name));
  const connectionString = rest.length > 0 ? `${base}?${new URLSearchParams(rest)}` : base;
  const options = query.get('options') ?? '';

  const mode = modeOf(query, variables);
  const host = query.get('host') || /\/\/(?:.*@)?([^/]*)/.exec(base)?.[1] || variables.PGHOST || '';
  const plain: pg.ClientConfig = { connectionString, ssl: false, sslnegotiation: 'postgres' };
  // A Unix socket has no TLS.
  if (mode === 'disable' || /^(\/|%2f)/i.test(host)) return { ways: [plain], options };
  const sslnegotiation = setting('sslnegotiation') === 'direct' ? 'direct' : 'postgres';
  const secure: pg.ClientConfig = { connectionString, ssl: tlsFor(mode, setting, home), sslnegotiation };
  return { ways: mode === 'allow' ? [plain, secure] : mode === 'prefer' ? [secure, plain] : [secure], options };
}
