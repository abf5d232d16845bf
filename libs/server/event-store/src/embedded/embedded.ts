import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { messageOf, OperatorError } from '../operator-error';
import { CrashGuard } from './crash-guard';
import { compareWithInventory, layoutFault, removeInventory, writeInventory } from './directory-files';
import { lockDirectory } from './directory-lock';
import { DurableFS, flushTree, syncPath, syncTree } from './durable-fs';
import { trialStart } from './trial-start';

const SETTINGS = [
  'wal_sync_method=fsync',
  // A checkpoint blocks the process while it writes these. The system caches the same files.
  'shared_buffers=16MB',
  // ANALYZE blocks the process while it reads its sample.
  'default_statistics_target=10',
];

export interface Embedded {
  /** Options that make `pg` talk to this database. */
  readonly poolOptions: object;
  /** Syncs the data files in the background, so that the next checkpoint blocks for less time. */
  flush(): Promise<void>;
  close(): Promise<void>;
}

/** Thrown before anything in the directory has been changed. */
export class UnsoundDirectory extends OperatorError {
  constructor(
    readonly directory: string,
    fault: string,
  ) {
    super(`${directory} is not a sound club: ${fault}. Nothing in it was changed.`, 'input');
  }
}

export function hasEmbeddedDatabase(directory: string): boolean {
  return existsSync(join(directory, 'database'));
}

/** Built aside and renamed, so that a first start cut short leaves no half-made database. */
async function create(directory: string): Promise<void> {
  const draft = join(directory, 'database.new');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  // The process stands still while a new WAL segment is filled with zeros, so the segments are small.
  await (await PGlite.create(draft, { initDbStartParams: ['--wal-segsize=2'] })).close();
  // The directory above may be one that others can read.
  chmodSync(draft, 0o700);
  syncTree(draft);
  renameSync(draft, join(directory, 'database'));
  syncPath(directory);
}

export async function claimDirectory(directory: string): Promise<() => void> {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    return await lockDirectory(directory);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot keep data in ${directory} (${messageOf(error)}). Name a directory that you may write to with --data.`,
    );
  }
}

async function faultIn(database: string): Promise<string | null> {
  // PGlite would make a new database over one that lacks PG_VERSION, so this comes before any start.
  const fault = layoutFault(database);
  if (fault) return fault;
  const found = compareWithInventory(database);
  if (found === 'unchanged') return null;
  return found === 'unknown' ? trialStart(database) : found.fault;
}

async function claimSound(directory: string): Promise<() => void> {
  const lock = join(directory, 'lock');
  const hadLock = existsSync(lock);
  const unlock = await claimDirectory(directory);
  const fault = hasEmbeddedDatabase(directory) && (await faultIn(join(directory, 'database')).catch(messageOf));
  if (!fault) return unlock;
  unlock();
  if (!hadLock) rmSync(lock);
  throw new UnsoundDirectory(directory, fault);
}

export async function openEmbedded(directory: string): Promise<Embedded> {
  const unlock = await claimSound(directory);
  const database = join(directory, 'database');
  const guard = new CrashGuard(directory);
  try {
    if (!hasEmbeddedDatabase(directory)) await create(directory);
    removeInventory(database);
    const pglite = await PGlite.create({
      onStderr: guard.onStderr,
      fs: new DurableFS(database),
      // -F turns fsync off, and PGlite's fdatasync does nothing.
      startParams: [
        ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
        ...SETTINGS.flatMap((each) => ['-c', each]),
      ],
    });
    guard.watch(pglite);
    return {
      poolOptions: { ...createPgConfig(pglite), max: 1, idleTimeoutMillis: 0 },
      flush: () => flushTree(join(database, 'base')),
      // A crashed engine must write nothing more. The next start recovers from its log.
      close: async () =>
        guard.crashed
          ? unlock()
          : pglite
              .close()
              .then(() => writeInventory(database))
              .finally(unlock),
    };
  } catch (error) {
    unlock();
    throw new OperatorError(
      `The database in ${directory} cannot be opened (${guard.cause ?? messageOf(error)}). Check the disk's free space, or restore an archive into a new directory.`,
    );
  }
}
