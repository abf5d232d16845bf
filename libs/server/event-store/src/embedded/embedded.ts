import { chmodSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../operator-error';
import { DatabaseThread } from './database-thread';
import { compareWithInventory, layoutFault, removeInventory, writeInventory } from './directory-files';
import { lockDirectory } from './directory-lock';
import { flushTree, syncPath, syncTree } from './disk-sync';
import { renamePatiently } from './rename-patiently';
import { trialStart } from './trial-start';
import { copyBeforeUpgrade, NOBODY, noteOpener, type Opener } from './upgrade-copy';

export interface Embedded {
  readonly thread: DatabaseThread;
  /** Settles if the database stops by itself. Only a restart recovers it. */
  readonly crashed: Promise<OperatorError>;
  /** Syncs the data files in the background, so that the next checkpoint holds up queries for less time. */
  flush(): Promise<void>;
  /** To be called once the migrations have run. */
  noteOpener(): void;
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

/** Makes a database in an empty folder. It has a thread of its own, whose end gives back all the memory that it took. */
export async function initialise(folder: string): Promise<void> {
  const thread = await DatabaseThread.start({ directory: folder, durable: false });
  await thread.close();
  if (thread.fault !== null) throw new Error(thread.fault);
}

/** Built aside and renamed, so that a first start cut short leaves no half-made database. */
async function create(directory: string): Promise<void> {
  const draft = join(directory, 'database.new');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  await initialise(draft);
  noteOpener(draft, NOBODY);
  // The directory above may be one that others can read.
  chmodSync(draft, 0o700);
  syncTree(draft);
  await renamePatiently(draft, join(directory, 'database'));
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

function crashOf(thread: DatabaseThread, directory: string): OperatorError {
  return new OperatorError(
    `The database in ${directory} has stopped (${thread.fault}). Free some space on its disk if it is full, and start Scorebook again. Every action that was confirmed is kept.`,
    'input',
  );
}

/** With an `opener`, a database that another build opened last is first copied aside. */
export async function openEmbedded(directory: string, opener?: Opener): Promise<Embedded> {
  const unlock = await claimSound(directory);
  const database = join(directory, 'database');
  try {
    if (!hasEmbeddedDatabase(directory)) await create(directory);
    if (opener) await copyBeforeUpgrade(directory, opener);
    removeInventory(database);
    const thread = await DatabaseThread.start({ directory: database, durable: true });
    return {
      thread,
      crashed: new Promise((resolve) => {
        void thread.ended.then(() => thread.fault !== null && resolve(crashOf(thread, directory)));
      }),
      flush: () => flushTree(join(database, 'base')),
      noteOpener: () => opener && noteOpener(database, opener),
      close: () =>
        thread
          .close()
          .then(() => {
            // After a crash the next start has to check the files, and recover from the log.
            if (thread.fault === null) writeInventory(database);
          })
          .finally(unlock),
    };
  } catch (error) {
    unlock();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `The database in ${directory} cannot be opened (${messageOf(error)}). Check the disk's free space, or restore an archive into a new directory.`,
    );
  }
}
