import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Sql } from '@scorebook/event-store';
import { allBackupsIn, type BackupFile } from './backup-files';

export const ERASURE = 'member.erased';

export interface Erasure {
  readonly position: number;
  readonly hash: string;
  readonly at: string;
  /** Of the log's first event, by which a club's backups from before a restore are known. */
  readonly firstHash: string;
}

export async function latestErasure(sql: Sql): Promise<Erasure | undefined> {
  const [erasure] = await sql.query<Erasure>(
    `SELECT position, hash, body::json->>'at' AS at, (SELECT hash FROM events WHERE position = 1) AS "firstHash" FROM
       (SELECT position, hash, body FROM events WHERE stream > 'member:' AND stream < 'member;' AND body LIKE $1 OFFSET 0) e
     ORDER BY position DESC LIMIT 1`,
    [`%"type":"${ERASURE}"%`],
  );
  return erasure;
}

async function isOwnAndLacks(path: string, { position, hash, firstHash }: Erasure): Promise<boolean> {
  const file = await open(path);
  let events = -1;
  try {
    for await (const line of file.readLines({ autoClose: false })) {
      if (++events === 1 && !line.includes(firstHash)) return false;
      if (events === position) return !line.includes(hash);
    }
    return events > 0;
  } finally {
    await file.close();
  }
}

/**
 * The club's backups that were taken without this erasure, and so hold what it deleted. The log alone says which they
 * are, so they are still removed after a crash. A later one of another epoch is left: the club was restored to before
 * the erasure and went on from there, and nothing else holds what it recorded.
 */
export async function backupsBefore(erasure: Erasure, directory: string, epoch: string): Promise<BackupFile[]> {
  const found: BackupFile[] = [];
  for (const file of await allBackupsIn(directory)) {
    const outdated =
      file.epoch === epoch
        ? file.position < erasure.position
        : file.at <= erasure.at && (await isOwnAndLacks(join(directory, file.name), erasure));
    if (outdated) found.push(file);
  }
  return found;
}
