import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { REPORT_MEMORY, SCOREBOOK } from '../../harness/programs';
import { ADMIN_TOKEN, Client } from './client';

/** Ends a service even if its benchmark hangs. */
const LONGEST_LIFE_MS = 20 * 60_000;

/** Settings of the shell, such as DATABASE_URL, must not lead a benchmark to a real club. */
export const BARE_ENVIRONMENT: NodeJS.ProcessEnv = {
  NODE_ENV: 'production',
  NODE_OPTIONS: process.env['NODE_OPTIONS'],
  PATH: process.env['PATH'],
};

export interface Service {
  readonly url: string;
  readonly pid: number | undefined;
  /** Gives the most memory that it held, in megabytes. */
  stop(): Promise<number>;
}

/** Runs a Node script until it is stopped. It is ready when it prints its address. */
export async function startService(args: readonly string[], address: RegExp, env: object = {}): Promise<Service> {
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    env: { ...BARE_ENVIRONMENT, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: LONGEST_LIFE_MS,
  });
  let output = '';
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-4000);
      const found = address.exec(output);
      if (found) resolve(found[0]);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
    void closed.then(() => reject(new Error(`${args.join(' ')} did not start: ${output}`)));
  });
  return {
    url,
    pid: child.pid,
    async stop() {
      child.kill();
      await closed;
      return Number(/peak (\d+)$/m.exec(output)?.[1]) / 1024;
    },
  };
}

export async function using<Running extends Service, Value>(
  starting: Promise<Running>,
  work: (service: Running) => Promise<Value>,
): Promise<Value> {
  const service = await starting;
  return work(service).finally(() => service.stop());
}

/** A throwaway server with PostgreSQL's own settings, so every commit is synchronous and synced. */
export function startPostgres(): Promise<Service> {
  return startService(['infra/postgres.mjs'], /postgres:\/\/\S+\/postgres/);
}

export const LOOPBACK_URL = /http:\/\/(127\.0\.0\.1|localhost):\d+(?=\D)/;

export interface ServedClub extends Service {
  readonly admin: Client;
}

/** `scorebook serve`, on the embedded database unless it is given a server's. */
export async function serveClub(directory: string, databaseUrl?: string): Promise<ServedClub> {
  const service = await startService(
    [SCOREBOOK, 'serve', '--data', directory, '--host', '127.0.0.1', '--port', '0'],
    LOOPBACK_URL,
    { SCOREBOOK_ADMIN_TOKEN: ADMIN_TOKEN, DATABASE_URL: databaseUrl },
  );
  return { ...service, admin: new Client(service.url, { authorization: `Bearer ${ADMIN_TOKEN}` }) };
}
