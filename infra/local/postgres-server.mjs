import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LaunchError, Program } from './program.mjs';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const RESTART_TRIES = 100;

function findPrograms() {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ];
  const found = folders.find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
  if (found) return found;
  throw new LaunchError(
    'PostgreSQL is not installed. On Debian: apt-get install postgresql. Elsewhere, put initdb and postgres on the PATH.',
  );
}

/** PostgreSQL refuses to run as root. */
function account() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** A throwaway PostgreSQL server on loopback. */
export async function postgresServer({ detached }) {
  const [programs, owner] = [findPrograms(), account()];
  const [port, password] = [await freePort(), randomBytes(12).toString('hex')];
  const folder = mkdtempSync(join(tmpdir(), 'scorebook-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const options = { ...owner, cwd: folder };
  const program = new Program(
    'PostgreSQL',
    join(programs, 'postgres'),
    ['-D', data, '-p', String(port), '-h', '127.0.0.1', '-k', folder, '-c', 'max_connections=200'],
    { ...options, detached, ready: /ready to accept connections/ },
  );

  function initialise() {
    if (owner.uid !== undefined) chownSync(folder, owner.uid, owner.gid);
    writeFileSync(passwordFile, password, { mode: 0o644 });
    const access = ['--username=scorebook', `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
    execFileSync(join(programs, 'initdb'), ['-D', data, ...access, '--encoding=UTF8', '--no-locale', '--no-sync'], {
      ...options,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }

  return {
    program,
    /** Its data directory, and the account that has to own files there. */
    data,
    owner,
    variables: { DATABASE_URL: `postgres://scorebook:${password}@127.0.0.1:${port}/postgres` },
    async start() {
      if (!existsSync(data)) initialise();
      for (let tries = 1; ; tries++) {
        try {
          return await program.start();
        } catch (error) {
          // The sessions of a killed server take a moment to notice.
          if (tries === RESTART_TRIES || !/still in use/.test(error.message)) throw error;
          await sleep(200);
        }
      }
    },
    async remove() {
      await program.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
