import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  claimDirectory,
  hasEmbeddedDatabase,
  openDatabase,
  OperatorError,
  renamePatiently,
  syncPath,
  UnsoundDirectory,
  type Database,
  type DatabaseLocation,
} from '@scorebook/event-store';
import { backupFolders, backupsAmong, inWords, wayBack } from '@scorebook/server-operations';
import { FEATURES } from './features';

/** A digest of the sources, which the build fills in. */
declare const SCOREBOOK_BUILD: string | undefined;
const BUILD = typeof SCOREBOOK_BUILD === 'string' ? SCOREBOOK_BUILD : undefined;

/** Adds to a fault what to do about it. */
export async function withWayBack(location: DatabaseLocation, fault: string): Promise<OperatorError> {
  const byHand =
    'directory' in location
      ? `\nWithout a terminal: rename the folder ${location.directory}, start Scorebook again, and choose that backup on its first page.`
      : '';
  return new OperatorError(`${fault}\n${inWords(await wayBack(location))}${byHand}`, 'input');
}

/** A folder of backups elsewhere may be another club's, so it counts only for a directory that has been in use. */
async function hasLostItsDatabase(directory: string): Promise<boolean> {
  if (hasEmbeddedDatabase(directory)) return false;
  const has = (name: string): boolean => existsSync(join(directory, name));
  const wasInUse = has('lock') && !has('database.new') && !has('restore.new');
  return (await backupsAmong(backupFolders(directory).slice(0, wasInUse ? undefined : 1))).length > 0;
}

export async function refuseLostDatabase(location: DatabaseLocation): Promise<void> {
  if ('url' in location || !(await hasLostItsDatabase(location.directory))) return;
  const { message } = new UnsoundDirectory(location.directory, 'its folder "database" is missing');
  throw await withWayBack(location, message);
}

/** Opens a club's database, or makes one where there has been no club. */
export async function openClubDatabase(location: DatabaseLocation): Promise<Database> {
  await refuseLostDatabase(location);
  return openDatabase(location, FEATURES.migrations, FEATURES.entities, BUILD).catch(async (error: unknown) => {
    throw error instanceof UnsoundDirectory ? await withWayBack(location, error.message) : error;
  });
}

/** The folders that are missing on the way to a path, the deepest first. */
function missingUpTo(path: string): string[] {
  return existsSync(path) || dirname(path) === path ? [] : [path, ...missingUpTo(dirname(path))];
}

/** Fills a club aside and moves it in whole, so that a failure leaves nothing and a crash leaves no empty club. */
export async function createAside<Value>(directory: string, fill: (aside: string) => Promise<Value>): Promise<Value> {
  const [aside, lock] = [join(directory, 'restore.new'), join(directory, 'lock')];
  const [made, hadLock] = [missingUpTo(directory), existsSync(lock)];
  const unlock = await claimDirectory(directory);
  try {
    rmSync(aside, { recursive: true, force: true });
    const value = await fill(aside);
    await renamePatiently(join(aside, 'database'), join(directory, 'database'));
    syncPath(directory);
    return value;
  } finally {
    rmSync(aside, { recursive: true, force: true });
    unlock();
    if (!hasEmbeddedDatabase(directory)) {
      if (!hadLock) rmSync(lock);
      for (const folder of made) if (readdirSync(folder).length === 0) rmdirSync(folder);
    }
  }
}
