import fs from 'node:fs';
import { join } from 'node:path';

/** Windows refuses to sync a directory, and does not need it. */
const SYNCS_DIRECTORIES = process.platform !== 'win32';

export function syncDescriptor(descriptor: number): void {
  // As PostgreSQL does for its WAL on Linux, this waits for the bytes and the length, and not for the time of change.
  if (!fs.fstatSync(descriptor).isDirectory()) fs.fdatasyncSync(descriptor);
  else if (SYNCS_DIRECTORIES) fs.fsyncSync(descriptor);
}

export function syncPath(path: string): void {
  if (!SYNCS_DIRECTORIES && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, SYNCS_DIRECTORIES ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes out what the system still holds of a directory's files, without blocking the process. */
export async function flushTree(directory: string): Promise<void> {
  for (const entry of await fs.promises.readdir(directory, { recursive: true })) {
    // This only saves time later, and the database may have removed the file meanwhile.
    const file = await fs.promises.open(join(directory, entry), 'r+').catch(() => null);
    await file?.datasync().finally(() => file.close());
  }
}

export function syncTree(directory: string): void {
  for (const entry of fs.readdirSync(directory, { recursive: true, encoding: 'utf8' }))
    syncPath(join(directory, entry));
  syncPath(directory);
}
