import { cpSync, rmSync } from 'node:fs';
import { messageOf } from '../operator-error';

export function copyTree(from: string, to: string): void {
  // Without a filter, some releases of Node crash on Windows under a folder with accents.
  cpSync(from, to, { recursive: true, dereference: true, filter: () => true });
}

/** For a copy that is merely in the way. On Windows a virus scanner may still hold its files, which is no fault of the club. */
export function removeIfFree(copy: string): void {
  try {
    rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    console.warn(`${copy} is not needed, and could not be removed (${messageOf(error)}).`);
  }
}
