import pg from 'pg';
import { STALL_MS } from '../database/database';
import { messageOf } from '../operator-error';
import { connectionFault, dependsOnTls } from './connection-fault';
import { readDatabaseUrl } from './database-url';
import { clubIn, requireFitServer, SERVER_FACTS, type ServerFacts } from './server-facts';

const CONNECTION: pg.ClientConfig = {
  connectionTimeoutMillis: 10_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
  idle_in_transaction_session_timeout: STALL_MS,
};

/** The URL's own options may override these. */
const USUAL = {
  // A process that stalls while it is being sent a large answer does not count as idle.
  tcp_user_timeout: '30000',
  // A rebuild or an upgrade takes as long as it takes.
  statement_timeout: '0',
  lock_timeout: '0',
  idle_session_timeout: '0',
};

/** The driver and the queries count on these, whatever the server's defaults are. */
const NEEDED = {
  DateStyle: 'ISO,MDY',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  array_nulls: 'on',
  default_transaction_isolation: 'read committed',
  extra_float_digits: '1',
  standard_conforming_strings: 'on',
};

export interface ServerSession {
  /** For every connection of this process. */
  readonly config: pg.ClientConfig;
  readonly facts: ServerFacts;
}

function asOptions(settings: Readonly<Record<string, string | null | undefined>>): string[] {
  return Object.entries(settings).flatMap(([name, value]) =>
    value ? `-c ${name}=${value.replace(/[\\\s]/g, '\\$&')}` : [],
  );
}

async function factsBy(config: pg.ClientConfig): Promise<ServerFacts> {
  const client = new pg.Client(config).on('error', () => {});
  try {
    await client.connect();
    return (await client.query(SERVER_FACTS)).rows[0] as ServerFacts;
  } finally {
    await client.end();
  }
}

async function firstThatWorks(ways: readonly pg.ClientConfig[]): Promise<ServerSession> {
  const errors: unknown[] = [];
  for (const config of ways) {
    try {
      return { config, facts: await factsBy(config) };
    } catch (error) {
      if (!dependsOnTls(error)) throw connectionFault(error);
      errors.push(error);
    }
  }
  throw connectionFault(errors.find((error) => !messageOf(error).includes('does not support SSL')) ?? errors[0]);
}

/** Works out how to connect to a server, and refuses one that cannot hold a club. It writes nothing there. */
export async function serverSession(url: string): Promise<ServerSession> {
  const { ways, options } = readDatabaseUrl(url);
  // The server may be too old for the other settings.
  const probing = `-c statement_timeout=0 ${options}`;
  const { config, facts } = await firstThatWorks(ways.map((way) => ({ ...CONNECTION, ...way, options: probing })));
  requireFitServer(facts);
  const needed = {
    ...NEEDED,
    // Otherwise an upgrade would put its tables in the first schema of the path, which may not be the club's.
    search_path: clubIn(facts)?.schema ?? facts.schema,
    // Nothing is acknowledged before it is durable. The other values all wait for the disk.
    synchronous_commit: facts.waitsForDisk ? null : 'on',
  };
  return { config: { ...config, options: [...asOptions(USUAL), options, ...asOptions(needed)].join(' ') }, facts };
}

/** Whether a club was ever opened on a server's database. */
export async function holdsLog(url: string): Promise<boolean> {
  return clubIn((await serverSession(url)).facts) !== undefined;
}
