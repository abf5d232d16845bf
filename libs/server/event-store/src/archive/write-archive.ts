import { createHash, randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { MerkleFrontier, signCheckpoint, type SigningKey } from '@scorebook/ledger';
import type { Database, Sql } from '../database/database';
import { syncPath } from '../embedded/disk-sync';
import { renamePatiently } from '../embedded/rename-patiently';
import { readHead, readRows } from '../log/event-store';
import { requireSoundLog } from '../log/log-damage';
import { codeOf, OperatorError } from '../operator-error';
import { publicLine } from '../proof/lines';
import { loadSigningKey } from '../proof/signing-key';
import { ARCHIVE_FORMAT, type ArchiveHeader } from './archive-format';
import { takeSnapshot, type BackedUpTables } from './snapshot';

const BATCH_SIZE = 500;

export type ArchiveScope =
  | BackedUpTables
  /** A public archive has no tables. This gives the positions, up to `size`, of the events that it holds by their hash alone. */
  | { readonly withheld: (sql: Sql, size: number) => Promise<ReadonlySet<number>> };

/** Events never change, so they need no transaction, and play goes on between the batches. */
async function* archiveLines(
  database: Database,
  header: ArchiveHeader,
  key: SigningKey,
  aside: FileHandle,
  withheld: ReadonlySet<number>,
): AsyncGenerator<string | Buffer> {
  const tree = new MerkleFrontier();
  yield `${JSON.stringify(header)}\n`;
  for (let after = 0; after < header.events; after += BATCH_SIZE) {
    const rows = await readRows(database, after, Math.min(BATCH_SIZE, header.events - after));
    for (const { hash } of rows) tree.append(hash);
    yield rows.map((row) => publicLine(row, withheld, key)).join('');
  }
  const checkpoint = signCheckpoint(key, { size: tree.size, root: tree.root() });
  yield `${JSON.stringify({ checkpoint, key: key.verifier.text })}\n`;
  yield* aside.createReadStream({ start: 0 });
}

/** Writes one consistent snapshot, readable by its owner only. The file appears whole or not at all, and never from a damaged log. */
export async function writeArchive(database: Database, path: string, scope: ArchiveScope): Promise<ArchiveHeader> {
  const cannotWrite = (cause: string): OperatorError =>
    new OperatorError(
      `Cannot write ${path} (${cause}). Name a file in a folder that exists and that you may write to.`,
    );
  const draft = `${path}.${randomBytes(4).toString('hex')}.part`;
  const file = await open(draft, 'wx', 0o600).catch((error: unknown) =>
    Promise.reject(cannotWrite(codeOf(error) ?? 'unknown cause')),
  );
  const asidePath = draft.replace(/part$/, 'rows.part');
  let aside: FileHandle | undefined;
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw cannotWrite('it is not a file');
    // A club that has no key yet gets it now, so that the snapshot holds it.
    const key = await loadSigningKey(database);
    aside = await open(asidePath, 'wx+', 0o600);
    const { position: events, epoch } = await ('tables' in scope
      ? takeSnapshot(database, scope, aside)
      : readHead(database));
    const createdAt = new Date().toISOString();
    const header: ArchiveHeader = {
      scorebook: 'archive',
      format: ARCHIVE_FORMAT,
      private: 'tables' in scope,
      events,
      epoch,
      createdAt,
    };
    await requireSoundLog(database, header.events);
    const withheld = 'withheld' in scope ? await scope.withheld(database, header.events) : new Set<number>();
    const digest = createHash('sha256');
    for await (const text of archiveLines(database, header, key, aside, withheld)) {
      digest.update(text);
      await file.appendFile(text);
    }
    await file.appendFile(`${JSON.stringify({ end: digest.digest('hex') })}\n`);
    await file.sync();
    await file.close();
    await renamePatiently(draft, path);
    syncPath(dirname(path));
    return header;
  } finally {
    await Promise.all([file.close(), aside?.close()]);
    await Promise.all([draft, asidePath].map((each) => rm(each, { force: true })));
  }
}
