#!/usr/bin/env node
// Starts a throwaway PostgreSQL server on loopback, and removes it afterwards.
//   node infra/postgres.mjs                 prints DATABASE_URL=… and runs until Ctrl+C
//   node infra/postgres.mjs COMMAND [ARGS]  runs the command with DATABASE_URL set
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPrograms() {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  ];
  const found = folders.find((folder) => ['initdb', 'pg_ctl'].every((program) => existsSync(join(folder, program))));
  if (found) return found;
  console.error(
    'PostgreSQL is not installed. On Debian: apt-get install postgresql. Elsewhere, put initdb and pg_ctl on the PATH.',
  );
  process.exit(2);
}

/** PostgreSQL refuses to run as root. */
function account() {
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

const programs = findPrograms();
const owner = account();
const folder = mkdtempSync(join(tmpdir(), 'scorebook-postgres-'));
const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
const [port, password] = [await freePort(), randomBytes(12).toString('hex')];
const postgres = (program, ...args) =>
  execFileSync(join(programs, program), ['-D', data, ...args], {
    ...owner,
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
const interrupted = new Promise((resolve) =>
  ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)),
);

try {
  if (owner.uid !== undefined) chownSync(folder, owner.uid, owner.gid);
  writeFileSync(passwordFile, password, { mode: 0o644 });
  postgres(
    'initdb',
    '--username=scorebook',
    `--pwfile=${passwordFile}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  postgres('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`);

  const url = `postgres://scorebook:${password}@127.0.0.1:${port}/postgres`;
  const [command, ...args] = process.argv.slice(2);
  if (command) {
    const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, DATABASE_URL: url } });
    void interrupted.then((signal) => child.kill(signal));
    process.exitCode = (await once(child, 'exit'))[0] ?? 1;
  } else {
    console.log(`DATABASE_URL=${url}`);
    const keepAlive = setInterval(() => {}, 2 ** 30);
    await interrupted;
    clearInterval(keepAlive);
  }
} finally {
  if (existsSync(join(data, 'postmaster.pid'))) postgres('pg_ctl', 'stop', '--mode=immediate');
  rmSync(folder, { recursive: true, force: true });
}
