import { hash } from 'node:crypto';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syncPath } from './disk-sync';

const CONTROL = join('global', 'pg_control');
const PAGE_BYTES = 8192;
const FILES = ['PG_VERSION', 'postgresql.conf', 'postgresql.auto.conf', 'pg_hba.conf', 'pg_ident.conf', CONTROL];
const FOLDERS = `base global pg_commit_ts pg_dynshmem pg_logical pg_multixact pg_notify pg_replslot pg_serial
  pg_snapshots pg_stat pg_stat_tmp pg_subtrans pg_tblspc pg_twophase pg_wal pg_xact`.split(/\s+/);

const INVENTORY = 'inventory.json';
export const OPENED_BY = 'opened-by.json';
/** PostgreSQL does without these, or makes them again. */
const DISPENSABLE = /^(inventory\.json|opened-by\.json|postmaster\.\w+)$|pg_internal\.init$|pgstat\.stat$/;
/** Larger files are known by their size alone, so that a large club starts as fast as a small one. */
const LARGEST_HASHED = 4 * 1024 * 1024;

/** By path: a file's size and hash. A folder has the size 0. */
type Inventory = Readonly<Record<string, readonly [size: number, hash: string]>>;

/** A WAL segment states its own size. Recovery would take one that was cut for the end of the log. */
function isCutSegment(path: string): boolean {
  const [header, descriptor] = [Buffer.alloc(36), openSync(path, 'r')];
  try {
    return readSync(descriptor, header) < header.length || statSync(path).size < header.readUInt32LE(32);
  } finally {
    closeSync(descriptor);
  }
}

/** What is wrong with the files that every database has, running or not. */
export function layoutFault(database: string): string | null {
  const stat = (name: string): ReturnType<typeof statSync> => statSync(join(database, name), { throwIfNoEntry: false });
  const shown = (name: string): string => join('database', name);
  if (!statSync(database).isDirectory()) return '"database" is not a folder';
  if (readdirSync(database).length === 0) return 'its folder "database" is empty';
  const missing = FOLDERS.find((name) => !stat(name)?.isDirectory()) ?? FILES.find((name) => !stat(name)?.isFile());
  if (missing) return `${shown(missing)} is missing`;
  const segments = readdirSync(join(database, 'pg_wal')).filter((name) => /^[0-9A-F]{24}$/.test(name));
  const cut = [
    ...FILES.filter((name) => Number(stat(name)?.size) < (name === CONTROL ? PAGE_BYTES : 1)),
    ...(/^\d+\n$/.test(readFileSync(join(database, 'PG_VERSION'), 'utf8')) ? [] : ['PG_VERSION']),
    ...segments.map((name) => join('pg_wal', name)).filter((name) => isCutSegment(join(database, name))),
  ];
  // After a crash PostgreSQL silently recreates this commit log, and earlier commits then count as rolled back.
  const commits = join('pg_xact', readdirSync(join(database, 'pg_xact')).sort()[0] ?? '0000');
  if (Number(stat(commits)?.size ?? 0) < PAGE_BYTES) return `${shown(commits)} is missing or cut short`;
  return cut[0] ? `${shown(cut[0])} is cut short` : null;
}

function takeInventory(database: string): Inventory {
  const names = readdirSync(database, { recursive: true, encoding: 'utf8' }).filter((name) => !DISPENSABLE.test(name));
  return Object.fromEntries(
    names.map((name) => {
      const path = join(database, name);
      const stat = statSync(path);
      if (!stat.isFile()) return [name, [0, '']];
      return [name, [stat.size, stat.size > LARGEST_HASHED ? '' : hash('sha1', readFileSync(path), 'base64')]];
    }),
  );
}

/** Lists the files of a database that has just been closed. Without the list, the next start only takes longer. */
export function writeInventory(database: string): void {
  try {
    writeFileSync(join(database, INVENTORY), JSON.stringify(takeInventory(database)), { mode: 0o600 });
  } catch {
    rmSync(join(database, INVENTORY), { force: true });
  }
}

export function removeInventory(database: string): void {
  if (!existsSync(join(database, INVENTORY))) return;
  rmSync(join(database, INVENTORY));
  syncPath(database);
}

function readInventory(database: string): Inventory | null {
  try {
    return JSON.parse(readFileSync(join(database, INVENTORY), 'utf8')) as Inventory;
  } catch {
    return null;
  }
}

/** `unknown` after a crash, or when files have changed in a way that may be harmless. */
export function compareWithInventory(database: string): 'unchanged' | 'unknown' | { readonly fault: string } {
  const then = readInventory(database);
  if (!then) return 'unknown';
  const now = takeInventory(database);
  // Something that keeps no inventory has opened the database since.
  if (String(then[CONTROL]) !== String(now[CONTROL])) return 'unknown';
  for (const [name, [size]] of Object.entries(then)) {
    const found = now[name];
    if (!found || found[0] < size) return { fault: `${join('database', name)} is ${found ? 'cut short' : 'missing'}` };
  }
  return Object.keys(then).every((name) => String(then[name]) === String(now[name])) ? 'unchanged' : 'unknown';
}
