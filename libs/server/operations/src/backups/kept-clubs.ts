import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { renamePatiently, syncPath } from '@scorebook/event-store';
import type { Erasure } from './erased-backups';

const ASIDE = 'aside';
/** Holds the hash of the kept club's first event, since the backup that replaced it may be another club's. A copy without one counts as the present club's. */
const MARK = 'first-event';

/** Moves the closed database into a data directory of its own, and gives its path. */
export async function keepAside(dataDirectory: string, firstHash: string): Promise<string> {
  const stamp = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const kept = join(dataDirectory, ASIDE, `before-restore-${stamp}Z`);
  mkdirSync(kept, { recursive: true, mode: 0o700 });
  // The copies from its upgrades are this club's too.
  for (const entry of readdirSync(join(dataDirectory, ASIDE), { withFileTypes: true })) {
    const mark = join(dataDirectory, ASIDE, entry.name, MARK);
    if (firstHash && entry.isDirectory() && !existsSync(mark)) writeFileSync(mark, firstHash, { flush: true });
  }
  await renamePatiently(join(dataDirectory, 'database'), join(kept, 'database'));
  syncPath(kept);
  return kept;
}

/** Deletes the copies of this club that were put aside, by a restore or an upgrade, before the erasure. */
export async function forgetKeptClubs(dataDirectory: string, { at, firstHash }: Erasure): Promise<void> {
  for (const name of await readdir(join(dataDirectory, ASIDE)).catch(() => [])) {
    const kept = join(dataDirectory, ASIDE, name);
    const isOwn = (await readFile(join(kept, MARK), 'utf8').catch(() => firstHash)) === firstHash;
    if (isOwn && (await stat(kept)).mtimeMs < Date.parse(at)) await rm(kept, { recursive: true, force: true });
  }
}
