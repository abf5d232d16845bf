import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../operator-error';

const HELD = ['EPERM', 'EACCES', 'EBUSY'];
const RETRY_MS = 100;
const PATIENCE_MS = 10_000;

/** Windows refuses to rename a folder while any file in it is open, and its virus scanner opens each new one. */
export async function renamePatiently(from: string, to: string, platform = process.platform): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (platform !== 'win32' || !HELD.includes(codeOf(error) ?? '') || waited >= PATIENCE_MS) throw error;
      await sleep(RETRY_MS);
    }
  }
}
