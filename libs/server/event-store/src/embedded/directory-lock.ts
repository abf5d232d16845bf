import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { OperatorError } from '../operator-error';

/** A killed owner keeps its lock for the moment that the kernel needs to tear it down. */
const TIMEOUT_MS = 2000;
const RETRY_MS = 50;

/**
 * Takes the kernel's lock on a file in the directory, and gives the function that frees it. The kernel also frees it
 * when the process dies, so a crash leaves nothing stale and a busy or suspended owner is never taken for a dead one.
 */
export async function lockDirectory(directory: string): Promise<() => void> {
  const descriptor = openSync(join(directory, 'lock'), 'a+', 0o600);
  for (let waited = 0; !tryLock(descriptor); waited += RETRY_MS) {
    if (waited >= TIMEOUT_MS) {
      closeSync(descriptor);
      throw new OperatorError(
        `The data directory ${directory} is already open in another Scorebook. Stop that one first, or name another directory with --data.`,
      );
    }
    await sleep(RETRY_MS);
  }
  return () => closeSync(descriptor);
}
