import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../operator-error';

/** A killed owner keeps its lock for the moment that the kernel needs to tear it down. */
const TIMEOUT_MS = 2000;
const RETRY_MS = 50;

/**
 * Takes the kernel's lock on a file, and gives the function that frees it, or null if another has it. The kernel also
 * frees it when the process dies, so a crash leaves nothing stale and a busy owner is never taken for a dead one.
 */
export function tryLockFile(path: string): (() => void) | null {
  const descriptor = openSync(path, 'a+', 0o600);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  return null;
}

export function isDirectoryOpen(directory: string): boolean {
  const path = join(directory, 'lock');
  try {
    const unlock = existsSync(path) ? tryLockFile(path) : undefined;
    unlock?.();
    return unlock === null;
  } catch {
    return false;
  }
}

export async function lockDirectory(directory: string): Promise<() => void> {
  for (let waited = 0; waited <= TIMEOUT_MS; waited += RETRY_MS) {
    const unlock = tryLockFile(join(directory, 'lock'));
    if (unlock) return unlock;
    await sleep(RETRY_MS);
  }
  throw new OperatorError(
    `The data directory ${directory} is already open in another Scorebook. Stop that one first, or name another directory with --data.`,
  );
}
