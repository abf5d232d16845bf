import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { RestoreState } from '@scorebook/contracts';
import {
  claimDirectory,
  hasEmbeddedDatabase,
  messageOf,
  removeIfFree,
  renamePatiently,
  syncPath,
} from '@scorebook/event-store';
import { keepAside } from '../backups/kept-clubs';

/** Holds the backup and the club that is made from it, until that takes the present one's place. */
export function restoreFolder(dataDirectory: string): string {
  return join(dataDirectory, 'restoring');
}

export function restoredClub(dataDirectory: string): string {
  return join(restoreFolder(dataDirectory), 'club');
}

async function moveIn(dataDirectory: string): Promise<void> {
  await renamePatiently(join(restoredClub(dataDirectory), 'database'), join(dataDirectory, 'database'));
  syncPath(dataDirectory);
}

function clear(dataDirectory: string): void {
  removeIfFree(restoreFolder(dataDirectory));
}

/** For a club that is closed. If this fails, the directory has the club that it had. */
export async function swapIn(dataDirectory: string, firstHash: string | null): Promise<RestoreState> {
  const unlock = await claimDirectory(dataDirectory);
  const database = join(dataDirectory, 'database');
  let movedTo: string | null = null;
  try {
    if (firstHash === null) await renamePatiently(database, join((movedTo = restoreFolder(dataDirectory)), 'database'));
    else movedTo = await keepAside(dataDirectory, firstHash);
    await moveIn(dataDirectory);
    return { state: 'done', keptIn: firstHash === null ? null : movedTo };
  } catch (error) {
    if (movedTo && !existsSync(database)) await renamePatiently(join(movedTo, 'database'), database);
    return { state: 'failed', cause: 'other', detail: messageOf(error) };
  } finally {
    if (existsSync(database)) clear(dataDirectory);
    unlock();
  }
}

/** A restore that was cut short is dropped, unless it had already put the present club aside. */
export async function finishInterruptedSwap(dataDirectory: string): Promise<void> {
  if (!existsSync(restoreFolder(dataDirectory))) return;
  const unlock = await claimDirectory(dataDirectory);
  try {
    if (!hasEmbeddedDatabase(dataDirectory) && hasEmbeddedDatabase(restoredClub(dataDirectory)))
      await moveIn(dataDirectory);
    clear(dataDirectory);
  } finally {
    unlock();
  }
}
